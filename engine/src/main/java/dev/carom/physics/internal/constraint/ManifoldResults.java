package dev.carom.physics.internal.constraint;

import static dev.carom.physics.internal.constraint.ManifoldConstraints.ARM_A;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.ARM_B;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.FIRST_POINT;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.IMPULSE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.NORMAL;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.POINT;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.ROLL;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.SLIDE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.STRIDE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TANGENT1;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TANGENT2;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TOTAL;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TOTAL_SLIDE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TWIST;

import dev.carom.geometry.internal.Vec3d;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.body.PhysicsContext;

/** One thread's writer of the solver's impulses, gaps and drift back into the manifolds. */
public final class ManifoldResults {
    private final PhysicsContext context;
    private final Bodies bodies;
    private final ConstraintGraph graph;
    private final ManifoldConstraints constraints;
    private final SolverBodies slots;
    private final Vec3d normal = new Vec3d();
    private final Vec3d tangent1 = new Vec3d();
    private final Vec3d tangent2 = new Vec3d();
    private final Vec3d scratch = new Vec3d();

    public ManifoldResults(
            PhysicsContext context, ConstraintGraph graph, ManifoldConstraints constraints, SolverBodies slots) {
        this.context = context;
        this.graph = graph;
        this.constraints = constraints;
        this.slots = slots;
        bodies = context.bodies;
    }

    public void store(int run) {
        ContactList contacts = graph.batch.contacts(context, run);
        for (int contact = graph.batch.from(run), end = graph.batch.to(run); contact < end; contact++) {
            int constraint = contacts.get(contact, ContactList.CONSTRAINT);
            if (constraint >= 0 && contacts.has(contact, ContactList.MANIFOLD)) {
                store(constraint, contacts, contact);
            }
        }
    }

    private void store(int constraint, ContactList contacts, int contact) {
        float[] data = constraints.data;
        int at = constraint * STRIDE;
        int to = contact * ContactList.FLOATS;
        int manifold = contact * ContactList.MANIFOLD_FLOATS;
        float last = 0;
        float total = 0;
        int touching = (int) contacts.manifolds[manifold + ContactList.POINTS_TOUCHING];
        for (int index = 0, point = at + FIRST_POINT; point < constraints.ends[constraint]; index++, point += POINT) {
            contacts.manifolds[ContactList.pointAt(contact, index) + ContactList.POINT_IMPULSE] = data[point + IMPULSE];
            float gap = ManifoldConstraints.gap(data, at, point);
            contacts.manifolds[ContactList.pointAt(contact, index) + ContactList.POINT_GAP] = gap;
            last += data[point + IMPULSE];
            total += data[point + TOTAL];
            touching |= data[point + TOTAL] > 0 || gap <= context.settings.slop ? 1 << index : 0;
        }
        normal.load(data, at + NORMAL);
        tangent1.load(data, at + TANGENT1);
        tangent2.load(data, at + TANGENT2);
        contacts.floats[to + ContactList.WARM] = last;
        contacts.floats[to + ContactList.TOTAL] = total;
        tangential(at + SLIDE).store(contacts.floats, to + ContactList.WARM + 1);
        tangential(at + TOTAL_SLIDE).store(contacts.floats, to + ContactList.TOTAL + 1);
        tangential(at + ROLL)
                .add(normal, data[at + TWIST])
                .store(contacts.manifolds, manifold + ContactList.WARM_TORQUE);
        contacts.manifolds[manifold + ContactList.POINTS_TOUCHING] = touching;
        int a = constraints.first[constraint];
        int b = constraints.second[constraint];
        contacts.manifolds[manifold + ContactList.DRIFT] += Float3.manhattanDistance(
                        slots.state, a + SolverBodies.DX, b + SolverBodies.DX)
                + swing(a, at + ARM_A, contacts.self(contact))
                + (ColliderCodes.isDynamic(contacts.other(contact))
                        ? swing(b, at + ARM_B, contacts.other(contact))
                        : 0);
        contacts.flag(contact, touching == 0 ? 0 : ContactList.TOUCHING);
    }

    /** Returns a bound on how far a slot's turn has moved one of its colliders near a manifold. */
    private float swing(int slot, int arm, int collider) {
        return Float3.manhattanLength(slots.angular, slot + SolverBodies.TURN)
                * (Float3.manhattanLength(constraints.data, arm) + (float) bodies.radius(collider));
    }

    private Vec3d tangential(int at) {
        return scratch.zero().add(tangent1, constraints.data[at]).add(tangent2, constraints.data[at + 1]);
    }
}
