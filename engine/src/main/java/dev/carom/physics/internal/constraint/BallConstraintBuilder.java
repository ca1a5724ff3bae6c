package dev.carom.physics.internal.constraint;

import static dev.carom.physics.internal.constraint.BallConstraints.BOUNCINESS;
import static dev.carom.physics.internal.constraint.BallConstraints.FRICTION;
import static dev.carom.physics.internal.constraint.BallConstraints.FX;
import static dev.carom.physics.internal.constraint.BallConstraints.GAP;
import static dev.carom.physics.internal.constraint.BallConstraints.IMPULSE;
import static dev.carom.physics.internal.constraint.BallConstraints.NORMAL_MASS;
import static dev.carom.physics.internal.constraint.BallConstraints.NX;
import static dev.carom.physics.internal.constraint.BallConstraints.PUSH_RATE;
import static dev.carom.physics.internal.constraint.BallConstraints.STIFFNESS;
import static dev.carom.physics.internal.constraint.BallConstraints.TANGENT_MASS;
import static dev.carom.physics.internal.constraint.BallConstraints.TOTAL;
import static dev.carom.physics.internal.constraint.BallConstraints.TOTAL_FX;

import dev.carom.math.Vec3;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.parallel.Threads;
import dev.carom.physics.internal.parallel.Workers;
import java.util.Arrays;

/** Builds the constraints of balls from their contacts, and stores the solver's impulses back. */
public final class BallConstraintBuilder {

    /** In radii: a smaller excess overlap is left to the springs, which then cost nothing extra and give no speed to speak of. */
    private static final float MIN_EXCESS = 0.02f;

    /** Whether any constraint bounces, or has excess overlap. Threads only ever set these. */
    public boolean hasBounce;

    public boolean hasExcess;

    private final PhysicsContext context;
    private final Threads threads;
    private final Bodies bodies;
    private final ConstraintGraph graph;
    private final BallConstraints constraints;
    private final SolverBodies solverBodies;
    private final Workers.Task loadTask = (run, worker) -> load(run);
    private final Workers.Task storeTask = (run, worker) -> store(run);

    public BallConstraintBuilder(
            PhysicsContext context,
            Threads threads,
            ConstraintGraph graph,
            BallConstraints constraints,
            SolverBodies solverBodies) {
        this.threads = threads;
        this.context = context;
        this.graph = graph;
        this.constraints = constraints;
        this.solverBodies = solverBodies;
        bodies = context.bodies;
    }

    public void load() {
        hasBounce = false;
        hasExcess = false;
        constraints.reserve(graph.starts[ConstraintGraph.BALLS][ConstraintGraph.COLOURS], context.hasRollingResistance);
        threads.run(graph.has(ConstraintGraph.BALLS) ? graph.batch.runCount() : 0, loadTask);
    }

    public void store() {
        threads.run(graph.batch.runCount(), storeTask);
    }

    private void load(int run) {
        ContactList contacts = graph.batch.contacts(context, run);
        for (int contact = graph.batch.from(run), end = graph.batch.to(run); contact < end; contact++) {
            int ticket = contacts.get(contact, ContactList.CONSTRAINT);
            if (ticket != -1 && !contacts.has(contact, ContactList.MANIFOLD)) {
                int constraint = graph.constraint(ConstraintGraph.BALLS, ticket);
                contacts.set(contact, ContactList.CONSTRAINT, constraint);
                constraints.first[constraint] = solverBodies.of(contacts.self(contact));
                if (ColliderCodes.isDynamic(contacts.other(contact))) {
                    joinBodies(constraint, contacts, contact);
                } else {
                    joinCollider(constraint, contacts, contact);
                }
                loadContact(constraint, contacts, contact);
            }
        }
    }

    private void joinBodies(int constraint, ContactList contacts, int contact) {
        int self = contacts.self(contact);
        int other = contacts.other(contact);
        constraints.second[constraint] = solverBodies.of(other);
        resistRolling(constraint, self, bodies.rollingResistance(other), (float) bodies.radius(other));
        mix(
                constraint,
                self,
                bodies.material(other, Bodies.ROOT_FRICTION),
                bodies.material(other, Bodies.BOUNCINESS),
                Softness.BODIES,
                1);
        // The springs share a push-out by mass alone, so they get none where hardness has a say.
        boolean isAlike = bodies.material(self, Bodies.HARDNESS) == bodies.material(other, Bodies.HARDNESS);
        measureExcess(
                constraint,
                contacts,
                contact,
                Math.min(bodies.radius(self), bodies.radius(other)) * (isAlike ? 1 : 0.01));
    }

    private void joinCollider(int constraint, ContactList contacts, int contact) {
        ColliderProxy proxy = contacts.proxies[contact];
        constraints.second[constraint] = solverBodies.loadFixed(
                constraint - graph.starts[ConstraintGraph.BALLS][ConstraintGraph.BODY_COLOURS],
                proxy,
                contacts,
                contact,
                contacts.points,
                3 * contact);
        if (proxy.isConveyor) {
            // A spin of n × s moves the surface at s, and does nothing along the normal.
            int normal = contact * ContactList.FLOATS + ContactList.NORMAL;
            Vec3 local = proxy.body.surfaceVelocity();
            for (int axis = 0; axis < 3; axis++) {
                int next = (axis + 1) % 3;
                int last = (axis + 2) % 3;
                solverBodies.state[constraints.second[constraint] + SolverBodies.UX + axis] = (float)
                        (contacts.floats[normal + next] * proxy.toWorld(last, 0, local.x(), local.y(), local.z())
                                - contacts.floats[normal + last]
                                        * proxy.toWorld(next, 0, local.x(), local.y(), local.z()));
            }
        }
        resistRolling(constraint, contacts.self(contact), proxy.rollingResistance, 0);

        mix(constraint, contacts.self(contact), proxy.rootFriction, proxy.bounciness, Softness.FIXED, proxy.hardness());
        measureExcess(constraint, contacts, contact, bodies.radius(contacts.self(contact)));
        boolean isInBend = contacts.has(contact, ContactList.IN_BEND);
        solverBodies.extra[constraints.second[constraint] + SolverBodies.IN_BEND] = isInBend ? 1 : 0;
        if (isInBend) {
            constraints.data[BallConstraints.at(constraint) + BOUNCINESS] += Float.MIN_NORMAL;
            hasBounce = true;
        }
    }

