package dev.carom.scene.internal.check;

import dev.carom.geometry.Box;
import dev.carom.geometry.Hit;
import dev.carom.math.Aabb;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds pieces of ground that are nearly flush. It casts short rays just beyond the upper edges of static boxes and hulls.
 */
final class SeamCheck {
    private static final String CRACK = "crack";
    private static final String LIP = "lip";

    /** Metres. A smaller step or gap is rounding error, and a larger one is probably intended. */
    private static final double SMALLEST_FLAW = 0.002;

    private static final double HIGHEST_LIP = 0.03;
    private static final double WIDEST_CRACK = 0.03;

    /** Metres. A smaller face is the top of a wall or a prop, and a thinner piece is a mat that lies on the ground. */
    private static final double MIN_GROUND_SIZE = 0.9;

    private static final double MIN_THICKNESS = 0.04;

    /** The cosine of about one degree. */
    private static final double PARALLEL = 0.9998;

    private static final double[] PLACES_ON_EDGE = {0.5, 0.2, 0.8};

    private final SceneColliderIndex obstacles;
    private final Findings findings;
    private final Set<List<Integer>> reported = new HashSet<>();

    SeamCheck(SceneColliderIndex obstacles, Findings findings) {
        this.obstacles = obstacles;
        this.findings = findings;
    }

    void run() {
        findings.search(CRACK, obstacles.all(), collider -> {
            List<SceneCollider> neighbours = collider.type() == BodyType.STATIC ? neighboursOf(collider) : List.of();
            for (ShapeEdges.Edge edge : neighbours.isEmpty()
                    ? List.<ShapeEdges.Edge>of()
                    : ShapeEdges.upperEdges(collider.shape(), collider.pose())) {
                if (edge.width() >= MIN_GROUND_SIZE && edge.from().distanceTo(edge.to()) >= MIN_GROUND_SIZE) {
                    for (double place : PLACES_ON_EDGE) {
                        Vec3 rim = edge.from().lerp(edge.to(), place);
                        neighbours.forEach(other -> probe(collider, other, edge, rim));
                    }
                }
            }
        });
    }

    private List<SceneCollider> neighboursOf(SceneCollider collider) {
        return obstacles.near(collider.bounds().grown(WIDEST_CRACK)).stream()
                .filter(other -> other.type() != BodyType.KINEMATIC
                        && other.entry().id() != collider.entry().id()
                        && (other.filter().layer() & collider.filter().layer()) != 0
                        && !isLevelAndTouching(collider.bounds(), other))
                .toList();
    }

    /** Early out for the common case: an adjacent axis-aligned box whose top is at the same height. */
    private static boolean isLevelAndTouching(Aabb bounds, SceneCollider other) {
        return other.shape() instanceof Box
                && other.pose().rotation().equals(Quat.IDENTITY)
                && Math.abs(other.bounds().max().y() - bounds.max().y()) < SMALLEST_FLAW / 2
                && other.bounds().overlaps(bounds.grown(SMALLEST_FLAW / 2));
    }

    private void probe(SceneCollider collider, SceneCollider other, ShapeEdges.Edge edge, Vec3 rim) {
        Vec3 beyond = rim.plus(edge.outward().times(WIDEST_CRACK));
        if (!other.bounds().grown(HIGHEST_LIP).contains(beyond)) {
            return;
        }
        Vec3 down = edge.normal().negated();
        Vec3 above = beyond.plus(edge.normal().times(HIGHEST_LIP));
        Optional<Hit> ground = other.cast(above, down, 2 * HIGHEST_LIP, 0)
                .filter(hit -> hit.distance() > 0 && hit.normal().dot(edge.normal()) > PARALLEL);
        if (ground.isEmpty() || !isOpen(edge, rim, above, ground.get())) {
            return;
        }
        double drop = ground.get().distance() - HIGHEST_LIP;
        Vec3 lowerRim = rim.plus(down.times(Math.max(0, drop)));
        double gap = other.distanceTo(lowerRim);
        if (gap > SMALLEST_FLAW
                && obstacles.isClear(
                        lowerRim.plus(edge.outward().times(gap / 2)).plus(down.times(HIGHEST_LIP)), gap / 4)) {
            report(
                    CRACK,
                    collider,
                    other,
                    rim,
                    "There is a crack of " + Findings.length(gap) + " between " + collider.quoted() + " and "
                            + other.quoted());
        } else if (Math.abs(drop) > SMALLEST_FLAW && isStep(collider, other, edge, rim, drop)) {
            report(
                    LIP,
                    collider,
                    other,
                    rim,
                    collider.quoted() + " stands " + Findings.length(drop) + " higher than " + other.quoted()
                            + " beside it");
        }
    }

    /** Tells whether the seam is exposed: nothing covers it, and the ray hit the topmost ground. */
    private boolean isOpen(ShapeEdges.Edge edge, Vec3 rim, Vec3 above, Hit ground) {
        return obstacles.isClear(rim.plus(edge.normal().times(4 * HIGHEST_LIP)), 2.5 * HIGHEST_LIP)
                && obstacles
                        .cast(above, edge.normal().negated(), ground.distance(), 0)
                        .filter(first -> first.distance() < ground.distance() - SMALLEST_FLAW / 2)
                        .isEmpty();
    }

    /** The higher piece reports a lip, unless it is a mat or the lower ground is a mere ledge. */
    private static boolean isStep(
            SceneCollider collider, SceneCollider other, ShapeEdges.Edge edge, Vec3 rim, double drop) {
        Vec3 inside = rim.minus(edge.outward().times(WIDEST_CRACK))
                .minus(edge.normal().times(MIN_THICKNESS));
        Vec3 farther = rim.plus(edge.outward().times(MIN_GROUND_SIZE / 2))
                .minus(edge.normal().times(drop));
        return drop > 0 && collider.distanceTo(inside) <= 0 && Math.abs(other.distanceTo(farther)) < HIGHEST_LIP / 2;
    }

    private void report(String code, SceneCollider collider, SceneCollider other, Vec3 where, String flaw) {
        int first = collider.entry().id();
        int second = other.entry().id();
        if (reported.add(List.of(Math.min(first, second), Math.max(first, second)))) {
            findings.add(
                    code,
                    where,
                    flaw + ", where moving bodies will catch. Make them flush.",
                    collider.entry(),
                    other.entry());
        }
    }
}
