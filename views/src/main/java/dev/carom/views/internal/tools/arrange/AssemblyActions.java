package dev.carom.views.internal.tools.arrange;

import dev.carom.physics.CollisionSurface;
import dev.carom.physics.JointType;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsMesh;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.edit.EntryEdits;
import dev.carom.views.internal.session.Assemblies;
import dev.carom.views.internal.session.DisplayNames;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.feather.Feather;

/** The commands that put the selected bodies together: joints, and compounds. They work while editing. */
public final class AssemblyActions {
    private final Session session;

    private AssemblyActions(Session session) {
        this.session = session;
    }

    public static void install(Session session, Actions actions) {
        AssemblyActions assembling = new AssemblyActions(session);
        ObservableValue<Boolean> applies = Bindings.createBooleanBinding(
                () -> session.playback().mode() == Mode.EDITING
                        && !session.selection().get().entries().isEmpty(),
                session.selection().selectedProperty(),
                session.playback().modeProperty());
        for (JointType type :
                List.of(JointType.HINGE, JointType.BALL, JointType.SLIDER, JointType.DISTANCE, JointType.FIXED)) {
            Action add = Action.of("Add " + labelOf(type), () -> assembling.join(type))
                    .labelled(new SimpleStringProperty(labelOf(type)))
                    .help("Joins the two selected bodies, or one and the world.")
                    .enabledWhen(applies)
                    .in(MenuGroup.ADD_BODIES, "Joint");
            actions.add(type == JointType.HINGE ? add.key(KeyCode.J) : add);
        }
        actions.add(Action.of("Make Compound", assembling::makeCompound)
                .icon(Feather.PACKAGE)
                .shortcut(KeyCode.J)
                .help(
                        "Makes one dynamic body of the selected shapes. The last selected is the body, and the others its parts.")
                .enabledWhen(applies)
                .in(MenuGroup.EDIT_ARRANGE));
        actions.add(Action.of("Dissolve Compound", assembling::dissolve)
                .shiftShortcut(KeyCode.J)
                .help("Makes the selected parts, or a selected body's, bodies of their own.")
                .enabledWhen(applies)
                .in(MenuGroup.EDIT_ARRANGE));
    }

    private static String labelOf(JointType type) {
        return DisplayNames.label(type.name()) + " Joint";
    }

    private void join(JointType type) {
        // The sort is stable, so of two dynamic bodies the first selected is a.
        List<SceneEntry> bodies = session.selection().entries().stream()
                .sorted(Comparator.comparing(entry -> !Assemblies.isDynamic(entry)))
                .toList();
        if (bodies.size() > 2
                || bodies.stream().anyMatch(entry -> entry.bodyType().isEmpty())) {
            session.notices().warn("A joint needs two selected colliders, or one to join to the world.");
        } else if (!Assemblies.isDynamic(bodies.get(0))) {
            session.notices()
                    .warn("A joint needs a dynamic body. Set the Type of “"
                            + bodies.get(0).name() + "” in the inspector.");
        } else {
            new EntryEdits(session.document(), session.selection())
                    .append(
                            "Add " + labelOf(type),
                            List.of(JointPlacement.of(
                                    type, bodies.get(0), bodies.stream().skip(1).findFirst())));
        }
    }

    private void makeCompound() {
        List<SceneEntry> shapes = session.selection().entries().stream()
                .filter(entry -> !entry.has(PhysicsJoint.class))
                .toList();
        Optional<SceneEntry> unfit = shapes.stream()
                .filter(entry ->
                        entry.bodyType().isEmpty() || entry.has(PhysicsMesh.class) || entry.has(CollisionSurface.class))
                .findFirst();
        if (unfit.isPresent()) {
            session.notices()
                    .warn("“" + unfit.get().name()
                            + "” is no sphere, box, capsule, cylinder or hull, so it cannot be in a compound.");
        } else if (shapes.size() < 2) {
            session.notices().warn("Select two or more shapes to make a compound.");
        } else {
            session.document().edit("Make Compound", scene -> Assemblies.compound(scene, shapes));
            session.selection().selectEntries(List.of(Assemblies.ownerOf(shapes.get(shapes.size() - 1))));
        }
    }

    private void dissolve() {
        Scene after = Assemblies.dissolved(
                session.document().scene(), session.selection().get().entries());
        if (after.equals(session.document().scene())) {
            session.notices().info("The selection holds no compound.");
        } else {
            session.document().edit("Dissolve Compound", scene -> after);
        }
    }
}
