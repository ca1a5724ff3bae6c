package dev.carom.views.internal.inspector;

import dev.carom.ecs.ComponentType;
import dev.carom.gameplay.Spawned;
import dev.carom.gameplay.Spawner;
import dev.carom.physics.BodyType;
import dev.carom.physics.ColliderId;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.edit.EntryEdits;
import dev.carom.views.internal.form.ErrorLabel;
import dev.carom.views.internal.form.Section;
import dev.carom.views.internal.form.TextBox;
import dev.carom.views.internal.session.FrameFeed;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Selected;
import dev.carom.views.internal.session.Session;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The top of the inspector: the name, how the thing moves, and a word on anything unusual about it. */
final class InspectorHeader extends VBox {
    private final Session session;
    private final ErrorLabel reason = new ErrorLabel();
    private final TextBox name;
    private final MenuButton type = new MenuButton();
    private final CheckBox worldStatic = new CheckBox("World static");
    private final HBox typeLine;
    private final Label worldStaticNote = Labels.note(
            "A world static is plain level geometry, not an entity. Only the other body's mask decides what hits it.");
    private final Label note = Labels.note("");
    private final Hyperlink toSpawner = new Hyperlink("Select its spawner");

    InspectorHeader(Session session, ComponentEdits edits) {
        this.session = session;
        name = new TextBox(this::rename, reason);
        name.setId("entry-name");
        Buttons.explain(
                name, () -> title(session.selection().get(), session.selection().entries()));
        type.setId("body-type");
        type.setMaxWidth(Double.MAX_VALUE);
        for (BodyType choice : List.of(BodyType.DYNAMIC, BodyType.KINEMATIC, BodyType.STATIC)) {
            MenuItem item = new MenuItem(ComponentEdits.nameOf(choice));
            item.setOnAction(event -> report(edits.setType(choice)));
            type.getItems().add(item);
        }
        worldStatic.setId("world-static");
        worldStatic.setMinWidth(USE_PREF_SIZE);
        Buttons.explain(worldStatic, ComponentType.of(WorldStatic.class).description()::help);
        worldStatic.setOnAction(event -> report(edits.setWorldStatic(worldStatic.isSelected())));
        typeLine = Section.line("Type", type);
        typeLine.getChildren().add(worldStatic);
        toSpawner.setOnAction(
                event -> spawner().ifPresent(id -> session.selection().select(List.of(id))));
        getChildren()
                .addAll(
                        name,
                        typeLine,
                        Nodes.showWhen(worldStaticNote, worldStatic.visibleProperty()),
                        reason,
                        note,
                        toSpawner);
        Nodes.collapseWhenHidden(typeLine, worldStatic, note, toSpawner);
        getStyleClass().add("inspector-header");
        session.selection().selectedProperty().addListener((source, old, now) -> name.report(Optional.empty()));
    }

    void report(Optional<String> problem) {
        reason.accept(problem);
        refresh();
    }

    void refresh() {
        Selected selected = session.selection().get();
        List<SceneEntry> entries = session.selection().entries();
        name.setEditable(entries.size() == 1 && selected.size() == 1);
        name.showPath(title(selected, entries));
        showType(entries);
        note.setText(note(selected, entries));
        note.setVisible(!note.getText().isEmpty());
        toSpawner.setVisible(entries.isEmpty() && spawner().isPresent());
    }

    private String title(Selected selected, List<SceneEntry> entries) {
        if (selected.size() != 1) {
            return Counts.text(selected.size()) + " selected";
        }
        return entries.isEmpty()
                ? session.feed().frame().names().of(selected.bodies().iterator().next())
                : entries.get(0).name();
    }

    private void showType(List<SceneEntry> entries) {
        Set<Optional<BodyType>> types =
                entries.stream().map(SceneEntry::bodyType).collect(Collectors.toSet());
        typeLine.setVisible(!types.isEmpty()
                && !types.contains(Optional.<BodyType>empty())
                && !types.contains(Optional.of(BodyType.SURFACE)));
        type.setText(
                types.size() == 1
                        ? types.iterator().next().map(ComponentEdits::nameOf).orElse("")
                        : "—");
        long inRegistry =
                entries.stream().filter(entry -> entry.has(WorldStatic.class)).count();
        worldStatic.setVisible(types.equals(Set.of(Optional.of(BodyType.STATIC))));
        worldStatic.setSelected(inRegistry == entries.size());
        worldStatic.setIndeterminate(inRegistry > 0 && inRegistry < entries.size());
    }

    private String note(Selected selected, List<SceneEntry> entries) {
        Mode mode = session.playback().mode();
        List<ColliderId> colliders = session.selection().colliders();
        if (selected.size() == 1
                && colliders.size() == 1
                && mode != Mode.EDITING
                && !session.feed().frame().names().isAlive(colliders.get(0))) {
            return "It is not alive at this tick.";
        }
        if (!entries.isEmpty()) {
            if (!selected.bodies().isEmpty()) {
                return "The fields are those of " + Counts.text(entries.size(), "entry", "entries")
                        + ", not of the spawned bodies.";
            }
            return mode.isRun() && entries.get(0).has(Spawner.class)
                    ? "Edits affect only bodies that have not spawned yet."
                    : "";
        }
        if (mode == Mode.EDITING) {
            return "This body comes from a spawner. Edit the spawner, or play to edit the body itself.";
        }
        return selected.size() > FrameFeed.MAX_WATCHED
                ? "The fields show and edit the first " + FrameFeed.MAX_WATCHED + "."
                : "";
    }

    private Optional<ColliderId> spawner() {
        return session.feed().frame().watched().stream()
                .findFirst()
                .flatMap(watched -> watched.find(Spawned.class))
                .map(spawned -> ColliderId.of(spawned.spawner()));
    }

    private Optional<String> rename(String text) {
        EntryEdits edits = new EntryEdits(session.document(), session.selection());
        return session.selection().get().entries().stream().findFirst().flatMap(id -> edits.rename(id, text));
    }
}
