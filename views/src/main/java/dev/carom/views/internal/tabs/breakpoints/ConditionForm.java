package dev.carom.views.internal.tabs.breakpoints;

import dev.carom.debug.internal.analysis.BodyNumber;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.stream.internal.TickOutput;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.actions.Menus;
import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.tabs.parts.DataColumn;
import dev.carom.views.internal.tabs.parts.NameField;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** The row in which a condition is put together. It reads as a sentence, and shows only the fields of its kind. */
final class ConditionForm {
    /** How far the first region offered reaches past the colliders, in metres. */
    private static final double REGION_MARGIN = 5;

    private final Session session;
    private final ObjectProperty<ConditionDraft.Kind> kind = new SimpleObjectProperty<>(ConditionDraft.Kind.BEGIN);
    private final NameField a = nameField("condition-a");
    private final NameField b = nameField("condition-b");
    private final TextField limit = field("condition-limit", "limit", 64);
    private final NameField path = new NameField("condition-field", "Component.field", this::fields);
    private final TextField corner = field("condition-corner", "x, y, z", 110);
    private final TextField opposite = field("condition-opposite", "x, y, z", 110);
    private List<String> offered = List.of("", "");

    ConditionForm(Session session) {
        this.session = session;
        kind.subscribe(now -> {
            if (now == ConditionDraft.Kind.LEAVES && corner.getText().isEmpty()) {
                offerRegion();
            }
        });
        session.selection().collidersProperty().subscribe(this::takeNames);
    }

    /** Returns the controls, in which Enter submits. */
    List<Node> controls(Runnable submit) {
        Stream.of(a, b, limit, corner, opposite, path).forEach(field -> field.setOnAction(event -> submit.run()));
        Label unit = Labels.whole("", "muted");
        unit.textProperty().bind(kind.map(now -> now.unit));
        Label pathLink = Labels.whole("", "muted");
        pathLink.textProperty().bind(kind.map(now -> now.hasField() ? "in" : "named"));
        path.promptTextProperty()
                .bind(kind.map(now -> now.hasField() ? "Component.field" : now.hasValue() ? "name" : "anything"));
        Label link = Labels.whole("", "muted");
        link.textProperty().bind(kind.map(now -> now.bodyCount == 2 ? "between" : "for"));
        return List.of(
                Labels.whole("Pause when", "muted"),
                kindButton(),
                group(ConditionDraft.Kind::hasLimit, limit, unit),
                group(now -> now.hasField() || now.hasValue() || now == ConditionDraft.Kind.MARK, pathLink, path),
                group(
                        now -> now == ConditionDraft.Kind.LEAVES,
                        Labels.whole("from", "muted"),
                        corner,
                        Labels.whole("to", "muted"),
                        opposite),
                group(now -> now.bodyCount > 0, link, a),
                group(now -> now.bodyCount > 1, Labels.whole("and", "muted"), b));
    }

    /** Registers a listener for every change. */
    void onChange(Runnable listener) {
        kind.subscribe(listener);
        Stream.of(a, b, limit, corner, opposite, path)
                .forEach(field -> field.textProperty().addListener((source, old, text) -> listener.run()));
    }

    ConditionDraft draft() {
        return new ConditionDraft(
                kind.getValue(),
                a.getText(),
                b.getText(),
                limit.getText(),
                corner.getText(),
                opposite.getText(),
                path.getText());
    }

    void show(ConditionDraft draft) {
        a.setText(draft.a());
        b.setText(draft.b());
        limit.setText(draft.limit());
        corner.setText(draft.corner());
        opposite.setText(draft.opposite());
        path.setText(draft.field());
        kind.setValue(draft.kind());
    }

    /** Offers the names of one or two selected things. Selecting nothing takes them back, but leaves what was typed. */
    private void takeNames(List<ColliderId> selected) {
        NameTable names = session.feed().frame().names();
        if (selected.size() > 2 || !selected.stream().allMatch(names::isAlive)) {
            return;
        }
        List<String> now = List.of(
                selected.isEmpty() ? "" : names.of(selected.get(0)),
                selected.size() < 2 ? "" : names.of(selected.get(1)));
        boolean wasTyped = !offered.equals(List.of(a.getText(), b.getText()));
        if (!now.equals(offered) && !(selected.isEmpty() && wasTyped)) {
            a.setText(now.get(0));
            b.setText(now.get(1));
        }
        offered = now;
    }

    private void offerRegion() {
        Aabb region = session.feed().frame().statics().stream()
                .map(collider -> collider.shape().bounds(collider.pose()))
                .filter(Aabb::isFinite)
                .reduce(Aabb::union)
                .orElse(Aabb.around(Vec3.ZERO, Vec3.all(REGION_MARGIN)))
                .grown(REGION_MARGIN);
        corner.setText(DataColumn.fixed(region.min(), 0));
        opposite.setText(DataColumn.fixed(region.max(), 0));
    }

    private Node kindButton() {
        MenuButton button = Buttons.menu("condition-kind", "", List.of());
        button.getStyleClass().remove("tool");
        button.textProperty().bind(kind.map(ConditionDraft.Kind::toString));
        for (ConditionDraft.Kind each : ConditionDraft.Kind.values()) {
            button.getItems().add(Menus.item(Action.choice(each.toString(), kind, each)));
        }
        return button;
    }

    private NameField nameField(String id) {
        NameField field = new NameField(id, "anything", this::choices);
        Buttons.explain(
                field,
                () -> "A name, in which * stands for any letters, or layer: and a layer's name or number. A spawner's"
                        + " name stands for its bodies.");
        return field;
    }

    /** Offers the numbers of what is selected, or the game's values or marks in this tick. */
    private Stream<String> fields() {
        TickOutput output = session.feed().frame().overlays().output();
        if (!kind.get().hasField()) {
            return (kind.get().hasValue() ? output.values().keySet() : output.marks()).stream();
        }
        return session.feed().frame().watched().stream()
                .flatMap(watched -> BodyNumber.allOf(watched).stream())
                .filter(number -> !number.field().equals("rotation"))
                .map(number -> number.label().replace(" length", ""));
    }

    private Stream<String> choices() {
        Map<Integer, String> layers = session.layerNames();
        NameTable names = session.feed().frame().names();
        return Stream.concat(
                layers.keySet().stream().sorted().map(layer -> ConditionDraft.layerText(layers, layer)),
                names.ids().map(names::of));
    }

    private Node group(Predicate<ConditionDraft.Kind> applies, Node... parts) {
        HBox group = new HBox(parts);
        group.getStyleClass().add("phrase");
        return Nodes.showWhen(group, kind.map(applies::test));
    }

    private static TextField field(String id, String prompt, double width) {
        TextField field = new TextField();
        field.setId(id);
        field.setPromptText(prompt);
        field.setPrefWidth(width);
        return field;
    }
}
