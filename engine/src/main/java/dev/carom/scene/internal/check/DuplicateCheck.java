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

/** Finds colliders that are there twice, as a paste that was never moved leaves them. */
final class DuplicateCheck {
    private static final String CODE = "duplicate-collider";

    /** Metres by which twins may differ. */
    private static final double TOLERANCE = 1e-3;

    private final PartIndex fixed;
    private final Findings findings;

    DuplicateCheck(List<Part> parts, Findings findings) {
        fixed = new PartIndex(parts.stream().filter(part -> !part.isDynamic()).toList());
        this.findings = findings;
    }

    void run() {
        findings.search(CODE, fixed.all(), part -> {
            Vec3 centre = part.bounds().isFinite()
                    ? part.bounds().center()
                    : part.pose().position();
            fixed.near(centre, TOLERANCE).stream()
                    .filter(first -> first.entry().id() < part.entry().id()
                            && actAlike(first, part)
                            && fillSameSpace(first, part))
                    .findFirst()
                    .ifPresent(first -> findings.add(
                            CODE,
                            centre,
                            part.quoted() + " has the shape and the place of " + first.quoted()
                                    + ", so every contact counts twice.",
                            part.entry(),
                            first.entry()));
        });
    }

    private static boolean actAlike(Part a, Part b) {
        return a.isTrigger() == b.isTrigger()
                && (a.filter().layer() & b.filter().layer()) != 0
                && (a.filter().mask() & b.filter().mask()) != 0
                && (a.type() == BodyType.KINEMATIC) == (b.type() == BodyType.KINEMATIC)
                && a.entry().find(KinematicPath.class).equals(b.entry().find(KinematicPath.class));
    }

    private static boolean fillSameSpace(Part a, Part b) {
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

    private static List<Vec3> cornersOf(Part box) {
        return Outline.corners(box.shape().bounds(Pose.IDENTITY)).stream()
                .map(box.pose()::toWorld)
                .toList();
    }

    private static double alignment(Part a, Part b, Vec3 axis) {
        return a.pose().rotation().rotate(axis).dot(b.pose().rotation().rotate(axis));
    }

    private static boolean isParallel(double cosine) {
        return cosine > 1 - TOLERANCE * TOLERANCE;
    }
}
