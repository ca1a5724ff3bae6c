package dev.carom.physics.internal.narrowphase;

import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.ContactBlock;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.RigidCollider;
import dev.carom.physics.internal.broadphase.ColliderBroadphase;
import dev.carom.physics.internal.broadphase.ColliderQuery;

/**
 * Decides which contacts of the last pass still stand, and copies them: those between sleepers, and manifolds whose two sides
 * have hardly moved against each other since they were made. It is the contact cache of Jolt and Box3D.
 */
final class ManifoldReuse {
    private final PhysicsContext context;
    private final Bodies bodies;
    private final ColliderBroadphase broadphase;

    ManifoldReuse(PhysicsContext context, ColliderBroadphase broadphase) {
        this.context = context;
        this.broadphase = broadphase;
        bodies = context.bodies;
    }

    /** Tells whether two bodies both sleep or have both settled, so that they have the contact that they had, or still none. */
    boolean areBothStill(int body, int other) {
        return bodies.isActive(other)
                && (bodies.flags[body] & bodies.flags[other] & (Bodies.ASLEEP | Bodies.SETTLED)) != 0;
    }

    /** Tells whether a contact between two dynamic bodies stands. */
    boolean stands(ContactList old, int contact) {
        int body = old.self(contact);
        int other = old.other(contact);
        if (areBothStill(body, other)) {
            return true;
        }
        if (!bodies.isAwake(other)
                || (bodies.flags[body] & bodies.flags[other] & Bodies.UNEDITED) == 0
                || !old.has(contact, ContactList.MANIFOLD)) {
            return false;
        }
        float[] path = bodies.path;
        float approach =
                Float3.manhattanDistance(path, body * Bodies.PATH, other * Bodies.PATH) + swing(body) + swing(other);
        return old.manifolds[contact * ContactList.MANIFOLD_FLOATS + ContactList.DRIFT] + approach
                < RigidCollider.allowedDrift(Math.min(bodies.innerRadius(body), bodies.innerRadius(other)));
    }

    private float swing(int collider) {
        return Float3.manhattanLength(bodies.motion, bodies.owner(collider) * Bodies.MOTION + Bodies.SPIN)
                * (float) (bodies.radius(collider) * context.settings.passSeconds);
    }

    /** Copies a settled body's manifolds with statics, from a place in the old list on, unless a kinematic is involved. */
    boolean keepsColliders(ContactBlock block, int body, int first, ColliderQuery query) {
        ContactList old = block.oldContacts;
        int end = first;
        for (; end < old.size && old.self(end) == body; end++) {
            if (old.has(end, ContactList.KINEMATIC)) {
                return false;
            }
        }
        if (broadphase.hasKinematics() && query.isKinematicNear(bodies.swept, body)) {
            return false;
        }
        for (int contact = first; contact < end; contact++) {
            // After a restore the list has no colliders yet.
            ColliderProxy proxy = old.proxies[contact] != null && !old.proxies[contact].isRemoved
                    ? old.proxies[contact]
                    : context.colliders.find(old.other(contact));
            if (proxy != null) {
                keep(block, contact);
                block.contacts.proxies[block.contacts.size - 1] = proxy;
            }
        }
        return true;
    }

    /** Copies a contact of the last pass. A manifold goes on from the gaps that the solver left, and moves with its body. */
    void keep(ContactBlock block, int earlier) {
        ContactList contacts = block.contacts;
        int contact = contacts.size;
        contacts.append(block.oldContacts, earlier, earlier + 1);
        contacts.set(contact, ContactList.CONSTRAINT, -1);
        contacts.flag(contact, ContactList.KEPT);
        if (!contacts.has(contact, ContactList.MANIFOLD) || bodies.has(contacts.self(contact), Bodies.ASLEEP)) {
            return;
        }
        int at = contact * ContactList.MANIFOLD_FLOATS;
        float least = Float.POSITIVE_INFINITY;
        int touching = 0;
        for (int point = 0; point < contacts.pointCount(contact); point++) {
            float gap = contacts.manifolds[ContactList.pointAt(contact, point) + ContactList.POINT_GAP];
            least = gap < least ? gap : least;
            touching |= gap <= context.settings.slop ? 1 << point : 0;
        }
        contacts.floats[contact * ContactList.FLOATS + ContactList.GAP] = least;
        contacts.floats[contact * ContactList.FLOATS + ContactList.TIME] = 0;
        contacts.manifolds[at + ContactList.POINTS_TOUCHING] = touching;
        contacts.set(
                contact,
                ContactList.FLAGS,
                (contacts.get(contact, ContactList.FLAGS) & ~ContactList.TOUCHING)
                        | (touching == 0 ? 0 : ContactList.TOUCHING));
        for (int axis = 0; axis < 3; axis++) {
            contacts.points[3 * contact + axis] = bodies.spheres[contacts.self(contact) * Bodies.SPHERE + axis]
                    + contacts.manifolds[at + ContactList.ARM + axis];
        }
    }
}
