package dev.carom.views.internal.tools.arrange;

import dev.carom.debug.internal.Target;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsMesh;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.ConvexDecomposition;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.edit.EntryEdits;
import dev.carom.views.internal.session.Assemblies;
import dev.carom.views.internal.session.DisplayNames;
import dev.carom.views.internal.session.Selection;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.tools.context.ToolContext;
import dev.carom.views.internal.tools.snap.NearbyColliders;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The Edit menu's commands that lay the selection out. */
public final class ArrangeActions {
    private final ToolContext context;
    private final Session session;
    private @Nullable RepeatCard card;

    private ArrangeActions(ToolContext context) {
        this.context = context;
        session = context.session();
    }

    public static void install(ToolContext context, Actions actions) {
        ArrangeActions arranging = new ArrangeActions(context);
        Selection selection = context.session().selection();
        ObservableValue<Boolean> hasEntries =
                selection.selectedProperty().map(selected -> !selected.entries().isEmpty());
        actions.add(Action.of("Drop to Floor", arranging::drop)
                .icon(Feather.DOWNLOAD)
                .key(KeyCode.END)
                .enabledWhen(hasEntries)
                .in(MenuGroup.EDIT_ARRANGE));
        actions.add(Action.of("Repeat…", arranging::repeat)
                .icon(Feather.GRID)
                .shortcut(KeyCode.R)
                .enabledWhen(hasEntries)
                .in(MenuGroup.EDIT_ARRANGE));
        actions.add(Action.of("Subtract Collider", arranging::subtract)
                .icon(Feather.MINUS_SQUARE)
                .shiftShortcut(KeyCode.K)
                .help(
                        "Cuts the last selected collider out of the other selected statics, or alone, out of all that it overlaps.")
                .enabledWhen(hasEntries)
                .in(MenuGroup.EDIT_ARRANGE));
        ObservableValue<Boolean> hasArt = Bindings.createBooleanBinding(
                () -> !arranging.art().isEmpty(),
                selection.selectedProperty(),
                context.session().document().committedProperty());
        for (ColliderFit fit : ColliderFit.values()) {
            actions.add(Action.of("Fit " + fit.label(), () -> arranging.fit(fit))
                    .labelled(new SimpleStringProperty(fit.label()))
                    .enabledWhen(hasArt)
                    .in(MenuGroup.EDIT_ARRANGE, "Fit"));
        }
        actions.add(Action.of("Fit Several Hulls…", arranging::decompose)
                .labelled(new SimpleStringProperty("Several Hulls…"))
                .help("Covers selected art with convex hulls, or replaces selected mesh colliders with them.")
                .enabledWhen(Bindings.createBooleanBinding(
                        () -> !arranging.meshes().isEmpty(),
                        selection.selectedProperty(),
                        context.session().document().committedProperty()))
                .in(MenuGroup.EDIT_ARRANGE, "Fit"));
    }

    private void drop() {
        List<SceneEntry> selected = editableOrWarn();
        if (selected.isEmpty()) {
            return;
        }
        List<SceneEntry> entries = Assemblies.withAttached(session.document().scene(), selected).stream()
                .filter(entry -> !entry.has(PhysicsJoint.class) || selected.contains(entry))
                .toList();
        NearbyColliders nearby = context.nearbyExcept(entries);
        String label = DisplayNames.step("Drop", selected);
        session.work()
                .start(
                        label,
                        job -> DropToFloor.of(entries, nearby, share -> {
                            job.stopIfCancelled();
                            job.report(share);
                        }),
                        fallen -> land(label, entries, fallen));
    }

    private void land(String label, List<SceneEntry> entries, List<SceneEntry> fallen) {
        Scene now = session.document().scene();
        if (!entries.stream().allMatch(entry -> now.find(entry.id()).equals(Optional.of(entry)))) {
            session.notices().warn(label + " was cancelled, because the selection was edited meanwhile.");
            return;
        }
        session.document()
                .edit(label, scene -> scene.putAll(session.followers(scene).with(fallen)));
        int stayed = entries.size() - fallen.size();
        if (stayed > 0) {
            String who = entries.size() == 1 ? entries.get(0).name() : Counts.text(stayed, "entry", "entries");
            session.notices().info("There is no collider below " + who + ".");
        }
    }

    private void subtract() {
        List<SceneEntry> selected = editableOrWarn();
        if (selected.isEmpty()) {
            return;
        }
        SceneEntry cutter = selected.get(selected.size() - 1);
        if (!Subtraction.isConvex(cutter)) {
            session.notices().warn("Only a box, hull, cylinder, capsule or sphere can cut.");
            return;
        }
        Scene before = session.document().scene();
        List<SceneEntry> targets = selected.size() > 1
                ? selected
                : before.entries().stream()
                        .filter(session.visibility()::isPickable)
                        .filter(entry -> !Assemblies.isDynamic(entry))
                        .toList();
        String label = DisplayNames.step("Subtract", List.of(cutter));
        session.work().start(label, job -> Subtraction.apply(before, cutter, targets), after -> {
            if (session.document().scene().equals(before)) {
                session.document().edit(label, scene -> after);
            } else {
                session.notices().warn(label + " was cancelled, because the scene was edited meanwhile.");
            }
        });
    }

    private void repeat() {
        if (card != null && card.isOpen()) {
            return;
        }
        List<SceneEntry> entries = editableOrWarn();
        if (!entries.isEmpty()) {
            card = RepeatCard.open(context, entries);
        }
    }

    private List<SceneEntry> editableOrWarn() {
        List<SceneEntry> entries = context.editable();
        if (entries.isEmpty()) {
            session.notices().info("Every selected entry is locked or hidden.");
        }
        return entries;
    }

    private List<SceneEntry> art() {
        return session.selection().entries().stream()
                .filter(entry -> entry.has(ReferenceArt.class))
                .toList();
    }

    private List<SceneEntry> meshes() {
        return session.selection().entries().stream()
                .filter(entry -> entry.has(ReferenceArt.class) || entry.has(PhysicsMesh.class))
                .toList();
    }

    private void decompose() {
        ConvexDecomposition.missing().ifPresentOrElse(session.notices()::warn, () -> HullsCard.open(context, meshes()));
    }

    private void fit(ColliderFit fit) {
        List<SceneEntry> art = art();
        String label = DisplayNames.step("Fit " + fit.label() + " to", art);
        Optional<Target> target = session.playback().target();
        session.work()
                .start(
                        label,
                        job -> {
                            List<SceneEntry> colliders = new ArrayList<>();
                            for (SceneEntry piece : art) {
                                job.stopIfCancelled();
                                job.report((double) colliders.size() / art.size());
                                colliders.add(fit.around(piece));
                            }
                            return colliders;
                        },
                        colliders -> {
                            if (session.playback().target().equals(target)) {
                                new EntryEdits(session.document(), session.selection()).append(label, colliders);
                            }
                        });
    }
}
