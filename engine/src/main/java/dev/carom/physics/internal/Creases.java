package dev.carom.physics.internal;

import dev.carom.geometry.TriangleMesh;
import dev.carom.geometry.internal.PointDistance;
import dev.carom.geometry.internal.Proximity;

/** Looks closer where pieces meet at a shallow angle, as at the foot of a ramp or all along a faceted curve. */
final class Creases {
    /** In radii: how far from the edge the face beside it is looked for. More would look past narrow faces. */
    private static final double BESIDE = 0.1;

    /** The cosine of the least angle between two normals that makes a crease. Below it a loss is too small to see. */
    private static final double ALIGNED = 1 - 1e-5;

    private final Proximity near = new Proximity();
    private final double[] local = new double[3];
    private final double[] normal = new double[3];

    /** Tells whether a face that is struck near another contact's plane goes on to rise out of it, as a ramp does. */
    boolean risesOut(ContactList manifold, int contact, int plane, double tolerance) {
        if (manifold.has(contact, ContactList.ON_EDGE)) {
            return false;
        }
        double cosine = manifold.along(
                plane,
                manifold.number(contact, ContactList.NORMAL),
                manifold.number(contact, ContactList.NORMAL + 1),
                manifold.number(contact, ContactList.NORMAL + 2));
        if (cosine <= 0 || cosine >= ALIGNED || manifold.solids[plane].isMoving) {
            return false;
        }
        // Uphill on the face is m − n·cos, which gains sin² of height above the plane for each unit.
        double height = 0;
        for (int axis = 0; axis < 3; axis++) {
            double up = manifold.number(plane, ContactList.NORMAL + axis);
            normal[axis] = up - cosine * manifold.number(contact, ContactList.NORMAL + axis);
            height += up * (manifold.points[3 * contact + axis] - manifold.points[3 * plane + axis]);
        }
        double uphill = (2 * tolerance - height) / (1 - cosine * cosine);
        return measure(manifold, contact, contact, uphill) < tolerance / 2;
    }

    /**
     * A ball's straight heading dips into a curve, and so strikes the pieces further on at their edges, from under the
     * faces before them. No ball can get there, so such a contact takes the plane that the ball meets when it comes over
     * that face. The body's contacts run from {@code first} to the list's end.
     */
    void mendEdge(ContactList manifold, int first, int contact, Bodies bodies, double tolerance) {
        if (manifold.solids[contact].isMoving) {
            return;
        }
        double radius = bodies.radius(manifold.self(contact));
        for (int other = first; other < manifold.size; other++) {
            if (other != contact && buries(manifold, other, contact, BESIDE * radius, tolerance)) {
                if (manifold.solids[other].shape instanceof TriangleMesh) {
                    faceTheBody(manifold, contact, bodies);
                }
                takeNextPlane(manifold, contact, bodies, tolerance + deepest(manifold, first));
                return;
            }
        }
    }

    private static double deepest(ContactList manifold, int first) {
        double depth = 0;
        for (int contact = first; contact < manifold.size; contact++) {
            depth = Math.max(depth, -manifold.number(contact, ContactList.GAP));
        }
        return depth;
    }

    /** Tells whether the edge lies on a piece, and its normal leans over a face of that. Keeps the face's normal. */
    private boolean buries(ContactList manifold, int other, int contact, double height, double tolerance) {
        for (int axis = 0; axis < 3; axis++) {
            normal[axis] = manifold.number(contact, ContactList.NORMAL + axis);
        }
        if (manifold.solids[other].isMoving || measure(manifold, other, contact, 0) > tolerance) {
            return false;
        }
        measure(manifold, other, contact, height);
        keepNormal(manifold.solids[other]);
        return near.onFace && manifold.along(contact, normal[0], normal[1], normal[2]) < ALIGNED;
    }

    /** A heading may have gone right through a triangle, whose side that counts is the one that the body is on. */
    private void faceTheBody(ContactList manifold, int contact, Bodies bodies) {
        double side = 0;
        for (int axis = 0; axis < 3; axis++) {
            double place = bodies.place[manifold.self(contact) * Bodies.SPHERE + axis];
            side += normal[axis] * (place - manifold.points[3 * contact + axis]);
        }
        for (int axis = 0; axis < 3 && side < 0; axis++) {
            normal[axis] = -normal[axis];
        }
    }

    /** Measures the contact's own piece from where the ball would be above the edge. */
    private void takeNextPlane(ContactList manifold, int contact, Bodies bodies, double sunk) {
        int body = manifold.self(contact);
        double radius = bodies.radius(body);
        double gap = measure(manifold, contact, contact, radius) - radius;
        double x = bodies.place[body * Bodies.SPHERE] - coordinate(manifold, contact, 0, radius);
        double y = bodies.place[body * Bodies.SPHERE + 1] - coordinate(manifold, contact, 1, radius);
        double z = bodies.place[body * Bodies.SPHERE + 2] - coordinate(manifold, contact, 2, radius);
        keepNormal(manifold.solids[contact]);
        gap += x * normal[0] + y * normal[1] + z * normal[2];
        // A plane that the ball is further behind than it has sunk in would stop it where nothing is.
        if (gap > -sunk) {
            float time = manifold.number(contact, ContactList.TIME);
            manifold.setPlane(contact, normal[0], normal[1], normal[2], Math.max(0, gap), time);
        }
    }

    /** Returns the distance from one contact's piece to a place above another's point, along the kept normal. */
    private double measure(ContactList manifold, int piece, int contact, double height) {
        Solid solid = manifold.solids[piece];
        double x = coordinate(manifold, contact, 0, height);
        double y = coordinate(manifold, contact, 1, height);
        double z = coordinate(manifold, contact, 2, height);
        solid.toLocal(x, y, z, local, 0);
        for (int axis = 0; axis < 3 && solid.isMoving; axis++) {
            local[axis] = solid.toLocalAt(axis, manifold.number(contact, ContactList.TIME), x, y, z);
        }
        PointDistance.measure(solid.shape, manifold.get(piece, ContactList.PIECE), local[0], local[1], local[2], near);
        return near.distance;
    }

    private double coordinate(ContactList manifold, int contact, int axis, double height) {
        return manifold.points[3 * contact + axis] + normal[axis] * height;
    }

    private void keepNormal(Solid solid) {
        for (int axis = 0; axis < 3; axis++) {
            normal[axis] = solid.toWorld(axis, 0, near.nx, near.ny, near.nz);
        }
    }
}
