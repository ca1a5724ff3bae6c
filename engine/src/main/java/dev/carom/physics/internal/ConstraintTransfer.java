package dev.carom.physics.internal;

import static dev.carom.physics.internal.Constraints.BOUNCINESS;
import static dev.carom.physics.internal.Constraints.FRICTION;
import static dev.carom.physics.internal.Constraints.FX;
import static dev.carom.physics.internal.Constraints.GAP;
import static dev.carom.physics.internal.Constraints.IMPULSE;
import static dev.carom.physics.internal.Constraints.LANES;
import static dev.carom.physics.internal.Constraints.NORMAL_MASS;
import static dev.carom.physics.internal.Constraints.NX;
import static dev.carom.physics.internal.Constraints.PUSH_RATE;
import static dev.carom.physics.internal.Constraints.STIFFNESS;
import static dev.carom.physics.internal.Constraints.TANGENT_MASS;
import static dev.carom.physics.internal.Constraints.TOTAL;
import static dev.carom.physics.internal.Constraints.TOTAL_FX;

import dev.carom.physics.BodyType;
import java.util.Arrays;

/** Fills the slots and constraints from the manifolds, and carries the impulses back. */
final class ConstraintTransfer {
    private static final int CHUNK = 512;

    /** Whether any constraint bounces, or is tangled. Threads only ever set these. */
    boolean hasBounce;

    boolean hasTangle;

    private final Space space;
    private final Bodies bodies;
    private final Colouring colouring;
    private final Constraints constraints;
    private final Slots slots;
    private final Workers.Task slotTask = (chunk, worker) -> loadSlots(chunk);
    private final Workers.Task loadTask = (block, worker) -> load(block);
    private final Workers.Task storeTask = (block, worker) -> store(block);

    ConstraintTransfer(Space space, Colouring colouring, Constraints constraints, Slots slots) {
        this.space = space;
        this.colouring = colouring;
        this.constraints = constraints;
        this.slots = slots;
        bodies = space.bodies;
    }

    void load() {
        hasBounce = false;
        hasTangle = false;
        constraints.reserve(colouring.starts[Colouring.COLOURS]);
        slots.reserve(colouring.starts[Colouring.COLOURS] - colouring.starts[Colouring.BODY_COLOURS]);
        space.workers.run(Workers.chunks(slots.bodyCount, CHUNK), slotTask);
        space.forEachBlock(loadTask);
    }

    void store() {
        space.forEachBlock(storeTask);
    }

    private void loadSlots(int chunk) {
        for (int slot = chunk * CHUNK, end = Math.min(slots.bodyCount, slot + CHUNK); slot < end; slot++) {
            slots.load(slot, colouring.degree(slot));
        }
    }

    private void load(int index) {
        ContactList manifold = space.blocks[index].manifold;
        for (int contact = 0; contact < manifold.size; contact++) {
            int ticket = manifold.get(contact, ContactList.CONSTRAINT);
            if (ticket != -1) {
                int constraint = colouring.constraint(ticket);
                manifold.set(contact, ContactList.CONSTRAINT, constraint);
                constraints.first[constraint] = slots.of(manifold.self(contact));
                if (Codes.isDynamic(manifold.other(contact))) {
                    joinBodies(constraint, manifold, contact);
                } else {
                    joinSolid(constraint, manifold, contact);
                }
                loadContact(constraint, manifold, contact);
            }
        }
    }

    private void joinBodies(int constraint, ContactList manifold, int contact) {
        int self = manifold.self(contact);
        int other = manifold.other(contact);
        constraints.second[constraint] = slots.of(other);
        mix(
                constraint,
                self,
                bodies.material(other, Bodies.ROOT_FRICTION),
                bodies.material(other, Bodies.BOUNCINESS),
                Softness.BODIES,
                1);
        // The springs share a push-out by mass alone, so they get none where hardness has a say.
        boolean isAlike = bodies.material(self, Bodies.HARDNESS) == bodies.material(other, Bodies.HARDNESS);
        measureTangle(
                constraint,
                manifold,
                contact,
                Math.min(bodies.radius(self), bodies.radius(other)) * (isAlike ? 1 : 0.01));
    }

