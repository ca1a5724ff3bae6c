package dev.carom.views.internal.tools.snap;

import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.common.Decimals;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A move that is snapped along one direction after another. */
public record SnappedMove(Vec3 offset, List<FaceSnap> faceSnaps) {
    public static SnappedMove by(Vec3 offset) {
        return new SnappedMove(offset, List.of());
    }

    /** Returns the move that sets things down where the pointer meets the scene, with their pivot over it. */
    public static SnappedMove onto(List<WorldShape> things, Vec3 pivot, PointerState pointer, NearbyColliders nearby) {
        SurfacePoint spot = nearby.spotAt(pointer);
        Vec3 normal = spot.normal();
        double clearance = spot.bears() ? pivot.dot(normal) + WorldShape.reachOf(things, normal.negated()) : 0;
        if (!Axes.isAxis(normal) || !spot.isFlat()) {
            Vec3 point = spot.isFlat() ? spot.onGrid(pointer.step(spot.point())) : spot.point();
            return by(point.plus(normal.times(clearance)).minus(pivot));
        }
        SnappedMove shift = by(spot.point().plus(normal.times(clearance)).minus(pivot));
        int up = Axes.nearest(normal);
        for (int axis : new int[] {(up + 1) % 3, (up + 2) % 3}) {
            shift = shift.snapped(things, pivot, Axes.unit(axis), pointer, pointer.step(spot.point()), nearby);
        }
        return shift;
    }

    /**
     * Snaps along a unit direction: to a face within reach, or else to the grid. Along a world axis that is the world's
     * grid, and along any other it is whole steps from the start.
     */
    public SnappedMove snapped(
            List<WorldShape> things,
            Vec3 pivot,
            Vec3 direction,
            PointerState pointer,
            double step,
            NearbyColliders nearby) {
        Optional<FaceSnap> flush = pointer.snapping().toFaces()
                ? FaceSnap.find(WorldShape.moved(things, offset), direction, pointer.reach(pivot.plus(offset)), nearby)
                : Optional.empty();
        if (flush.isPresent()) {
            return new SnappedMove(
                    offset.plus(direction.times(flush.get().distance())),
                    Stream.concat(faceSnaps.stream(), flush.stream()).toList());
        }
        double free = offset.dot(direction);
        double anchor =
                pointer.snapping().enabled() && Axes.isAxis(direction) ? anchor(things, pivot, direction, step) : 0;
        double onGrid = Rounding.toStep(anchor + free, step) - anchor;
        // Something off the grid can still be put back exactly where it was.
        double distance = Math.abs(free) < Math.abs(onGrid - free) ? 0 : onGrid;
        return new SnappedMove(offset.plus(direction.times(distance - free)), faceSnaps);
    }

    /** Goes exactly so far along a unit direction. */
    public SnappedMove exactly(Vec3 direction, double distance) {
        return new SnappedMove(offset.plus(direction.times(distance - offset.dot(direction))), faceSnaps);
    }

    /** A box that was drawn on the grid keeps a side on it, though its middle may lie between two lines. */
    private static double anchor(List<WorldShape> things, Vec3 pivot, Vec3 direction, double step) {
        return DoubleStream.of(WorldShape.reachOf(things, direction), -WorldShape.reachOf(things, direction.negated()))
                .map(Decimals::tidy)
                .filter(side -> Rounding.toStep(side, step) == side)
                .findFirst()
                .orElse(pivot.dot(direction));
    }
}
