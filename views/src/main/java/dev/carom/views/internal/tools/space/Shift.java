package dev.carom.views.internal.tools.space;

import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.common.Decimals;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A move in the making, which is snapped along one direction after another. */
public record Shift(Vec3 offset, List<Flush> flushes) {
    public static Shift by(Vec3 offset) {
        return new Shift(offset, List.of());
    }

    /** Returns the move that sets things down where the pointer meets the scene, with their pivot over it. */
    public static Shift onto(List<Placed> things, Vec3 pivot, Aim aim, Surroundings surroundings) {
        Spot spot = surroundings.spotAt(aim);
        Vec3 normal = spot.normal();
        double clearance = spot.bears() ? pivot.dot(normal) + Placed.reachOf(things, normal.negated()) : 0;
        if (!Axes.isAxis(normal) || !spot.isFlat()) {
            Vec3 point = spot.isFlat() ? spot.onGrid(aim.step(spot.point())) : spot.point();
            return by(point.plus(normal.times(clearance)).minus(pivot));
        }
        Shift shift = by(spot.point().plus(normal.times(clearance)).minus(pivot));
        int up = Axes.nearest(normal);
        for (int axis : new int[] {(up + 1) % 3, (up + 2) % 3}) {
            shift = shift.snapped(things, pivot, Axes.unit(axis), aim, aim.step(spot.point()), surroundings);
        }
        return shift;
    }

    /**
     * Snaps along a unit direction: to a face within reach, or else to the grid. Along a world axis that is the world's
     * grid, and along any other it is whole steps from the start.
     */
    public Shift snapped(
            List<Placed> things, Vec3 pivot, Vec3 direction, Aim aim, double step, Surroundings surroundings) {
        Optional<Flush> flush = aim.snapping().toFaces()
                ? Flush.find(Placed.moved(things, offset), direction, aim.reach(pivot.plus(offset)), surroundings)
                : Optional.empty();
        if (flush.isPresent()) {
            return new Shift(
                    offset.plus(direction.times(flush.get().distance())),
                    Stream.concat(flushes.stream(), flush.stream()).toList());
        }
        double free = offset.dot(direction);
        double anchor = aim.snapping().enabled() && Axes.isAxis(direction) ? anchor(things, pivot, direction, step) : 0;
        double onGrid = Tidy.toStep(anchor + free, step) - anchor;
        // Something off the grid can still be put back exactly where it was.
        double distance = Math.abs(free) < Math.abs(onGrid - free) ? 0 : onGrid;
        return new Shift(offset.plus(direction.times(distance - free)), flushes);
    }

    /** Goes exactly so far along a unit direction. */
    public Shift exactly(Vec3 direction, double distance) {
        return new Shift(offset.plus(direction.times(distance - offset.dot(direction))), flushes);
    }

    /** A box that was drawn on the grid keeps a side on it, though its middle may lie between two lines. */
    private static double anchor(List<Placed> things, Vec3 pivot, Vec3 direction, double step) {
        return DoubleStream.of(Placed.reachOf(things, direction), -Placed.reachOf(things, direction.negated()))
                .map(Decimals::tidy)
                .filter(side -> Tidy.toStep(side, step) == side)
                .findFirst()
                .orElse(pivot.dot(direction));
    }
}