    private void joinSolid(int constraint, ContactList manifold, int contact) {
        Solid solid = manifold.solids[contact];
        constraints.second[constraint] =
                slots.loadStandIn(constraint - colouring.starts[Colouring.BODY_COLOURS], solid, manifold, contact);
        boolean isSoft = solid.type == BodyType.SURFACE && solid.body.hardness() > 0 && solid.body.hardness() < 1;
        mix(
                constraint,
                manifold.self(contact),
                solid.rootFriction,
                solid.bounciness,
                Softness.SOLIDS,
                isSoft ? (float) solid.body.hardness() : 1);
        measureTangle(constraint, manifold, contact, bodies.radius(manifold.self(contact)));
    }

    private void measureTangle(int constraint, ContactList manifold, int contact, double radius) {
        float tangle = -manifold.number(contact, ContactList.GAP) - manifold.number(contact, ContactList.SQUEEZE);
        boolean counts = tangle > Untangler.LEAST * radius;
        constraints.more[Constraints.at(constraint) + Constraints.TANGLE] = counts ? tangle : 0;
        if (counts) {
            hasTangle = true;
        }
    }

    private void mix(
            int constraint, int self, float rootFriction, float bounciness, Softness softness, float hardness) {
        float[] data = constraints.data;
        int at = Constraints.at(constraint);
        constraints.more[at + FRICTION] = bodies.material(self, Bodies.ROOT_FRICTION) * rootFriction;
        data[at + BOUNCINESS] = Math.max(bodies.material(self, Bodies.BOUNCINESS), bounciness);
        data[at + PUSH_RATE] = softness.pushPerStep * hardness / space.settings.stepSeconds;
        data[at + STIFFNESS] = softness.stiffness;
        if (!hasBounce && data[at + BOUNCINESS] > 0) {
            hasBounce = true;
        }
    }

    private void loadContact(int constraint, ContactList manifold, int contact) {
        float[] data = constraints.data;
        float[] state = slots.state;
        float[] from = manifold.floats;
        int at = Constraints.at(constraint);
        int source = contact * ContactList.FLOATS;
        int a = constraints.first[constraint];
        int b = constraints.second[constraint];
        float inverseMass = state[a + Slots.INVERSE_MASS] + state[b + Slots.INVERSE_MASS];
        data[at + NORMAL_MASS] = 1 / inverseMass;
        constraints.more[at + TANGENT_MASS] =
                1 / (inverseMass + state[a + Slots.SPIN_RESPONSE] + state[b + Slots.SPIN_RESPONSE]);
        data[at + GAP] = from[source + ContactList.GAP];
        data[at + IMPULSE] = from[source + ContactList.WARM];
        constraints.more[at + TOTAL] = 0;
        // The normal has turned since the last pass, so the old friction is laid into the new tangent plane.
        int friction = source + ContactList.WARM + 1;
        float lifted = (float) manifold.along(contact, from[friction], from[friction + 1], from[friction + 2]);
        int normal = source + ContactList.NORMAL;
        loadAxis(at, from[normal], from[friction], lifted);
        loadAxis(at + LANES, from[normal + 1], from[friction + 1], lifted);
        loadAxis(at + 2 * LANES, from[normal + 2], from[friction + 2], lifted);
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
        Triples.put(to, at + 1, more[friction], more[friction + LANES], more[friction + 2 * LANES]);
    }

    private void store(int index) {
        ContactList manifold = space.blocks[index].manifold;
        for (int contact = 0; contact < manifold.size; contact++) {
            int constraint = manifold.get(contact, ContactList.CONSTRAINT);
            int to = contact * ContactList.FLOATS + ContactList.WARM;
            if (constraint >= 0) {
                int at = Constraints.at(constraint);
                int total = contact * ContactList.FLOATS + ContactList.TOTAL;
                storeImpulses(constraints.data[at + IMPULSE], at + FX, manifold.floats, to);
                storeImpulses(constraints.more[at + TOTAL], at + TOTAL_FX, manifold.floats, total);
                float gap = constraints.data[at + Constraints.PRESENT_GAP];
                manifold.floats[contact * ContactList.FLOATS + ContactList.SQUEEZE] = gap < 0 ? -gap : 0;
                if (gap <= space.settings.slop || constraints.more[at + TOTAL] > 0) {
                    manifold.flag(contact, ContactList.TOUCHING);
                }
            } else if (!bodies.has(manifold.self(contact), Bodies.ASLEEP)) {
                Arrays.fill(manifold.floats, to, (contact + 1) * ContactList.FLOATS, 0);
            }
        }
    }
}
