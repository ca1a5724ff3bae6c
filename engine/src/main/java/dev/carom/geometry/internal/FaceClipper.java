package dev.carom.geometry.internal;

/**
 * Makes a manifold by clipping the two pieces' supporting faces against each other, as seen along the normal. The
 * corners of their overlap are the ends of one's edges within the other, and the other's corners within the first.
 */
public final class FaceClipper {
    private static final double PARALLEL_SINE = 0.05;

    private final SupportFace faceA = new SupportFace();
    private final SupportFace faceB = new SupportFace();
    private final RigidTransform contact = new RigidTransform();
    private final Vec3d point = new Vec3d();
    private final Manifold manifold;

    private double radiusA;
    private double radiusB;
    private double margin;
    private double tolerance;

    /** The share of an edge that is within a face. */
    private double enter;

    private double leave;

    public FaceClipper(Manifold manifold) {
        this.manifold = manifold;
    }

    /**
     * Fills the manifold with the points whose gap is within a margin, for the pair that {@code distance} has just measured.
     *
     * @param newTolerance the length below which two points are one
     */
    public void clip(
            ConvexPiece a, ConvexPiece b, PieceDistance distance, double gap, double newMargin, double newTolerance) {
        manifold.count = 0;
        manifold.normal.set(distance.normal);
        radiusA = a.radius;
        radiusB = b.radius;
        margin = newMargin;
        tolerance = newTolerance;
        if (a.core != ConvexPiece.Core.POINT
                && b.core != ConvexPiece.Core.POINT
                && b.core != ConvexPiece.Core.REVERSE_SPHERE
                && !areCrossedSegments(a, b)) {
            contact.position.set(a.transform.position);
            contact.y.cross(contact.z.set(distance.normal), contact.x.perpendicular(distance.normal));
            faceA.find(a, contact, -1);
            clipFaces(b);
        }
        if (manifold.count == 0
                || (manifold.gaps[manifold.deepest()] > gap + tolerance
                        && (gap < 0 || a.core != ConvexPiece.Core.BOX || b.core != ConvexPiece.Core.BOX))) {
            manifold.add(distance.pointOnB(a, b), gap);
        }
        manifold.reduce(tolerance);
    }

    private static boolean areCrossedSegments(ConvexPiece a, ConvexPiece b) {
        return a.core == ConvexPiece.Core.SEGMENT
                && b.core == ConvexPiece.Core.SEGMENT
                && Math.abs(a.transform.y.dot(b.transform.y)) < 1 - 10 * PARALLEL_SINE * PARALLEL_SINE;
    }

    private void clipFaces(ConvexPiece b) {
        if (b.core == ConvexPiece.Core.PLANE) {
            double height = contact.z.dotDifference(b.transform.position, contact.position);
            for (int index = 0; index < faceA.count; index++) {
                emit(faceA.corners[index].x, faceA.corners[index].y, faceA.corners[index].z, height);
            }
            return;
        }
        faceB.find(b, contact, 1);
        if (faceA.count > 2 && (faceB.count <= 2 || faceA.discRadius > faceB.discRadius)) {
            clipAgainst(faceB, faceA, false);
        } else if (faceB.count > 2) {
            clipAgainst(faceA, faceB, true);
        } else if (faceA.count == 2 && faceB.count == 2) {
            overlapEdges();
        }
    }

    private void clipAgainst(SupportFace incident, SupportFace reference, boolean isIncidentA) {
        boolean isCut = false;
        for (int index = 0; index < (incident.count == 2 ? 1 : incident.count); index++) {
            Vec3d from = incident.corners[index];
            Vec3d to = incident.corners[index + 1 == incident.count ? 0 : index + 1];
            if (cut(from, to, reference, tolerance)) {
                emitOnEdge(from, to, enter, reference, isIncidentA);
                if (leave < 1 || incident.count == 2) {
                    emitOnEdge(from, to, leave, reference, isIncidentA);
                }
            }
            isCut |= enter > 0 || leave < 1;
        }
        for (int index = 0; isCut && incident.count > 2 && index < reference.count; index++) {
            Vec3d corner = reference.corners[index];
            if (cut(corner, corner, incident, -tolerance)) {
                emitOnEdge(corner, corner, 0, incident, !isIncidentA);
            }
        }
    }

