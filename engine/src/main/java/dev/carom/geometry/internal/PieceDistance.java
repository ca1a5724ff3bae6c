package dev.carom.geometry.internal;

/** The gap between two placed pieces, by the quickest test for their forms. One thread uses it, and it allocates nothing. */
public final class PieceDistance {
    /** From b toward a. */
    public final Vec3d normal = new Vec3d();

    private enum Witness {
        KNOWN,
        SEARCHED,
        UNKNOWN
    }

    private final GjkEpa search = new GjkEpa(1e-6);
    private final BoxSat boxes = new BoxSat();
    private final Proximity near = new Proximity();
    private final Vec3d point = new Vec3d();
    private final Vec3d other = new Vec3d();
    private Witness witness = Witness.KNOWN;
    private double cores;

    /**
     * Returns the gap along a plane that parts the two, or minus the depth of their overlap. The first is bounded. Past the
     * limit, and between the corners of two boxes, the true distance may be greater.
     */
    public double measure(ConvexPiece a, ConvexPiece b, double limit) {
        witness = Witness.KNOWN;
        if (a.core == ConvexPiece.Core.BOX && b.core == ConvexPiece.Core.BOX) {
            witness = Witness.UNKNOWN;
            return boxes.measure(a, b, limit, normal);
        } else if (a.core == ConvexPiece.Core.POINT) {
            return fromCore(a, b, point.set(a.transform.position));
        } else if (b.core == ConvexPiece.Core.POINT) {
            double gap = a.distanceTo(b.transform.position, near, normal) - b.radius;
            point.set(b.transform.position).add(normal.scale(-1), b.radius);
            return gap;
        } else if (a.core == ConvexPiece.Core.SEGMENT && b.core == ConvexPiece.Core.SEGMENT && betweenSegments(a, b)) {
            return cores - a.radius - b.radius;
        } else if (b.core == ConvexPiece.Core.PLANE) {
            return fromCore(a, b, a.support(b.transform.y, -1, point));
        } else if (b.core == ConvexPiece.Core.REVERSE_SPHERE) {
            return fromCore(a, b, farthest(a, b.transform.position));
        }
        double gap = b.core == ConvexPiece.Core.SEGMENT ? Double.NaN : overFace(a, b, limit);
        if (!Double.isNaN(gap)) {
            return gap;
        }
        witness = Witness.SEARCHED;
        return search.measure(a, b, limit + a.radius + b.radius, normal) - a.radius - b.radius;
    }

    /** Finds the nearest points of two capsules' segments, as in Ericson's Real-Time Collision Detection. Fails if they cross. */
    private boolean betweenSegments(ConvexPiece a, ConvexPiece b) {
        Vec3d alongA = a.transform.y;
        Vec3d alongB = b.transform.y;
        double cosine = alongA.dot(alongB);
        double fromA = alongA.dotDifference(b.transform.position, a.transform.position);
        double fromB = alongB.dotDifference(a.transform.position, b.transform.position);
        double squaredSine = 1 - cosine * cosine;
        double onA = squaredSine > 1e-12 ? within((fromA + cosine * fromB) / squaredSine, a.half.y) : 0;
        double onB = within(fromB + cosine * onA, b.half.y);
        onA = within(fromA + cosine * onB, a.half.y);
        point.set(b.transform.position).add(alongB, onB);
        cores = normal.difference(a.transform.position, point).add(alongA, onA).length();
        if (cores < 1e-9) {
            return false;
        }
        point.add(normal.scale(1 / cores), b.radius);
        return true;
    }

    private static double within(double value, double half) {
        return value > half ? half : value < -half ? -half : value;
    }

    private double fromCore(ConvexPiece a, ConvexPiece b, Vec3d core) {
        double distance = b.distanceTo(core, near, normal);
        point.set(core).add(normal, -distance);
        return distance - a.radius;
    }

    private Vec3d farthest(ConvexPiece a, Vec3d from) {
        if (a.core == ConvexPiece.Core.CYLINDER || a.core == ConvexPiece.Core.BOX) {
            return a.support(normal.difference(a.transform.position, from), 1, point);
        }
        a.corner(0, point);
        for (int corner = 1; corner < a.cornerCount(); corner++) {
            if (a.corner(corner, other).squaredDistance(from) > point.squaredDistance(from)) {
                point.set(other);
            }
        }
        return point;
    }

    /** The usual case needs no search: a's lowest point is over the same face of b as its centre. Otherwise returns NaN. */
    private double overFace(ConvexPiece a, ConvexPiece b, double limit) {
        double height = b.distanceTo(a.center(point), near, normal);
        boolean isOverFace = near.onFace;
        double level = normal.dot(point) - height;
        double distance = normal.dot(a.support(normal, -1, point)) - level;
        if (height > 0 && distance - a.radius > limit) {
            return distance - a.radius;
        }
        if (!isOverFace || height <= 0) {
            return Double.NaN;
        }
        b.distanceTo(point, near, other);
        if (!near.onFace
                || Math.abs(other.dot(normal)) < 1 - 1e-12
                || (other.dot(normal) < 0 && b.core != ConvexPiece.Core.TRIANGLE)) {
            return Double.NaN;
        }
        point.add(normal, -distance);
        return distance - a.radius;
    }

    /** Returns the point of b's surface that is nearest to a, or deepest in it, for the pair that was measured last. */
    public Vec3d pointOnB(ConvexPiece a, ConvexPiece b) {
        if (witness == Witness.UNKNOWN) {
            search.measure(a, b, Double.POSITIVE_INFINITY, other);
        }
        if (witness != Witness.KNOWN) {
            search.witness(point);
            point.add(normal, b.radius);
        }
        witness = Witness.KNOWN;
        return point;
    }
}
