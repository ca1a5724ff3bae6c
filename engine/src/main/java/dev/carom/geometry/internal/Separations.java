package dev.carom.geometry.internal;

import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Plane;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Separation;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Picks the test for a pair of shapes, and runs it in the second one's space. */
public final class Separations {
    private static final Separation NEVER = new Separation(Vec3.ZERO, Vec3.Y, Double.POSITIVE_INFINITY);
    private static final Separation ALWAYS = new Separation(Vec3.ZERO, Vec3.Y, Double.NEGATIVE_INFINITY);

    /** The first reach of the search through a mesh, in metres. It only affects speed. */
    private static final double FIRST_REACH = 0.01;

    private static final ThreadLocal<GjkEpa> SEARCH = ThreadLocal.withInitial(() -> new GjkEpa(1e-11));

    private Separations() {}

    public static Separation between(Shape a, Pose poseA, Shape b, Pose poseB) {
        if (rank(a) > rank(b)) {
            return between(b, poseB, a, poseA).reversed();
        }
        Pose relative = new Pose(
                poseB.toLocal(poseA.position()), poseB.rotation().inverse().times(poseA.rotation()));
        Separation local = NEVER;
        int pieces = a instanceof TriangleMesh mesh ? mesh.triangles().size() : 1;
        for (int piece = 0; piece < pieces; piece++) {
            local = b instanceof TriangleMesh mesh
                    ? againstMesh(a, piece, relative, mesh, local)
                    : closer(local, pair(a, piece, relative, b, 0));
        }
        return new Separation(poseB.toWorld(local.point()), poseB.rotation().rotate(local.normal()), local.gap());
    }

    /** The shape of lower rank is the one that is moved into the other's space. */
    private static int rank(Shape shape) {
        if (shape instanceof Sphere) {
            return 0;
        } else if (shape instanceof Capsule) {
            return 1;
        } else if (shape instanceof TriangleMesh) {
            return 3;
        }
        return shape instanceof Plane || shape instanceof ReverseSphere ? 4 : 2;
    }

    private static Separation closer(Separation known, Separation candidate) {
        return candidate.gap() < known.gap() ? candidate : known;
    }

    /** Widens a box around the piece until no triangle outside it can be closer than the best one found. */
    private static Separation againstMesh(Shape a, int piece, Pose pose, TriangleMesh mesh, Separation known) {
        Aabb bounds = bounds(a, piece, pose);
        IntList near = new IntList();
        Separation best = known;
        double reach = known.gap() < Double.POSITIVE_INFINITY ? Math.max(0, known.gap()) : FIRST_REACH;
        while (Double.isFinite(reach) && !mesh.triangles().isEmpty()) {
            Vec3 min = bounds.grown(reach).min();
            Vec3 max = bounds.grown(reach).max();
            Pieces.overlapping(mesh, min.x(), min.y(), min.z(), max.x(), max.y(), max.z(), near);
            for (int i = 0; i < near.size(); i++) {
                if (gapBetween(bounds, bounds(mesh, near.get(i), Pose.IDENTITY)) <= Math.max(0, best.gap())) {
                    best = closer(best, pair(a, piece, pose, mesh, near.get(i)));
                }
            }
            if (best.gap() <= reach) {
                break;
            }
            reach = Math.min(best.gap(), 4 * reach);
        }
        return best;
    }

    private static double gapBetween(Aabb first, Aabb second) {
        Vec3 apart = first.min().minus(second.max()).max(second.min().minus(first.max()));
        return apart.max(Vec3.ZERO).length();
    }

    private static Aabb bounds(Shape shape, int piece, Pose pose) {
        if (!(shape instanceof TriangleMesh)) {
            return shape.bounds(pose);
        }
        Facets facets = Support.facets(shape);
        Vec3 a = pose.toWorld(facets.corner(piece, 0));
        Vec3 b = pose.toWorld(facets.corner(piece, 1));
        Vec3 c = pose.toWorld(facets.corner(piece, 2));
        return new Aabb(a.min(b).min(c), a.max(b).max(c));
    }

    private static Separation pair(Shape a, int pieceA, Pose pose, Shape b, int pieceB) {
        if (a instanceof Sphere sphere) {
            return ball(pose.position(), sphere.radius(), b, pieceB);
        } else if (a instanceof Capsule capsule) {
            return capsule(capsule, pose, b, pieceB);
        } else if (a instanceof Plane || a instanceof ReverseSphere) {
            return unbounded(a, pose, b);
        } else if (b instanceof Plane) {
            Vec3 down = pose.rotation().inverse().rotate(Vec3.Y.negated());
            return ball(pose.toWorld(Support.point(a, pieceA, down)), 0, b, 0);
        } else if (b instanceof ReverseSphere) {
            return ball(pose.toWorld(farthest(a, pieceA, pose.toLocal(Vec3.ZERO))), 0, b, 0);
        }
        GjkEpa search = SEARCH.get();
        Vec3d normal = new Vec3d();
        Vec3d point = new Vec3d();
        double gap = search.measure(
                new ConvexPiece().set(a, pieceA, pose),
                new ConvexPiece().set(b, pieceB),
                Double.POSITIVE_INFINITY,
                normal);
        search.witness(point);
        return new Separation(point.toVec3(), normal.toVec3(), gap);
    }

    private static Separation ball(Vec3 center, double radius, Shape b, int piece) {
        Proximity near = new Proximity();
        PointDistance.measure(b, piece, center.x(), center.y(), center.z(), near);
        return around(center, radius, near);
    }

    private static Separation capsule(Capsule capsule, Pose pose, Shape b, int piece) {
        Vec3 from = pose.toWorld(Vec3.Y.times(-capsule.halfSegment()));
        Vec3 to = pose.toWorld(Vec3.Y.times(capsule.halfSegment()));
        Proximity near = new Proximity();
        double fraction = SegmentDistance.measure(b, piece, from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), near);
        return around(from.lerp(to, fraction), capsule.radius(), near);
    }

    private static Separation around(Vec3 core, double radius, Proximity near) {
        Vec3 normal = new Vec3(near.nx, near.ny, near.nz);
        return new Separation(core.minus(normal.times(near.distance)), normal, near.distance - radius);
    }

    /** No move parts two endless solids, unless they are planes that face each other. */
    private static Separation unbounded(Shape a, Pose pose, Shape b) {
        boolean facing = pose.rotation().rotate(Vec3.Y).plus(Vec3.Y).length() < 1e-12;
        return a instanceof Plane && b instanceof Plane && facing ? ball(pose.position(), 0, b, 0) : ALWAYS;
    }

    private static Vec3 farthest(Shape shape, int piece, Vec3 from) {
        if (shape instanceof Box) {
            return Support.point(shape, piece, from.negated());
        } else if (shape instanceof Cylinder) {
            boolean onAxis = from.with(1, 0).length() == 0;
            return Support.point(shape, piece, onAxis ? from.negated().with(0, 1) : from.negated());
        }
        List<Vec3> corners = shape instanceof ConvexHull hull
                ? hull.vertices()
                : IntStream.range(0, 3)
                        .mapToObj(corner -> Support.facets(shape).corner(piece, corner))
                        .toList();
        return Collections.max(corners, Comparator.comparingDouble(from::distanceTo));
    }
}