    /** Finds the part of an edge that is within a face grown by some length (Liang and Barsky), and tells if there is one. */
    private boolean cut(Vec3d from, Vec3d to, SupportFace face, double grownBy) {
        enter = 0;
        leave = 1;
        if (face.discRadius > 0) {
            return cutByDisc(from, to, face, grownBy);
        }
        double winding = face.normal.z < 0 ? -1 : 1;
        Vec3d start = face.corners[face.count - 1];
        for (int index = 0; index < face.count; index++) {
            Vec3d end = face.corners[index];
            double inX = winding * (start.y - end.y);
            double inY = winding * (end.x - start.x);
            double slack = grownBy * (Math.abs(inX) + Math.abs(inY));
            double atFrom = inX * (from.x - start.x) + inY * (from.y - start.y);
            double atTo = inX * (to.x - start.x) + inY * (to.y - start.y);
            if (atFrom < -slack) {
                if (atTo < -slack) {
                    leave = -1;
                    return false;
                }
                double share = atTo > 0 ? atFrom / (atFrom - atTo) : 1;
                enter = share > enter ? share : enter;
            } else if (atTo < -slack) {
                double share = atFrom > 0 ? atFrom / (atFrom - atTo) : 0;
                leave = share < leave ? share : leave;
            }
            start = end;
        }
        return enter <= leave;
    }

    private boolean cutByDisc(Vec3d from, Vec3d to, SupportFace disc, double grownBy) {
        double x = from.x - disc.center.x;
        double y = from.y - disc.center.y;
        double dx = to.x - from.x;
        double dy = to.y - from.y;
        double radius = disc.discRadius + grownBy;
        double outside = x * x + y * y - radius * radius;
        double squared = dx * dx + dy * dy;
        double closing = -(x * dx + y * dy);
        double discriminant = closing * closing - squared * outside;
        if (squared == 0 || discriminant < 0) {
            leave = outside <= 0 ? 1 : -1;
        } else {
            enter = Math.max(0, (closing - Math.sqrt(discriminant)) / squared);
            leave = Math.min(1, (closing + Math.sqrt(discriminant)) / squared);
        }
        return enter <= leave;
    }

    private void emitOnEdge(Vec3d from, Vec3d to, double share, SupportFace other, boolean isEdgeOfA) {
        double x = from.x + (to.x - from.x) * share;
        double y = from.y + (to.y - from.y) * share;
        double z = from.z + (to.z - from.z) * share;
        double height = other.heightAt(x, y);
        emit(x, y, isEdgeOfA ? z : height, isEdgeOfA ? height : z);
    }

    /** Two edges touch along a stretch only if they are parallel. */
    private void overlapEdges() {
        Vec3d a0 = faceA.corners[0];
        Vec3d a1 = faceA.corners[1];
        Vec3d b0 = faceB.corners[0];
        Vec3d b1 = faceB.corners[1];
        double ax = a1.x - a0.x;
        double ay = a1.y - a0.y;
        double bx = b1.x - b0.x;
        double by = b1.y - b0.y;
        double along = ax * bx + ay * by;
        if (Math.abs(ax * by - ay * bx) >= PARALLEL_SINE * Math.abs(along)) {
            return;
        }
        double squared = bx * bx + by * by;
        double start = ((a0.x - b0.x) * bx + (a0.y - b0.y) * by) / squared;
        double end = start + along / squared;
        double low = Math.max(0, Math.min(start, end));
        double high = Math.min(1, Math.max(start, end));
        for (int side = 0; side < 2 && low <= high; side++) {
            double onB = side == 0 ? low : high;
            emit(
                    b0.x + bx * onB,
                    b0.y + by * onB,
                    a0.z + (a1.z - a0.z) * (onB - start) / (end - start),
                    b0.z + (b1.z - b0.z) * onB);
        }
    }

    private void emit(double x, double y, double heightA, double heightB) {
        double gap = heightA - heightB - radiusA - radiusB;
        if (gap <= margin) {
            manifold.add(contact.toWorld(point.set(x, y, heightB + radiusB), point), gap);
        }
    }
}
