package dev.carom.views.internal.tools.probe;

import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsLimits;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.views.internal.tools.snap.Axes;
import dev.carom.views.internal.tools.snap.NearbyColliders;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.tools.snap.Rounding;
import dev.carom.views.internal.tools.snap.SnapFace;
import dev.carom.views.internal.tools.snap.SurfacePoint;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.camera.Ray;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.DebugDraw;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A line that the ruler measures. */
record Measurement(Vec3 from, Vec3 to) {
    /** A corner attracts from this many pixels away. */
    private static final double CORNER_PIXELS = 11;

    private static final int LOOKS_AROUND = 8;

    /** Returns where an end goes: on a corner near the pointer, or else on the grid of the surface under it. */
    static Vec3 endAt(PointerState pointer, NearbyColliders nearby) {
        SurfacePoint spot = nearby.spotAt(pointer);
        if (!pointer.snapping().enabled()) {
            return spot.point();
        }
        return cornerNear(pointer, spot, nearby)
                .orElseGet(() -> spot.isFlat() ? spot.onGrid(pointer.step(spot.point())) : spot.point());
    }

    /** Returns the line to the pointer. A side view measures in its own plane, and Shift keeps to one axis. */
    static Measurement between(Vec3 from, PointerState pointer, NearbyColliders nearby) {
        Vec3 way = endAt(pointer, nearby).minus(from);
        if (pointer.camera().side().isPresent()) {
            way = Axes.across(way, pointer.camera().forward());
        }
        return new Measurement(from, from.plus(pointer.shift() ? way.times(Axes.unit(Axes.nearest(way))) : way));
    }

    String text() {
        Vec3 way = Decimals.tidy(to.minus(from)).abs();
        String length = Rounding.metres(way.length());
        List<String> parts = IntStream.range(0, 3)
                .filter(axis -> way.get(axis) != 0)
                .mapToObj(axis -> Axes.name(axis) + " " + Rounding.text(way.get(axis)))
                .toList();
        if (parts.size() < 2) {
            return length;
        }
        double slope = Math.toDegrees(Math.atan2(way.y(), Math.hypot(way.x(), way.z())));
        return length + "  (" + String.join(", ", parts)
                + (way.y() == 0 ? ")" : ", slope " + Rounding.text(Rounding.toStep(slope, 0.1)) + "°)");
    }

    DebugDraw debugDraw() {
        DebugDraw.Builder debugDraw = DebugDraw.builder().onTop(true).width(1).opacity(0.8);
        Vec3 corner = from;
        for (int axis : new int[] {0, 2, 1}) {
            Vec3 next = corner.with(axis, to.get(axis));
            debugDraw.role(ColorRole.ofAxis(axis)).line(corner, next);
            corner = next;
        }
        debugDraw
                .role(ColorRole.TEXT)
                .opacity(1)
                .width(2)
                .line(from, to)
                .marker(from)
                .marker(to);
        return (from.equals(to) ? debugDraw : debugDraw.caption(from.lerp(to, 0.5), text())).build();
    }

    /** The pointer may just miss the thing whose corner it means, so the surfaces all round it are looked at too. */
    private static Optional<Vec3> cornerNear(PointerState pointer, SurfacePoint spot, NearbyColliders nearby) {
        Stream<SurfacePoint> around = IntStream.range(0, LOOKS_AROUND)
                .mapToDouble(index -> 2 * Math.PI * index / LOOKS_AROUND)
                .mapToObj(angle -> nearby.spotAt(
                        pointer.movedBy(CORNER_PIXELS * Math.cos(angle), CORNER_PIXELS * Math.sin(angle))));
        Ray ray = pointer.ray();
        ToDoubleFunction<Vec3> pixelsOff = corner ->
                Axes.across(corner.minus(ray.origin()), ray.direction()).length()
                        / pointer.camera().metresPerPixel(corner);
        return Stream.concat(Stream.of(spot), around)
                .flatMap(seen -> cornersBeside(seen, pointer.camera()))
                .filter(corner -> pixelsOff.applyAsDouble(corner) <= CORNER_PIXELS)
                .min(Comparator.comparingDouble(pixelsOff));
    }

    /** A side view shows a thing's corners at every depth side by side. */
    private static Stream<Vec3> cornersBeside(SurfacePoint spot, Camera camera) {
        Vec3 depth = camera.side().isPresent() ? camera.forward().abs().times(PhysicsLimits.MAX_SIZE) : Vec3.ZERO;
        Aabb near = Aabb.around(
                spot.point(),
                Vec3.all(3 * CORNER_PIXELS * camera.metresPerPixel(spot.point()))
                        .plus(depth));
        return spot.on().stream()
                .flatMap(neighbour -> SnapFace.flat(neighbour.placed(), near).stream())
                .flatMap(face -> face.corners().stream())
                .filter(near::contains);
    }
}
