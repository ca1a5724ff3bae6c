package dev.carom.physics.internal.constraint;

import dev.carom.ecs.internal.Capacity;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ContactList;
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

    private static final int COLOUR_BITS = 6;

    /** By colour: its first constraint, which starts a group, and their number. */
    public final int[] starts = new int[COLOURS + 1];

    public final int[] sizes = new int[COLOURS];

    private final PhysicsContext context;
    private final Bodies bodies;
    private final SolverBodies solverBodies;

    /** By slot: the body colours that it has, as bits, and its number of contacts with colliders. */
    private int[] used = {};

    public ConstraintGraph(PhysicsContext context, SolverBodies solverBodies) {
        this.context = context;
        this.solverBodies = solverBodies;
        bodies = context.bodies;
    }

    public static boolean isOverflow(int colour) {
        return colour == BODY_COLOURS - 1 || colour == COLOURS - 1;
    }

    /** Leaves a ticket in each contact, which {@link #constraint} turns into its constraint. */
    public void run() {
        Arrays.fill(sizes, 0);
        solverBodies.bodyCount = 0;
        solverBodies.owners = Capacity.fit(solverBodies.owners, bodies.count);
        used = Capacity.fit(used, 2 * bodies.count);
        for (int index = 0; index < context.blockCount; index++) {
            colour(context.blocks[index].contacts);
        }
        for (int colour = 0; colour < COLOURS; colour++) {
            starts[colour + 1] =
                    starts[colour] + Workers.chunks(sizes[colour], BallConstraints.LANES) * BallConstraints.LANES;
        }
    }

    private void colour(ContactList contacts) {
        for (int contact = 0; contact < contacts.size; contact++) {
            if (contacts.has(contact, ContactList.INTERNAL | ContactList.DROPPED)
                    || bodies.has(contacts.self(contact), Bodies.ASLEEP)) {
                continue;
            }
            int a = 2 * slotOf(contacts.self(contact));
            int colour;
            if (ColliderCodes.isDynamic(contacts.other(contact))) {
                int b = 2 * slotOf(contacts.other(contact));
                colour = Math.min(BODY_COLOURS - 1, Integer.numberOfTrailingZeros(~(used[a] | used[b])));
                used[a] |= 1 << colour;
                used[b] |= 1 << colour;
            } else {
                colour = Math.min(COLOURS - 1, BODY_COLOURS + used[a + 1]++);
            }
            contacts.set(contact, ContactList.CONSTRAINT, sizes[colour]++ << COLOUR_BITS | colour);
        }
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

    int constraint(int ticket) {
        return starts[ticket & ((1 << COLOUR_BITS) - 1)] + (ticket >>> COLOUR_BITS);
    }

    /** Returns the number of a slot's constraints. Those in the overflow count as two, which is never too few. */
    int degree(int slot) {
        return Integer.bitCount(used[2 * slot]) + (used[2 * slot] >>> (BODY_COLOURS - 1)) + used[2 * slot + 1];
    }
}
