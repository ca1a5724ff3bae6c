package dev.carom.views.internal.tools.arrange;

import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsJoint;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.Counts;
import dev.carom.scene.internal.References;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.views.internal.tools.gizmo.GizmoTarget;
import dev.carom.views.internal.tools.snap.Axes;
import dev.carom.views.internal.tools.snap.EntryTransforms;
import dev.carom.views.internal.tools.snap.WorldShape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Copies of some entries in a row, a grid or a block.
 *
 * @param counts how many there are along each axis, with the original
 * @param steps from one to the next along each axis, in metres
 * @param rises how much higher each next one along X and Z is, which makes stairs
 */
record Repetition(Vec3 counts, Vec3 steps, Vec3 rises, Quat axes) {
    /** Each key that is typed makes all copies again. */
    private static final int MAX_COPIES = 20_000;

    /** Metres. The breadth of something turned is rounded up to this, to be read in a field. */
    private static final double FINEST_STEP = 0.001;

    /** Returns steps by which copies just touch. Something flat or without a size gets a metre. */
    static Vec3 touchingSteps(GizmoTarget subject) {
        List<WorldShape> room = subject.entries().stream().map(WorldShape::of).toList();
        Vec3 steps = Vec3.ZERO;
        for (int axis = 0; axis < 3; axis++) {
            Vec3 along = subject.axis(axis);
            double size = Decimals.tidy(WorldShape.reachOf(room, along) + WorldShape.reachOf(room, along.negated()));
            double rounded = Decimals.tidy(Math.ceil(Decimals.tidy(size / FINEST_STEP)) * FINEST_STEP);
            steps = steps.with(axis, size > 0 ? rounded : 1);
        }
        return steps;
    }

    /** Says why this cannot be done with this many entries. */
    Optional<String> problemWith(int entries) {
        for (int axis = 0; axis < 3; axis++) {
            if (counts.get(axis) < 1) {
                return Optional.of("Count " + Axes.name(axis) + " must be at least 1");
            }
            if (counts.get(axis) > 1 && steps.get(axis) == 0 && rises.get(axis) == 0) {
                return Optional.of("With a step of 0 on " + Axes.name(axis) + ", the copies would coincide");
            }
        }
        return (counts.x() * counts.y() * counts.z() - 1) * entries > MAX_COPIES
                ? Optional.of("That is more than " + Counts.text(MAX_COPIES) + " copies")
                : Optional.empty();
    }

    /** Adds the copies. Parts of one copy refer to each other, and not to the originals. */
    Scene applyTo(Scene scene, List<SceneEntry> entries) {
        int across = (int) counts.x();
        int deep = (int) counts.z();
        int places = across * deep * (int) counts.y();
        List<SceneEntry> copies = new ArrayList<>();
        Scene withReferences = scene;
        boolean isLinked = entries.stream()
                .anyMatch(entry -> !References.in(entry.components()).isEmpty());
        for (int place = 1; place < places; place++) {
            int layer = place / (across * deep);
            Vec3 index = new Vec3(place % across, layer, (place / across) % deep);
            Vec3 offset = axes.rotate(index.times(steps).plus(Vec3.Y.times(index.dot(rises))));
            entries.forEach(entry -> copies.add(
                    entry.has(PhysicsJoint.class) ? entry.movedBy(offset) : EntryTransforms.moved(entry, offset)));
            if (isLinked) {
                // References follow within one addition, so linked copies are added one set at a time.
                withReferences = withReferences.addAll(copies);
                copies.clear();
            }
        }
        return withReferences.addAll(copies);
    }
}
