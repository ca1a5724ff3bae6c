package dev.carom.views.internal.tools.snap;

import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * A short move that makes something meet a neighbour's face, or lie level with it.
 *
 * @param distance along the direction that was asked about
 */
public record FaceSnap(double distance, Neighbour neighbour, SnapFace face) {
    /** A face that is met at a flatter angle than this cosine would attract from too far along the way. */
    private static final double GLANCING = 0.5;

    /** Finds the shortest such move along a unit direction, either way, if there is one within reach. */
    public static Optional<FaceSnap> find(
            List<WorldShape> moving, Vec3 direction, double reach, NearbyColliders nearby) {
        Aabb near = WorldShape.boundsOf(moving).grown(reach);
        Map<Vec3, Double> reaches = new HashMap<>();
        ToDoubleFunction<Vec3> reachOf = way -> reaches.computeIfAbsent(way, key -> WorldShape.reachOf(moving, key));
        List<FaceSnap> found = new ArrayList<>();
        for (Neighbour neighbour : nearby.near(near)) {
            boolean isTwoSided = neighbour.placed().shape() instanceof TriangleMesh;
            for (SnapFace face : SnapFace.of(neighbour.placed(), near, direction)) {
                double rate = face.normal().dot(direction);
                if (Math.abs(rate) < GLANCING) {
                    continue;
                }
                double level = face.point().dot(face.normal());
                found.add(new FaceSnap(
                        (level + reachOf.applyAsDouble(face.normal().negated())) / rate, neighbour, face));
                if (isTwoSided || Axes.areParallel(face.normal(), direction)) {
                    found.add(new FaceSnap((level - reachOf.applyAsDouble(face.normal())) / rate, neighbour, face));
                }
            }
        }
        return found.stream()
                .filter(flush -> Math.abs(flush.distance) <= reach)
                .min(Comparator.comparingDouble(flush -> Math.abs(flush.distance)));
    }
}
