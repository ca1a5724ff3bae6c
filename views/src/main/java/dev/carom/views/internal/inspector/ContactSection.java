package dev.carom.views.internal.inspector;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.Statistics;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsJoint;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Selected;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.tabs.parts.DataColumn;
import dev.carom.views.internal.tabs.parts.DataTable;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** What the one selected thing touches, at the foot of the inspector. A click selects the contact. */
final class ContactSection extends VBox {
    private static final int MAX_ROWS = 200;
    private static final double HEIGHT = 84;

    private record Touch(
            ColliderId self, ColliderId other, String name, double depth, double impulse, String details) {}

    private final Session session;
    private final Label title = new Label();
    private final DataTable<Touch> table = new DataTable<>(
            "selected-contacts",
            List.of(
                    DataColumn.text("With", 110, Touch::name),
                    DataColumn.<Touch>number("Depth", "mm", 80, 1, touch -> 1000 * touch.depth),
                    DataColumn.number("Impulse", "N·s", 95, 3, Touch::impulse)));

    ContactSection(Session session) {
        this.session = session;
        title.setId("contact-count");
        HBox header = new HBox(title);
        header.getStyleClass().add("section-header");
        table.node().setPrefHeight(HEIGHT);
        table.explainRows(Touch::details);
        table.onChosen(touch -> session.selection().selectContact(touch.self, touch.other));
        getChildren().addAll(header, table.node());
        Nodes.collapseWhenHidden(this, table.node());
    }

    void refresh() {
        Selected selected = session.selection().get();
        List<ColliderId> colliders = session.selection().colliders();
        setVisible(!colliders.isEmpty()
                && (selected.size() == 1 || selected.contact().isPresent())
                && session.selection().entries().stream()
                        .noneMatch(entry ->
                                entry.has(PhysicsJoint.class) && entry.shape().isEmpty()));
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
        title.setText((frame.statistics().contacts() == Statistics.UNKNOWN
                        ? "Unknown contacts"
                        : Counts.text(own.length, "contact", "contacts"))
                + whose
                + (own.length > MAX_ROWS ? ", " + MAX_ROWS + " listed" : ""));
        List<Touch> touches = Arrays.stream(own)
                .limit(MAX_ROWS)
                .mapToObj(at -> touch(self, frame, at))
                .toList();
        // In a run contacts come and go, and the form above must not jump with them.
        table.node().setVisible(own.length > 0 || session.playback().mode() != Mode.EDITING);
        if (!touches.equals(table.rows())) {
            table.setRows(touches);
        }
    }

    private static Touch touch(ColliderId self, Frame frame, int at) {
        Contacts contacts = frame.contacts();
        boolean isFirst = contacts.a(at).equals(self);
        ColliderId other = isFirst ? contacts.b(at) : contacts.a(at);
        Vec3 normal = isFirst ? contacts.normal(at) : contacts.normal(at).negated();
        return new Touch(
                self,
                other,
                frame.names().of(other) + (contacts.isTrigger(at) ? " (trigger)" : ""),
                contacts.depths[at],
                contacts.impulses[at],
                "Point " + DataColumn.fixed(contacts.point(at), 3) + "\nNormal " + DataColumn.fixed(normal, 3));
    }
}
