package dev.carom.physics.internal.constraint;

import dev.carom.ecs.internal.Capacity;
import dev.carom.geometry.internal.IntList;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.Joint;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.parallel.Workers;
import java.util.Arrays;

/**
 * Greedy graph colouring, as in Box2D v3: no two constraints of one colour share a body, so a colour can be solved in
 * parallel with the same result. It also numbers the solver bodies.
 */
public final class ConstraintGraph {
    /** For pairs of bodies. The last takes what fits no other, and is solved on one thread. */
    static final int BODY_COLOURS = 32;

    /** Contacts with colliders come after them, and so have the last word. Their last colour is an overflow as well. */
    public static final int COLOURS = 40;

    /** Batches start at multiples of this, so that two threads share few cache lines. */
    public static final int ALIGNMENT = 16;

    private static final int COLOUR_BITS = 6;

    /** The kinds of constraint. Each has its own batch in each colour. */
    public static final int BALLS = 0;

    public static final int MANIFOLDS = 1;
    public static final int JOINTS = 2;
    public static final int KINDS = 3;

    /** By kind and colour: the batch's first constraint, and its size. */
    public final int[][] starts = new int[KINDS][COLOURS + 1];

    public final int[][] sizes = new int[KINDS][COLOURS];

    /** The batches that hold anything, in the order in which they are solved, each as colour × {@link #KINDS} + kind. */
    public final IntList filled = new IntList();

    /** What it has coloured last. */
    public SolverBatch batch = new SolverBatch();

    /** By joint of the batch: its ticket, or -1. */
    int[] jointTickets = {};

    /** By joint that has a side which nothing moves: its number among those. */
    int[] jointFixedSlots = {};

    int jointFixedCount;

    private final PhysicsContext context;
    private final Bodies bodies;
    private final SolverBodies solverBodies;

    /** By slot: the body colours that it has, as bits, and its number of contacts with colliders. */
    private int[] used = {};

    final Workers.Task loadSlotsTask;

    public ConstraintGraph(PhysicsContext context, SolverBodies solverBodies) {
        loadSlotsTask = (chunk, worker) -> solverBodies.loadChunk(chunk, this);
        this.context = context;
        this.solverBodies = solverBodies;
        bodies = context.bodies;
    }

    public static boolean isOverflow(int colour) {
        return colour == BODY_COLOURS - 1 || colour == COLOURS - 1;
    }

    /** Leaves a ticket in each contact, which {@link #constraint} turns into its constraint. */
    public void run(SolverBatch newBatch, Joint[] joints) {
        batch = newBatch;
        for (int[] batches : sizes) {
            Arrays.fill(batches, 0);
        }
        solverBodies.bodyCount = 0;
        solverBodies.owners = Capacity.fit(solverBodies.owners, bodies.count);
        used = Capacity.fit(used, 2 * bodies.count);
        jointTickets = Capacity.fit(jointTickets, batch.joints.size());
        jointFixedSlots = Capacity.fit(jointFixedSlots, batch.joints.size());
        jointFixedCount = 0;
        for (int index = 0; index < batch.joints.size(); index++) {
            jointFixedSlots[index] = jointFixedCount;
            jointTickets[index] = colour(joints[batch.joints.get(index)]);
        }
        for (int run = 0; run < batch.runCount(); run++) {
            colourRun(batch.contacts(context, run), batch.from(run), batch.to(run));
        }
        for (int kind = 0; kind < KINDS; kind++) {
            for (int colour = 0; colour < COLOURS; colour++) {
                starts[kind][colour + 1] =
                        starts[kind][colour] + Workers.chunks(sizes[kind][colour], ALIGNMENT) * ALIGNMENT;
            }
        }
        filled.clear();
        for (int colour = 0; colour < COLOURS; colour++) {
            for (int kind = 0; kind < KINDS; kind++) {
                if (sizes[kind][colour] > 0) {
                    filled.add(colour * KINDS + kind);
                }
            }
        }
    }

    public boolean has(int kind) {
        return starts[kind][COLOURS] > 0;
    }

