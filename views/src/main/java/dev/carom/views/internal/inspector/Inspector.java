package dev.carom.views.internal.inspector;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Description;
import dev.carom.ecs.Role;
import dev.carom.physics.LocalTransform;
import dev.carom.scene.Scene;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.form.ComponentModel;
import dev.carom.views.internal.form.Refresher;
import dev.carom.views.internal.form.Section;
import dev.carom.views.internal.session.FrameFeed;
import dev.carom.views.internal.session.Selected;
import dev.carom.views.internal.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The components of what is selected. With several things selected it shows, and edits, what they have in common. */
public final class Inspector extends BorderPane {
    private static final Duration PACE = Duration.millis(120);

    private final Session session;
    private final ComponentEdits edits;
    private final InspectorHeader header;
    private final ContactSection contacts;
    private final VBox form = new VBox();
    private final ScrollPane scroll = new ScrollPane(form);
    private final Label about = Section.note("");
    private final Label hint = Section.note("Select something to inspect it.");
    private final VBox idle = new VBox(about, hint);
    private final List<Section> sections = new ArrayList<>();
    private @Nullable InspectorContent inspected;
    private List<Object> inspectedFrom = List.of();

    /** Makes an inspector that does nothing while it is not {@code shown}. */
    public Inspector(Session session, ObservableValue<Boolean> shown) {
        this.session = session;
        edits = new ComponentEdits(session);
        header = new InspectorHeader(session, edits);
        contacts = new ContactSection(session);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        idle.getStyleClass().add("idle");
        idle.setMinHeight(0);
        about.setId("about-scene");
        about.setMinHeight(0);
        about.textProperty().bind(session.document().sceneProperty().map(Scene::description));
        about.visibleProperty().bind(about.textProperty().isNotEmpty());
        about.managedProperty().bind(about.visibleProperty());
        getStyleClass().add("form");
        setBottom(contacts);
        new Refresher(session, shown, PACE, this::refresh).request();
    }

    private void refresh() {
        Selected selected = session.selection().get();
        List<Object> from =
                List.of(selected, session.document().scene(), session.playback().mode());
        // Looking through a huge selection is slow, and only its first few members have live values anyway.
        if (selected.entries().size() <= FrameFeed.MAX_WATCHED || !from.equals(inspectedFrom)) {
            inspectedFrom = from;
            InspectorContent now = InspectorContent.of(session);
            if (!now.equals(inspected)) {
                inspected = now;
                rebuild(now);
            }
            header.refresh();
            sections.forEach(Section::refresh);
        }
        setTop(selected.isEmpty() ? null : header);
        setCenter(selected.isEmpty() ? idle : scroll);
        contacts.refresh();
    }

    private void rebuild(InspectorContent now) {
        sections.clear();
        for (Description component : now.components()) {
            ComponentModel model = new ComponentModel(session, component, now.owners());
            Section section = Section.of(model, session.settings(), component.role() == Role.AUTHORED);
            boolean isRemovable = now.stored().contains(component.name())
                    && component.role() == Role.AUTHORED
                    && !component.name().equals(LocalTransform.class.getSimpleName());
            if (isRemovable && now.isEditable()) {
                section.addToHeader(removeButton(component.name()));
            }
            sections.add(section);
        }
        now.unknown().forEach((name, json) -> sections.add(unknown(name, json)));
        form.getChildren().setAll(sections);
        if (now.isEditable()) {
            form.getChildren().add(addButton(now));
        }
    }

    private Section unknown(String name, String json) {
        int longest = 400;
        Section section =
                new Section(name, "Carom does not know this component. Saving keeps it.", session.settings(), true);
        section.add(Section.note(json.length() > longest ? json.substring(0, longest) + "…" : json), () -> {});
        section.addToHeader(removeButton(name));
        return section;
    }

    private Node removeButton(String component) {
        return Buttons.icon("Remove " + component, Feather.X, () -> header.report(edits.remove(component)));
    }

    private Node addButton(InspectorContent now) {
        MenuButton button = new MenuButton("Add Component", new FontIcon(Feather.PLUS));
        button.setId("add-component");
        Set<String> present = now.components().stream().map(Description::name).collect(Collectors.toSet());
        for (ComponentType<?> type : session.document().scene().types().components()) {
            if (ComponentEdits.hasSection(type.name()) && !present.contains(type.name())) {
                MenuItem item = new MenuItem(type.name());
                item.setId("add-" + type.name());
                item.setOnAction(event -> header.report(edits.add(type)));
                button.getItems().add(item);
            }
        }
        StackPane centred = new StackPane(button);
        centred.getStyleClass().add("section-body");
        return centred;
    }
}
