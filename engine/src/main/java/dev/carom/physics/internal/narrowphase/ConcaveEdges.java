package dev.carom.physics.internal.narrowphase;

import dev.carom.geometry.TriangleMesh;
import dev.carom.geometry.internal.PointDistance;
import dev.carom.geometry.internal.Proximity;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.ContactList;

/**
 * Internal-edge removal where pieces meet at a shallow concave angle, as at the foot of a ramp or along a faceted
 * curve.
 */
final class ConcaveEdges {
    /** In radii: how far from the edge the face beside it is looked for. More would look past narrow faces. */
    private static final double BESIDE = 0.1;

    /** The cosine of the least angle between two normals that makes a crease. Below it a loss is too small to see. */
    private static final double ALIGNED = 1 - 1e-5;

    private final Proximity near = new Proximity();
    private final double[] local = new double[3];
    private final double[] normal = new double[3];

    /** Tells whether a face that is struck near another contact's plane goes on to rise out of it, as a ramp does. */
    boolean risesOut(ContactList contacts, int contact, int plane, double tolerance) {
        if (contacts.has(contact, ContactList.ON_EDGE)) {
            return false;
        }
        double cosine = contacts.along(
                plane,
                contacts.number(contact, ContactList.NORMAL),
                contacts.number(contact, ContactList.NORMAL + 1),
                contacts.number(contact, ContactList.NORMAL + 2));
        if (cosine <= 0 || cosine >= ALIGNED || contacts.proxies[plane].isMoving) {
            return false;
        }
        // Uphill on the face is m − n·cos, which gains sin² of height above the plane for each unit.
        double height = 0;
        for (int axis = 0; axis < 3; axis++) {
            double up = contacts.number(plane, ContactList.NORMAL + axis);
            normal[axis] = up - cosine * contacts.number(contact, ContactList.NORMAL + axis);
            height += up * (contacts.points[3 * contact + axis] - contacts.points[3 * plane + axis]);
        }
        double uphill = (2 * tolerance - height) / (1 - cosine * cosine);
        return measure(contacts, contact, contact, uphill) < tolerance / 2;
    }

    /**
     * A ball's straight predicted move dips into a curve, and so strikes the pieces further on at their edges, from under the
     * faces before them. No ball can get there, so such a contact takes the plane that the ball meets when it comes over
     * that face. The body's contacts run from {@code first} to the list's end.
     */
    void correctEdge(ContactList contacts, int first, int contact, Bodies bodies, double tolerance) {
        if (contacts.proxies[contact].isMoving) {
            return;
        }
        double radius = bodies.radius(contacts.self(contact));
        for (int other = first; other < contacts.size; other++) {
            if (other != contact && buries(contacts, other, contact, BESIDE * radius, tolerance)) {
                if (contacts.proxies[other].shape instanceof TriangleMesh) {
                    faceTheBody(contacts, contact, bodies);
                }
                takeNextPlane(contacts, contact, bodies, tolerance + deepest(contacts, first));
                return;
            }
        }
    }

    private static double deepest(ContactList contacts, int first) {
        double depth = 0;
        for (int contact = first; contact < contacts.size; contact++) {
            depth = Math.max(depth, -contacts.number(contact, ContactList.GAP));
        }
        return depth;
    }

    /** Tells whether the edge lies on a piece, and its normal leans over a face of that. Keeps the face's normal. */
    private boolean buries(ContactList contacts, int other, int contact, double height, double tolerance) {
        for (int axis = 0; axis < 3; axis++) {
            normal[axis] = contacts.number(contact, ContactList.NORMAL + axis);
        }
        if (contacts.proxies[other].isMoving || measure(contacts, other, contact, 0) > tolerance) {
            return false;
        }
        measure(contacts, other, contact, height);
        keepNormal(contacts.proxies[other]);
        return near.onFace && contacts.along(contact, normal[0], normal[1], normal[2]) < ALIGNED;
    }

    /** A predicted move may have gone right through a triangle, whose side that counts is the one that the body is on. */
    private void faceTheBody(ContactList contacts, int contact, Bodies bodies) {
        double side = 0;
        for (int axis = 0; axis < 3; axis++) {
            double place = bodies.spheres[contacts.self(contact) * Bodies.SPHERE + axis];
            side += normal[axis] * (place - contacts.points[3 * contact + axis]);
        }
        for (int axis = 0; axis < 3 && side < 0; axis++) {
            normal[axis] = -normal[axis];
        }
    }

    /** Measures the contact's own piece from where the ball would be above the edge. */
    private void takeNextPlane(ContactList contacts, int contact, Bodies bodies, double sunk) {
        int body = contacts.self(contact);
        double radius = bodies.radius(body);
        double gap = measure(contacts, contact, contact, radius) - radius;
        double x = bodies.spheres[body * Bodies.SPHERE] - coordinate(contacts, contact, 0, radius);
        double y = bodies.spheres[body * Bodies.SPHERE + 1] - coordinate(contacts, contact, 1, radius);
        double z = bodies.spheres[body * Bodies.SPHERE + 2] - coordinate(contacts, contact, 2, radius);
        keepNormal(contacts.proxies[contact]);
        gap += x * normal[0] + y * normal[1] + z * normal[2];
        // A plane that the ball is further behind than it has sunk in would stop it where nothing is.
        if (gap > -sunk) {
            float time = contacts.number(contact, ContactList.TIME);
            contacts.setPlane(contact, normal[0], normal[1], normal[2], Math.max(0, gap), time);
        }
    }

    /** Returns the distance from one contact's piece to a place above another's point, along the kept normal. */
    private double measure(ContactList contacts, int piece, int contact, double height) {
        ColliderProxy proxy = contacts.proxies[piece];
        double x = coordinate(contacts, contact, 0, height);
        double y = coordinate(contacts, contact, 1, height);
        double z = coordinate(contacts, contact, 2, height);
        proxy.toLocal(x, y, z, local, 0);
        for (int axis = 0; axis < 3 && proxy.isMoving; axis++) {
            local[axis] = proxy.toLocalAt(axis, contacts.number(contact, ContactList.TIME), x, y, z);
        }
        PointDistance.measure(proxy.shape, contacts.get(piece, ContactList.PIECE), local[0], local[1], local[2], near);
        return near.distance;
    }

    private double coordinate(ContactList contacts, int contact, int axis, double height) {
        return contacts.points[3 * contact + axis] + normal[axis] * height;
    }

    private void keepNormal(ColliderProxy proxy) {
        for (int axis = 0; axis < 3; axis++) {
            normal[axis] = proxy.toWorld(axis, 0, near.nx, near.ny, near.nz);
        }
    }
}
