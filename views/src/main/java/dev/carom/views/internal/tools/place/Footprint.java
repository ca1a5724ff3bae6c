package dev.carom.views.internal.tools.place;

import dev.carom.geometry.Box;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsLimits;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.tools.space.Aim;
import dev.carom.views.internal.tools.space.Axes;
import dev.carom.views.internal.tools.space.Flush;
import dev.carom.views.internal.tools.space.Placed;
import dev.carom.views.internal.tools.space.Shift;
import dev.carom.views.internal.tools.space.Spot;
import dev.carom.views.internal.tools.space.Surroundings;
import dev.carom.views.internal.tools.space.Tidy;
import java.util.List;
import java.util.Optional;

/**
 * A box being drawn on a surface: first two corners, then a height.
 *
 * @param frame starts at the first corner, with one axis along the surface's normal
 * @param up the number of that axis
 * @param size from the first corner to the opposite one, in the frame's axes; any of it may be negative
 * @param step of the grid, and the least size of the box
 */
record Footprint(Pose frame, int up, Vec3 size, double step, List<Flush> flushes) {
    /** Starts where the pointer meets the scene, one step high. */
    static Footprint at(Aim aim, Surroundings surroundings) {
        Spot spot = surroundings.spotAt(aim);
        Vec3 corner = Shift.onto(List.of(Placed.point(Vec3.ZERO)), Vec3.ZERO, aim, surroundings)
                .offset();
        Vec3 normal = spot.axes().inverse().rotate(spot.normal());
        int up = Axes.nearest(normal);
        double step = aim.step(spot.point());
        return new Footprint(
                new Pose(corner, spot.axes()),
                up,
                Axes.unit(up).times(Math.copySign(step, normal.get(up))),
                step,
                List.of());
    }

    /** Puts the opposite corner under the pointer. */
    Footprint stretchedTo(Aim aim, Surroundings surroundings) {
        Vec3 first = frame.position();
        return aim.onPlane(first, axis(up))
                .map(point -> {
                    Shift shift = Shift.by(point.minus(first));
                    for (int axis : new int[] {(up + 1) % 3, (up + 2) % 3}) {
                        shift = shift.snapped(
                                List.of(Placed.point(first)), first, axis(axis), aim, stepFor(aim), surroundings);
                    }
                    Vec3 across = frame.rotation().inverse().rotate(shift.offset());
                    return new Footprint(frame, up, across.with(up, size.get(up)), step, shift.flushes());
                })
                .orElse(this);
    }

    /** Raises the top, or sinks it, by as much as the pointer has moved since the footprint was done. */
    Footprint raised(Aim from, Aim aim, Surroundings surroundings) {
        Vec3 normal = axis(up);
        Vec3 corner = frame.toWorld(size.with(up, 0));
        return travel(from, aim, corner)
                .map(free -> {
                    Placed base = new Placed(
                            new Box(size.abs().times(0.5).with(up, 0)),
                            new Pose(frame.toWorld(size.times(0.5).with(up, 0)), frame.rotation()));
                    Shift shift = Shift.by(normal.times(free))
                            .snapped(List.of(base), corner, normal, aim, stepFor(aim), surroundings);
                    double height = Tidy.number(shift.offset().dot(normal));
                    return height == 0 ? this : new Footprint(frame, up, size.with(up, height), step, shift.flushes());
                })
                .orElse(this);
    }

    /** Returns a blueprint in the drawn box. A side that was not dragged out is one step thick, as a wall is. */
    SceneEntry filledBy(Blueprint blueprint) {
        Vec3 whole = extent();
        return blueprint.filling(whole.abs().times(0.5), new Pose(frame.toWorld(whole.times(0.5)), frame.rotation()));
    }

    String readout() {
        return Tidy.text(extent().abs(), " × ") + " m";
    }

    private Vec3 extent() {
        Vec3 whole = Tidy.vector(size);
        for (int axis = 0; axis < 3; axis++) {
            if (Math.abs(whole.get(axis)) < 2 * PhysicsLimits.MIN_SIZE) {
                whole = whole.with(axis, Math.max(step, 2 * PhysicsLimits.MIN_SIZE));
            }
        }
        return whole;
    }

    /** Seen from straight above, the height has no direction on screen, so moving up the screen raises it. */
    private Optional<Double> travel(Aim from, Aim aim, Vec3 corner) {
        double facing = aim.camera().directionTo(corner).dot(axis(up));
        if (Math.abs(facing) > 0.95) {
            return Optional.of(
                    (aim.y() - from.y()) * Math.signum(facing) * aim.camera().metresPerPixel(corner));
        }
        return from.onLine(corner, axis(up))
                .flatMap(start -> aim.onLine(corner, axis(up)).map(end -> end - start));
    }

    private double stepFor(Aim aim) {
        return aim.step(frame.position());
    }

    private Vec3 axis(int axis) {
        return Axes.of(frame.rotation(), axis);
    }
}
