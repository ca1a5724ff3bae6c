package dev.carom.scene.internal.check;

import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Plane;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.KinematicPath;
import java.util.List;

/** Finds coincident colliders, such as a pasted copy that was never moved. */
final class DuplicateCheck {
    private static final String CODE = "duplicate-collider";

    /** Metres by which duplicates may differ. */
    private static final double TOLERANCE = 1e-3;

    private final SceneColliderIndex fixed;
    private final Findings findings;

    DuplicateCheck(List<SceneCollider> colliders, Findings findings) {
        fixed = new SceneColliderIndex(
                colliders.stream().filter(collider -> !collider.isDynamic()).toList());
        this.findings = findings;
    }

    void run() {
        findings.search(CODE, fixed.all(), collider -> {
            Vec3 centre = collider.bounds().isFinite()
                    ? collider.bounds().center()
                    : collider.pose().position();
            fixed.near(centre, TOLERANCE).stream()
                    .filter(first -> first.entry().id() < collider.entry().id()
                            && haveSameRole(first, collider)
                            && coincide(first, collider))
                    .findFirst()
                    .ifPresent(first -> findings.add(
                            CODE,
                            centre,
                            collider.quoted() + " has the shape and the place of " + first.quoted()
                                    + ", so every contact counts twice.",
                            collider.entry(),
                            first.entry()));
        });
    }

    private static boolean haveSameRole(SceneCollider a, SceneCollider b) {
        return a.isTrigger() == b.isTrigger()
                && (a.filter().layer() & b.filter().layer()) != 0
                && (a.filter().mask() & b.filter().mask()) != 0
                && (a.type() == BodyType.KINEMATIC) == (b.type() == BodyType.KINEMATIC)
                && a.entry().find(KinematicPath.class).equals(b.entry().find(KinematicPath.class));
    }

    private static boolean coincide(SceneCollider a, SceneCollider b) {
        if (a.pose().position().distanceTo(b.pose().position()) > TOLERANCE) {
            return false;
        }
        if (a.shape() instanceof Box && b.shape() instanceof Box) {
            List<Vec3> corners = cornersOf(b);
            return cornersOf(a).stream()
                    .allMatch(corner -> corners.stream().anyMatch(other -> other.distanceTo(corner) <= TOLERANCE));
        }
        if (!a.shape().equals(b.shape())) {
            return false;
        }
        if (a.shape() instanceof Sphere || a.shape() instanceof ReverseSphere) {
            return true;
        }
        double upright = alignment(a, b, Vec3.Y);
        if (a.shape() instanceof Capsule || a.shape() instanceof Cylinder) {
            return isParallel(Math.abs(upright));
        }
        return isParallel(upright) && (a.shape() instanceof Plane || isParallel(alignment(a, b, Vec3.X)));
    }

    private static List<Vec3> cornersOf(SceneCollider box) {
        return ShapeEdges.corners(box.shape().bounds(Pose.IDENTITY)).stream()
                .map(box.pose()::toWorld)
                .toList();
    }

    private static double alignment(SceneCollider a, SceneCollider b, Vec3 axis) {
        return a.pose().rotation().rotate(axis).dot(b.pose().rotation().rotate(axis));
    }

    private static boolean isParallel(double cosine) {
        return cosine > 1 - TOLERANCE * TOLERANCE;
    }
}
