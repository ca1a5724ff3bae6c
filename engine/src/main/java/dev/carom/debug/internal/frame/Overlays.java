package dev.carom.debug.internal.frame;

import dev.carom.geometry.Shape;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.stream.internal.TickOutput;
import java.util.List;
import java.util.Optional;

/**
 * What is drawn over the colliders.
 *
 * @param casts the most recent, oldest first
 * @param navMesh the same instance until it is rebuilt
 * @param ghosts where the future that an edit replaced, or a second source, has the bodies in this tick; only those that are elsewhere
 * @param output what the game drew, logged, plotted, marked and queried
 */
public record Overlays(
        List<Cast> casts,
        Optional<TriangleMesh> navMesh,
        List<List<Vec3>> navPaths,
        List<Trail> trails,
        List<Ghost> ghosts,
        Optional<Difference> firstDifference,
        TickOutput output) {

    public static final Overlays NONE = new Overlays(
            List.of(), Optional.empty(), List.of(), List.of(), List.of(), Optional.empty(), TickOutput.NONE);

    /** A line cast, which has radius 0, or a sphere cast. */
    public record Cast(Vec3 from, Vec3 to, double radius, Optional<Vec3> hit) {}

    /** The path that a body took, or would have taken in a replaced future. */
    public record Trail(ColliderId id, List<Vec3> points, boolean ghost) {}

    /** A body of a replaced future or of a second source. */
    public record Ghost(ColliderId id, Shape shape, Pose pose) {}
}
