package dev.carom.views.internal.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.geometry.Geometry;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.tools.snap.NearbyColliders;
import dev.carom.views.internal.tools.snap.Neighbour;
import dev.carom.views.internal.tools.snap.NumericInput;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.tools.snap.Snapping;
import dev.carom.views.internal.tools.snap.WorldShape;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.camera.Pixel;
import dev.carom.views.internal.viewport.camera.Ray;
import dev.carom.views.internal.viewport.pick.Pick;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Static entries as the tools see them, and a pointer to aim at them, with no window. */
public final class ToolFixture {
    /** About three centimetres to a pixel at the origin. */
    public static final Camera CAMERA = Camera.DEFAULT;

    public static final Snapping HALF_METRES = new Snapping(true, 0.5, 15, true);

    /** Its top is at height 0. */
    public static final SceneEntry FLOOR = box("floor", new Vec3(0, -0.5, 0), new Vec3(20, 0.5, 20));

    private ToolFixture() {}

    public static SceneEntry box(String name, Vec3 centre, Vec3 half) {
        return solid(name, centre, new PhysicsBox(half));
    }

    public static SceneEntry solid(String name, Vec3 centre, Record shape) {
        return SceneEntry.of(name, LocalTransform.at(centre), shape, new PhysicsStaticTag());
    }

    public static SceneEntry turned(SceneEntry entry, Quat rotation) {
        return entry.update(LocalTransform.class, at -> at.withRotation(rotation));
    }

    public static NearbyColliders of(SceneEntry... entries) {
        List<Neighbour> neighbours = IntStream.range(0, entries.length)
                .mapToObj(index -> Neighbour.of(
                        ColliderId.ofStatic(index),
                        new WorldShape(entries[index].shape().orElseThrow(), entries[index].colliderPose())))
                .toList();
        return new NearbyColliders(
                neighbours,
                Set.of(),
                (ray, allowed) -> neighbours.stream()
                        .flatMap(neighbour -> pick(neighbour, ray).stream())
                        .min(Comparator.comparingDouble(Pick::distance)),
                id -> entries[id.staticId()].name());
    }

    /** Points at where a point of the world is drawn, snapping to half metres, 15° and faces. */
    public static PointerState at(Vec3 point) {
        return at(CAMERA, point, HALF_METRES);
    }

    public static PointerState at(Camera camera, Vec3 point, Snapping snapping) {
        Pixel pixel = camera.project(point).orElseThrow();
        return new PointerState(camera, pixel.x(), pixel.y(), snapping, false);
    }

    public static PointerState typing(PointerState pointer, String... numbers) {
        return pointer.with(new NumericInput(List.of(numbers)));
    }

    public static PointerState withShift(PointerState pointer) {
        return new PointerState(pointer.camera(), pointer.x(), pointer.y(), pointer.snapping(), true);
    }

    public static void assertNear(Vec3 actual, Vec3 expected) {
        assertThat(actual.distanceTo(expected))
                .as("from %s to %s", actual, expected)
                .isLessThan(1e-6);
    }

    private static Optional<Pick> pick(Neighbour neighbour, Ray ray) {
        WorldShape placed = neighbour.placed();
        return Geometry.raycast(placed.shape(), placed.pose(), ray.origin(), ray.direction(), Double.POSITIVE_INFINITY)
                .map(hit -> new Pick(neighbour.id(), hit.point(), hit.normal(), hit.distance()));
    }
}
