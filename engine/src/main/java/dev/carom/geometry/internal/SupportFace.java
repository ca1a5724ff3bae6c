package dev.carom.geometry.internal;

/**
 * The face, edge or point of a piece's core that best faces a direction, in the coordinates of a contact: x and y across
 * the normal, and z along it.
 */
final class SupportFace {
    /** The cosine below which a face is seen edge on, and only its leading edge counts. */
    private static final double EDGE_ON = 0.25;

    /** The sine of the tilt from which a cylinder's rim is sampled from its lowest point, and not on its own axes. */
    private static final double TILTED = 0.02;

    /** The cosine from which a cap looks round enough to be clipped against as a circle. */
    private static final double ROUND = 0.99;

    private static final double[] COSINES = {
        1, Math.sqrt(0.5), 0, -Math.sqrt(0.5), -1, -Math.sqrt(0.5), 0, Math.sqrt(0.5)
    };

    /** Counter-clockwise about the normal. */
    final Vec3d[] corners = Vec3d.array(HullTopology.MAX_CORNERS);

    int count;
    final Vec3d normal = new Vec3d();

    /** Above 0 for a cylinder's cap, whose corners only sample its rim. */
    double discRadius;

    final Vec3d center = new Vec3d();

    private final RigidTransform local = new RigidTransform();
    private final Vec3d toward = new Vec3d();

    /** Returns the cosine of so many eighths of a turn. */
    static double cosine(int eighths) {
        return COSINES[eighths & 7];
    }

    /** Finds the face toward the contact's z axis times a sign. */
    void find(ConvexPiece piece, RigidTransform contact, double sign) {
        piece.transform.unrotate(contact.z, toward).scale(sign);
        discRadius = 0;
        switch (piece.core) {
            case BOX -> box(piece.half);
            case CYLINDER -> cylinder(piece.half.x, piece.half.y);
            case HULL -> {
                Facets facets = piece.facets();
                int triangle = facets.topology().supportTriangle(toward.x, toward.y, toward.z);
                int[] polygon = facets.topology().polygons[triangle];
                polygon(facets, triangle, polygon, 0, polygon.length);
            }
            case TRIANGLE -> polygon(piece.facets(), piece.piece, piece.facets().corners, 3 * piece.piece, 3);
            default -> {
                count = piece.half.y > 0 ? 2 : 1;
                corners[0].set(0, piece.half.y, 0);
                corners[1].set(0, -piece.half.y, 0);
            }
        }
        contact.toLocal(piece.transform.position, local.position);
        contact.unrotate(piece.transform.x, local.x);
        contact.unrotate(piece.transform.y, local.y);
        contact.unrotate(piece.transform.z, local.z);
        for (int corner = 0; corner < count; corner++) {
            local.toWorld(corners[corner], corners[corner]);
        }
        local.rotate(normal, normal);
        if (discRadius > 0) {
            local.toWorld(center, center);
        }
    }

    private void box(Vec3d half) {
        double x = Math.abs(toward.x);
        double y = Math.abs(toward.y);
        double z = Math.abs(toward.z);
        int axis = y >= x && y >= z ? 1 : x >= z ? 0 : 2;
        double side = toward.get(axis) < 0 ? -1 : 1;
        count = 4;
        normal.set(axis == 0 ? side : 0, axis == 1 ? side : 0, axis == 2 ? side : 0);
        for (int corner = 0; corner < 4; corner++) {
            double u = corner == 0 || corner == 3 ? 1 : -1;
            double v = corner < 2 ? side : -side;
            switch (axis) {
                case 0 -> corners[corner].set(side * half.x, u * half.y, v * half.z);
                case 1 -> corners[corner].set(v * half.x, side * half.y, u * half.z);
                default -> corners[corner].set(u * half.x, v * half.y, side * half.z);
            }
        }
    }

    private void cylinder(double radius, double halfHeight) {
        double across = Math.sqrt(toward.x * toward.x + toward.z * toward.z);
        double x = across > TILTED ? radius * toward.x / across : radius;
        double z = across > TILTED ? radius * toward.z / across : 0;
        if (across > Math.abs(toward.y)) {
            count = 2;
            corners[0].set(x, halfHeight, z);
            corners[1].set(x, -halfHeight, z);
            return;
        }
        double side = toward.y < 0 ? -1 : 1;
        count = 8;
        normal.set(0, side, 0);
        center.set(0, side * halfHeight, 0);
        discRadius = Math.abs(toward.y) > ROUND ? radius : 0;
        for (int corner = 0; corner < 8; corner++) {
            double cosine = cosine(corner);
            double sine = side * cosine(corner + 6);
            corners[corner].set(x * cosine + z * sine, center.y, z * cosine - x * sine);
        }
    }

    private void polygon(Facets facets, int triangle, int[] offsets, int first, int length) {
        count = length;
        normal.load(facets.normals, 3 * triangle);
        int leading = 0;
        for (int corner = 0; corner < count; corner++) {
            leading =
                    corners[corner].load(facets.points, offsets[first + corner]).dot(toward)
                                    > corners[leading].dot(toward)
                            ? corner
                            : leading;
        }
        if (count > 2 && Math.abs(normal.dot(toward)) < EDGE_ON) {
            Vec3d before = corners[(leading + count - 1) % count];
            Vec3d after = corners[(leading + 1) % count];
            center.set(slope(corners[leading], before) > slope(corners[leading], after) ? before : after);
            corners[0].set(corners[leading]);
            corners[1].set(center);
            count = 2;
        }
    }

    private double slope(Vec3d from, Vec3d to) {
        return toward.dotDifference(to, from) / Math.sqrt(from.squaredDistance(to));
    }

    /** Returns the height of a face's plane at a point. */
    double heightAt(double x, double y) {
        return corners[0].z - (normal.x * (x - corners[0].x) + normal.y * (y - corners[0].y)) / normal.z;
    }
}
