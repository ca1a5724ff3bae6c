package dev.carom.views.internal.tools.probe;

import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsLimits;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.views.internal.tools.space.Aim;
import dev.carom.views.internal.tools.space.Axes;
import dev.carom.views.internal.tools.space.Face;
import dev.carom.views.internal.tools.space.Spot;
import dev.carom.views.internal.tools.space.Surroundings;
import dev.carom.views.internal.tools.space.Tidy;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.camera.Ray;
import dev.carom.views.internal.viewport.look.Sketch;
import dev.carom.views.internal.viewport.look.Tone;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A line that the ruler measures. */
record Measure(Vec3 from, Vec3 to) {
    /** A corner attracts from so many pixels away. */
    private static final double CORNER_PIXELS = 11;

    private static final int LOOKS_AROUND = 8;

    /** Returns where an end goes: on a corner near the pointer, or else on the grid of the surface under it. */
    static Vec3 endAt(Aim aim, Surroundings surroundings) {
        Spot spot = surroundings.spotAt(aim);
        if (!aim.snapping().enabled()) {
            return spot.point();
        }
        return cornerNear(aim, spot, surroundings)
                .orElseGet(() -> spot.isFlat() ? spot.onGrid(aim.step(spot.point())) : spot.point());
    }

    /** Returns the line to the pointer. A side view measures in its own plane, and Shift keeps to one axis. */
    static Measure between(Vec3 from, Aim aim, Surroundings surroundings) {
        Vec3 way = endAt(aim, surroundings).minus(from);
        if (aim.camera().side().isPresent()) {
            way = Axes.across(way, aim.camera().forward());
        }
        return new Measure(from, from.plus(aim.shift() ? way.times(Axes.unit(Axes.nearest(way))) : way));
    }

    String text() {
        Vec3 way = Decimals.tidy(to.minus(from)).abs();
        String length = Tidy.metres(way.length());
        List<String> parts = IntStream.range(0, 3)
                .filter(axis -> way.get(axis) != 0)
                .mapToObj(axis -> Axes.name(axis) + " " + Tidy.text(way.get(axis)))
                .toList();
        if (parts.size() < 2) {
            return length;
        }
        double slope = Math.toDegrees(Math.atan2(way.y(), Math.hypot(way.x(), way.z())));
        return length + "  (" + String.join(", ", parts)
                + (way.y() == 0 ? ")" : ", slope " + Tidy.text(Tidy.toStep(slope, 0.1)) + "°)");
    }

    Sketch sketch() {
        Sketch.Builder sketch = Sketch.builder().onTop(true).width(1).opacity(0.8);
        Vec3 corner = from;
        for (int axis : new int[] {0, 2, 1}) {
            Vec3 next = corner.with(axis, to.get(axis));
            sketch.tone(Axes.tone(axis)).line(corner, next);
            corner = next;
        }
        sketch.tone(Tone.TEXT).opacity(1).width(2).line(from, to).marker(from).marker(to);
        return (from.equals(to) ? sketch : sketch.caption(from.lerp(to, 0.5), text())).build();
    }

    /** The pointer may just miss the thing whose corner it means, so the surfaces all round it are looked at too. */
    private static Optional<Vec3> cornerNear(Aim aim, Spot spot, Surroundings surroundings) {
        Stream<Spot> around = IntStream.range(0, LOOKS_AROUND)
                .mapToDouble(look -> 2 * Math.PI * look / LOOKS_AROUND)
                .mapToObj(angle -> surroundings.spotAt(
                        aim.movedBy(CORNER_PIXELS * Math.cos(angle), CORNER_PIXELS * Math.sin(angle))));
        Ray ray = aim.ray();
        ToDoubleFunction<Vec3> pixelsOff = corner ->
                Axes.across(corner.minus(ray.origin()), ray.direction()).length()
                        / aim.camera().metresPerPixel(corner);
        return Stream.concat(Stream.of(spot), around)
                .flatMap(seen -> cornersBeside(seen, aim.camera()))
                .filter(corner -> pixelsOff.applyAsDouble(corner) <= CORNER_PIXELS)
                .min(Comparator.comparingDouble(pixelsOff));
    }

    /** A side view shows a thing's corners at every depth side by side. */
    private static Stream<Vec3> cornersBeside(Spot spot, Camera camera) {
        Vec3 depth = camera.side().isPresent() ? camera.forward().abs().times(PhysicsLimits.MAX_SIZE) : Vec3.ZERO;
        Aabb near = Aabb.around(
                spot.point(),
                Vec3.all(3 * CORNER_PIXELS * camera.metresPerPixel(spot.point()))
                        .plus(depth));
        return spot.on().stream()
                .flatMap(neighbour -> Face.flat(neighbour.placed(), near).stream())
                .flatMap(face -> face.corners().stream())
                .filter(near::contains);
    }
}
