package dev.carom.physics.internal.narrowphase;

import dev.carom.geometry.internal.IntList;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ContactList;

/**
 * Follows a fast ball round a bend of flat pieces, by collide and slide among its contacts with statics.
 *
 * <p>Its straight predicted move dips into the bend, and meets the later facets at their edges. The traced path meets each
 * on its face, and in the right order, so each contact on it takes that plane and that time.
 */
final class BendTracer {
    private static final int MAX_FACETS = 48;

    /** The sine of the steepest impact that still glances. Anything steeper is the solver's, and ends the trace. */
    private static final double GLANCING = 0.35;

    /** In radii: how much thinner the traced ball is, so that it passes the flush edges beside the facet that it is on. */
    private static final double CLEARANCE = 1e-4;

    private final SphereCaster caster = new SphereCaster();
    private final Vec3d start = new Vec3d();
    private final Vec3d position = new Vec3d();
    private final Vec3d move = new Vec3d();
    private final Vec3d normal = new Vec3d();
    private final IntList path = new IntList();

    /** For each contact on the path: its normal, its gap, its time and its point. */
    private final double[] planes = new double[8 * MAX_FACETS];

    /** Traces the ball whose contacts run from {@code first} to the list's end, if it is about to meet a facet. */
    void trace(ContactList contacts, int first, Bodies bodies) {
        int body = contacts.self(first);
        double radius = bodies.radius(body);
        double clear = radius;
        boolean meetsFacet = false;
        for (int contact = first; contact < contacts.size; contact++) {
            if (contacts.proxies[contact].isMoving) {
                return;
            }
            meetsFacet |=
                    contacts.number(contact, ContactList.TIME) > 0 && !contacts.has(contact, ContactList.INTERNAL);
            clear = Math.min(clear, radius + contacts.number(contact, ContactList.GAP));
        }
        if (!meetsFacet || clear < radius / 2) {
            return;
        }
        position.set(start.load(bodies.spheres, body * Bodies.SPHERE));
        move.load(bodies.path, body * Bodies.PATH + Bodies.PREDICTED);
        path.clear();
        double time = 0;
        while (path.size() < MAX_FACETS) {
            double way = advance(contacts, first, clear - CLEARANCE * radius, radius, time);
            if (way < 0) {
                break;
            }
            time += (1 - time) * way;
        }
        for (int index = 0; path.size() > 1 && index < path.size(); index++) {
            int contact = path.get(index);
            int at = 8 * index;
            contacts.setPlane(
                    contact,
                    planes[at],
                    planes[at + 1],
                    planes[at + 2],
                    planes[at + 3],
                    planes[at + 3] > 0 ? planes[at + 4] : 0);
            contacts.setPoint(contact, planes[at + 5], planes[at + 6], planes[at + 7]);
            contacts.set(
                    contact,
                    ContactList.FLAGS,
                    (contacts.get(contact, ContactList.FLAGS) & ~ContactList.INTERNAL) | ContactList.IN_BEND);
        }
    }

    /** Goes to the next facet and slides along it. Returns the share of the remaining move that took, or -1 at the end. */
    private double advance(ContactList contacts, int first, double thin, double radius, double time) {
        int next = -1;
        double way = 1;
        boolean isFace = false;
        caster.setPath(position.x, position.y, position.z, move.x, move.y, move.z);
        for (int contact = first; contact < contacts.size; contact++) {
            caster.turnTo(contacts.proxies[contact]);
            if (caster.sweep(contacts.proxies[contact], contacts.get(contact, ContactList.PIECE), thin)
                    && caster.time < way
                    && caster.nx * move.x + caster.ny * move.y + caster.nz * move.z < 0) {
                next = contact;
                way = caster.time;
                isFace = caster.onFace;
                normal.set(caster.nx, caster.ny, caster.nz);
            }
        }
        if (next < 0 || !isFace || -normal.dot(move) > GLANCING * move.length()) {
            return -1;
        }
        position.add(move, way);
        int at = 8 * path.size();
        path.add(next);
        normal.store(planes, at);
        planes[at + 3] = normal.dotDifference(start, position) + thin - radius;
        planes[at + 4] = Math.max(Float.MIN_NORMAL, time + (1 - time) * way);
        position.add(normal, -thin).store(planes, at + 5);
        position.add(normal, thin + CLEARANCE * radius);
        move.scale(1 - way).add(normal, -normal.dot(move));
        return way;
    }
}