    /** Returns how many constraints of a kind are with a static or a kinematic, counting the gaps between batches. */
    int fixedCount(int kind) {
        return starts[kind][COLOURS] - starts[kind][BODY_COLOURS];
    }

    private int colour(Joint joint) {
        boolean movesA = bodies.isAwake(joint.a);
        boolean movesB = joint.b >= 0 && bodies.isAwake(joint.b);
        if (bodies.has(joint.a, Bodies.DISABLED) || (joint.b >= 0 && bodies.has(joint.b, Bodies.DISABLED))) {
            return -1;
        }
        jointFixedCount += movesA && movesB ? 0 : 1;
        int colour = join(2 * slotOf(movesA ? joint.a : joint.b), 2 * slotOf(movesB ? joint.b : joint.a));
        return sizes[JOINTS][colour]++ << COLOUR_BITS | colour;
    }

    private int join(int a, int b) {
        int colour = Math.min(BODY_COLOURS - 1, Integer.numberOfTrailingZeros(~(used[a] | used[b])));
        used[a] |= 1 << colour;
        used[b] |= 1 << colour;
        return colour;
    }

    private void colourRun(ContactList contacts, int from, int to) {
        for (int contact = from; contact < to; contact++) {
            if (!isSolved(contacts, contact)) {
                continue;
            }
            if (ColliderCodes.isDynamic(contacts.other(contact))) {
                colour(contacts, contact);
            } else if (contacts.get(contact, ContactList.CONSTRAINT) == -1) {
                if (contacts.number(contact, ContactList.TIME) > 0) {
                    colourImpacts(contacts, contact);
                } else {
                    colour(contacts, contact);
                }
            }
        }
    }

    private boolean isSolved(ContactList contacts, int contact) {
        return !contacts.has(contact, ContactList.INTERNAL | ContactList.DROPPED)
                && !bodies.has(contacts.self(contact), Bodies.ASLEEP);
    }

    /** Colours a body's remaining contacts with colliders in the order in which it meets them, as round a bend it must. */
    private void colourImpacts(ContactList contacts, int first) {
        while (true) {
            int earliest = -1;
            for (int contact = first;
                    contact < contacts.size && contacts.self(contact) == contacts.self(first);
                    contact++) {
                if (isSolved(contacts, contact)
                        && contacts.get(contact, ContactList.CONSTRAINT) == -1
                        && (earliest < 0
                                || contacts.number(contact, ContactList.TIME)
                                        < contacts.number(earliest, ContactList.TIME))) {
                    earliest = contact;
                }
            }
            if (earliest < 0) {
                return;
            }
            colour(contacts, earliest);
        }
    }

    private void colour(ContactList contacts, int contact) {
        boolean isManifold = contacts.has(contact, ContactList.MANIFOLD);
        int a = 2 * slotOf(isManifold ? bodies.owner(contacts.self(contact)) : contacts.self(contact));
        int other = contacts.other(contact);
        int colour = ColliderCodes.isDynamic(other)
                ? join(a, 2 * slotOf(isManifold ? bodies.owner(other) : other))
                : Math.min(COLOURS - 1, BODY_COLOURS + used[a + 1]++);
        contacts.set(
                contact,
                ContactList.CONSTRAINT,
                sizes[isManifold ? MANIFOLDS : BALLS][colour]++ << COLOUR_BITS | colour);
    }

    private int slotOf(int body) {
        if (bodies.slots[body] == 0) {
            int slot = solverBodies.bodyCount++;
            bodies.slots[body] = slot + 1;
            solverBodies.owners[slot] = body;
            used[2 * slot] = 0;
            used[2 * slot + 1] = 0;
        }
        return bodies.slots[body] - 1;
    }

    int constraint(int kind, int ticket) {
        return starts[kind][ticket & ((1 << COLOUR_BITS) - 1)] + (ticket >>> COLOUR_BITS);
    }

    /** Returns the number of a slot's constraints. Those in the overflow count as two, which is never too few. */
    int degree(int slot) {
        return Integer.bitCount(used[2 * slot]) + (used[2 * slot] >>> (BODY_COLOURS - 1)) + used[2 * slot + 1];
    }
}