    private void resistRolling(int constraint, int self, float otherResistance, float otherRadius) {
        if (context.hasRollingResistance) {
            float resistance = Math.max(bodies.rollingResistance(self), otherResistance);
            float radius = (float) bodies.radius(self);
            int at = constraint * BallConstraints.ROLLING;
            Float3.put(
                    constraints.rolling,
                    at,
                    resistance * Math.max(radius, otherRadius),
                    1 / radius,
                    otherRadius > 0 ? 1 / otherRadius : 0);
            Float3.zero(constraints.rolling, at + BallConstraints.ROLLING_IMPULSE);
        }
    }

    private void measureExcess(int constraint, ContactList contacts, int contact, double radius) {
        float excess = -contacts.number(contact, ContactList.GAP) - contacts.number(contact, ContactList.LOADED_DEPTH);
        boolean counts = excess > MIN_EXCESS * radius;
        constraints.more[BallConstraints.at(constraint) + BallConstraints.EXCESS] = counts ? excess : 0;
        if (counts) {
            hasExcess = true;
        }
    }

    private void mix(
            int constraint, int self, float rootFriction, float bounciness, Softness softness, float hardness) {
        float[] data = constraints.data;
        int at = BallConstraints.at(constraint);
        constraints.more[at + FRICTION] = bodies.material(self, Bodies.ROOT_FRICTION) * rootFriction;
        data[at + BOUNCINESS] = Math.max(bodies.material(self, Bodies.BOUNCINESS), bounciness);
        data[at + PUSH_RATE] = softness.pushPerStep * hardness / context.settings.stepSeconds;
        data[at + STIFFNESS] = softness.stiffness;
        if (!hasBounce && data[at + BOUNCINESS] > 0) {
            hasBounce = true;
        }
    }

    private void loadContact(int constraint, ContactList contacts, int contact) {
        float[] data = constraints.data;
        float[] state = solverBodies.state;
        float[] from = contacts.floats;
        int at = BallConstraints.at(constraint);
        int source = contact * ContactList.FLOATS;
        int a = constraints.first[constraint];
        int b = constraints.second[constraint];
        float inverseMass = state[a + SolverBodies.INVERSE_MASS] + state[b + SolverBodies.INVERSE_MASS];
        data[at + NORMAL_MASS] = 1 / inverseMass;
        constraints.more[at + TANGENT_MASS] =
                1 / (inverseMass + state[a + SolverBodies.SPIN_RESPONSE] + state[b + SolverBodies.SPIN_RESPONSE]);
        data[at + GAP] = from[source + ContactList.GAP];
        data[at + IMPULSE] = from[source + ContactList.WARM];
        constraints.more[at + TOTAL] = 0;
        // The normal has turned since the last pass, so the old friction is laid into the new tangent plane.
        int friction = source + ContactList.WARM + 1;
        float lifted = (float) contacts.along(contact, from[friction], from[friction + 1], from[friction + 2]);
        int normal = source + ContactList.NORMAL;
        loadAxis(at, from[normal], from[friction], lifted);
        loadAxis(at + 1, from[normal + 1], from[friction + 1], lifted);
        loadAxis(at + 2, from[normal + 2], from[friction + 2], lifted);
    }

    private void loadAxis(int at, float normal, float friction, float lifted) {
        constraints.data[at + NX] = normal;
        constraints.more[at + FX] = friction - normal * lifted;
        constraints.more[at + TOTAL_FX] = 0;
    }

    /** Copies a normal impulse and the three axes of its friction. */
    private void storeImpulses(float normal, int friction, float[] to, int at) {
        float[] more = constraints.more;
        to[at] = normal;
        Float3.copy(more, friction, to, at + 1);
    }

    private void store(int run) {
        ContactList contacts = graph.batch.contacts(context, run);
        for (int contact = graph.batch.from(run), end = graph.batch.to(run); contact < end; contact++) {
            int constraint = contacts.get(contact, ContactList.CONSTRAINT);
            int to = contact * ContactList.FLOATS + ContactList.WARM;
            if (contacts.has(contact, ContactList.MANIFOLD)) {
                continue;
            }
            if (constraint >= 0) {
                int at = BallConstraints.at(constraint);
                int total = contact * ContactList.FLOATS + ContactList.TOTAL;
                storeImpulses(constraints.data[at + IMPULSE], at + FX, contacts.floats, to);
                storeImpulses(constraints.more[at + TOTAL], at + TOTAL_FX, contacts.floats, total);
                float gap = constraints.data[at + BallConstraints.PRESENT_GAP];
                contacts.floats[contact * ContactList.FLOATS + ContactList.LOADED_DEPTH] = gap < 0 ? -gap : 0;
                if (gap <= context.settings.slop || constraints.more[at + TOTAL] > 0) {
                    contacts.flag(contact, ContactList.TOUCHING);
                }
            } else if (!bodies.has(contacts.self(contact), Bodies.ASLEEP)) {
                Arrays.fill(contacts.floats, to, (contact + 1) * ContactList.FLOATS, 0);
            }
        }
    }
}
