package dev.carom.views.internal.inspector;

import dev.carom.ecs.Description;
import dev.carom.ecs.Role;
import dev.carom.physics.LocalTransform;
import dev.carom.scene.Scene;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.actions.PopOvers;
import dev.carom.views.internal.form.ComponentModel;
import dev.carom.views.internal.form.Refresher;
import dev.carom.views.internal.form.Section;
import dev.carom.views.internal.session.FrameFeed;
import dev.carom.views.internal.session.Selected;
import dev.carom.views.internal.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The components of what is selected. With several things selected it shows, and edits, what they have in common. */
public final class Inspector extends BorderPane {
    private static final Duration PACE = Duration.millis(120);

    private final Session session;
    private final ComponentEdits edits;
    private final InspectorHeader header;
    private final ContactSection contacts;
    private final VBox form = new VBox();
    private final ScrollPane scroll = new ScrollPane(form);
    private final Label about = Labels.note("");
    private final Label hint = Labels.note("Select something to inspect it.");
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
        Nodes.showWhen(about, about.textProperty().isNotEmpty());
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
                if (inspected == null || !inspected.owners().equals(now.owners())) {
                    scroll.setVvalue(0);
                }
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
        section.add(Labels.note(json.length() > longest ? json.substring(0, longest) + "…" : json), () -> {});
        section.addToHeader(removeButton(name));
        return section;
    }

    private Node removeButton(String component) {
        return Buttons.icon("Remove " + component, Feather.X, () -> header.report(edits.remove(component)));
    }

    private Node addButton(InspectorContent now) {
        Set<String> present = now.components().stream().map(Description::name).collect(Collectors.toSet());
        Supplier<Stream<PopOvers.Item>> absent = () -> session.document().scene().types().components().stream()
                .filter(type -> ComponentEdits.hasSection(type.name()) && !present.contains(type.name()))
                .map(type -> new PopOvers.Item(type.name(), () -> header.report(edits.add(type))));
        StackPane centred = new StackPane(
                Buttons.opener("Add Component", Feather.PLUS, button -> PopOvers.search(button, "", absent)));
        centred.getStyleClass().add("section-body");
        return centred;
    }
}
