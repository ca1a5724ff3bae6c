package dev.carom.views.internal.inspector;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Selected;
import dev.carom.views.internal.session.Session;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** What the one selected thing touches, at the foot of the inspector. A click selects the contact. */
final class ContactSection extends VBox {
    private static final int MAX_ROWS = 200;
    private static final double ROW_HEIGHT = 20;
    private static final int VISIBLE_ROWS = 3;

    private record Touch(ColliderId self, ColliderId other, String name, String figures, String details) {}

    private final Session session;
    private final Label title = new Label();
    private final ListView<Touch> list = new ListView<>();

    ContactSection(Session session) {
        this.session = session;
        Label columns = Labels.styled("depth · impulse", "unit");
        title.setId("contact-count");
        title.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(title, Priority.ALWAYS);
        HBox header = new HBox(title, columns);
        header.getStyleClass().add("section-header");
        list.setId("selected-contacts");
        list.setFixedCellSize(ROW_HEIGHT);
        list.setFocusTraversable(false);
        list.setMinHeight(USE_PREF_SIZE);
        list.setPrefHeight(VISIBLE_ROWS * ROW_HEIGHT + 2);
        list.managedProperty().bind(list.visibleProperty());
        list.setCellFactory(view -> new TouchCell());
        getChildren().addAll(header, list);
        getStyleClass().add("contact-list");
        managedProperty().bind(visibleProperty());
    }

    void refresh() {
        Selected selected = session.selection().get();
        List<ColliderId> colliders = session.selection().colliders();
        setVisible(!colliders.isEmpty()
                && (selected.size() == 1 || selected.contact().isPresent()));
        session.feed().want(this, isVisible() ? Set.of(FrameRequest.Part.CONTACTS) : Set.of());
        if (isVisible()) {
            show(
                    selected.contact().map(Selected.Pair::a).orElse(colliders.get(0)),
                    session.feed().frame());
        }
    }

    private void show(ColliderId self, Frame frame) {
        Contacts contacts = frame.contacts();
        long key = ColliderKeys.of(self);
        int[] own = IntStream.range(0, contacts.count)
                .filter(at -> contacts.first[at] == key || contacts.second[at] == key)
                .toArray();
        String whose = session.selection().get().contact().isPresent()
                ? " of " + frame.names().of(self)
                : "";
        title.setText(Counts.text(own.length, "contact", "contacts")
                + whose
                + (own.length > MAX_ROWS ? ", " + MAX_ROWS + " listed" : ""));
        List<Touch> touches = Arrays.stream(own)
                .limit(MAX_ROWS)
                .mapToObj(at -> touch(self, frame, at))
                .toList();
        // In a run contacts come and go, and the form above must not jump with them.
        list.setVisible(own.length > 0 || session.playback().mode() != Mode.EDITING);
        if (!touches.equals(list.getItems())) {
            list.getItems().setAll(touches);
        }
    }

    private static Touch touch(ColliderId self, Frame frame, int at) {
        Contacts contacts = frame.contacts();
        boolean isFirst = contacts.a(at).equals(self);
        ColliderId other = isFirst ? contacts.b(at) : contacts.a(at);
        Vec3 normal = isFirst ? contacts.normal(at) : contacts.normal(at).negated();
        String impulse =
                contacts.isTrigger(at) ? "trigger" : String.format(Locale.ROOT, "%.3f N·s", contacts.impulses[at]);
        return new Touch(
                self,
                other,
                frame.names().of(other),
                String.format(Locale.ROOT, "%.1f mm · %s", 1000 * contacts.depths[at], impulse),
                "Point " + brief(contacts.point(at)) + "\nNormal " + brief(normal));
    }

    private static String brief(Vec3 vector) {
        return String.format(Locale.ROOT, "%.3f, %.3f, %.3f", vector.x(), vector.y(), vector.z());
    }

    private final class TouchCell extends ListCell<Touch> {
        private final Label name = new Label();
        private final Label figures = new Label();
        private final HBox line = new HBox(name, figures);
        private final Tooltip details = Buttons.tooltip("");

        TouchCell() {
            name.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(name, Priority.ALWAYS);
            figures.setMinWidth(USE_PREF_SIZE);
            figures.getStyleClass().add("muted");
            line.setAlignment(Pos.CENTER_LEFT);
            setPrefWidth(0);
            addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
                event.consume();
                if (getItem() != null) {
                    session.selection()
                            .selectContact(getItem().self(), getItem().other());
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Touch touch, boolean empty) {
            super.updateItem(touch, empty);
            setGraphic(touch == null ? null : line);
            setTooltip(touch == null ? null : details);
            if (touch != null) {
                name.setText(touch.name());
                figures.setText(touch.figures());
                details.setText(touch.details());
            }
        }
    }
}
