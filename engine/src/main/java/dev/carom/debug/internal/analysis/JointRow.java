package dev.carom.debug.internal.analysis;

import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.tick.ComponentColumns;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.ecs.Entity;
import dev.carom.math.Pose;
import dev.carom.physics.ColliderId;
import dev.carom.physics.JointState;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsJoint;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One joint in one tick.
 *
 * @param nameB empty for a joint to the world
 * @param state its numbers are NaN where the source does not report them
 */
public record JointRow(ColliderId id, String name, PhysicsJoint joint, String nameA, String nameB, JointState state) {
    private static final double LINEAR_LIMIT_MARGIN = 0.002;
    private static final double ANGULAR_LIMIT_MARGIN = 0.5;

    /** Lists a tick's joints in the order of their entities, the broken ones too. */
    public static List<JointRow> allIn(TickView view, NameTable names) {
        ComponentColumns joints = view.columns(PhysicsJoint.class);
        return joints == null
                ? List.of()
                : IntStream.range(0, joints.size())
                        .map(joints::entityIndexAt)
                        .sorted()
                        .mapToObj(index -> of(view, view.idAt(index), names))
                        .toList();
    }

    /** Finds a joint that holds, and keeps the bodies of these two from colliding. */
    public static Optional<JointRow> between(TickView view, NameTable names, ColliderId one, ColliderId other) {
        Set<ColliderId> bodies = new HashSet<>(List.of(view.owner(one), view.owner(other)));
        return allIn(view, names).stream()
                .filter(row -> !row.joint.collide()
                        && !row.state.isBroken()
                        && bodies.equals(Stream.of(row.joint.a(), row.joint.b())
                                .map(body -> view.owner(ColliderId.of(body)))
                                .collect(Collectors.toSet())))
                .findFirst();
    }

    private static JointRow of(TickView view, ColliderId id, NameTable names) {
        PhysicsJoint joint = view.find(id, PhysicsJoint.class).orElseThrow();
        return new JointRow(
                id,
                names.of(id),
                joint,
                nameOf(joint.a(), names),
                nameOf(joint.b(), names),
                view.find(id, JointState.class).orElseGet(() -> unknownState(view, id)));
    }

    private static String nameOf(Entity body, NameTable names) {
        return body.isNull() ? "" : names.of(ColliderId.of(body));
    }

    private static JointState unknownState(TickView view, ColliderId id) {
        Pose pose = view.find(id, LocalTransform.class)
                .orElse(LocalTransform.DEFAULT)
                .pose();
        return new JointState(
                Double.NaN,
                Double.NaN,
                Double.NaN,
                Double.NaN,
                pose.position(),
                pose.rotation(),
                pose.position(),
                pose.rotation(),
                0);
    }

    /** Returns the unit of its value, or nothing for a joint that has no value. */
    public String unit() {
        return switch (joint.type()) {
            case BALL, HINGE -> "°";
            case SLIDER, DISTANCE -> "m";
            case FIXED, TARGET -> "";
        };
    }

    /** Returns its force as a share of that at which it breaks, or NaN if it never does. */
    public double load() {
        return joint.breakForce() > 0 ? state.force() / joint.breakForce() : Double.NaN;
    }

    /** Tells whether its value is at one of the limits that were set, or past it. */
    public boolean isAtLimit() {
        double margin = unit().equals("m") ? LINEAR_LIMIT_MARGIN : ANGULAR_LIMIT_MARGIN;
        return !unit().isEmpty() && (state.value() <= joint.min() + margin || state.value() >= joint.max() - margin);
    }
}
