package dev.carom.physics.internal;

import dev.carom.ecs.internal.Capacity;
import java.util.Arrays;

/**
 * Gives each contact that needs solving a colour, such that no two of one colour share a body, and each of their bodies
 * a slot. The contacts of one colour can then be solved at once, in any order, with the same result.
 */
final class Colouring {
    /** For pairs of bodies. The last takes what fits no other, and is solved on one thread. */
    static final int BODY_COLOURS = 32;

    /** Contacts with solids come after them, and so have the last word. Their last colour is an overflow as well. */
    static final int COLOURS = 40;

    private static final int COLOUR_BITS = 6;

    /** By colour: its first constraint, which starts a group, and their number. */
    final int[] starts = new int[COLOURS + 1];

    final int[] sizes = new int[COLOURS];

    private final Space space;
    private final Bodies bodies;
    private final Slots slots;

    /** By slot: the body colours that it has, as bits, and its number of contacts with solids. */
    private int[] used = {};

    Colouring(Space space, Slots slots) {
        this.space = space;
        this.slots = slots;
        bodies = space.bodies;
    }

    static boolean isOverflow(int colour) {
        return colour == BODY_COLOURS - 1 || colour == COLOURS - 1;
    }

    /** Leaves a ticket in each contact, which {@link #constraint} turns into its constraint. */
    void run() {
        Arrays.fill(sizes, 0);
        slots.bodyCount = 0;
        slots.owners = Capacity.fit(slots.owners, bodies.count);
        used = Capacity.fit(used, 2 * bodies.count);
        for (int index = 0; index < space.blockCount; index++) {
            colour(space.blocks[index].manifold);
        }
        for (int colour = 0; colour < COLOURS; colour++) {
            starts[colour + 1] = starts[colour] + Workers.chunks(sizes[colour], Constraints.LANES) * Constraints.LANES;
        }
    }

    private void colour(ContactList manifold) {
        for (int contact = 0; contact < manifold.size; contact++) {
            if (manifold.has(contact, ContactList.SHADOWED | ContactList.DROPPED)
                    || bodies.has(manifold.self(contact), Bodies.ASLEEP)) {
                continue;
            }
            int a = 2 * slotOf(manifold.self(contact));
            int colour;
            if (Codes.isDynamic(manifold.other(contact))) {
                int b = 2 * slotOf(manifold.other(contact));
                colour = Math.min(BODY_COLOURS - 1, Integer.numberOfTrailingZeros(~(used[a] | used[b])));
                used[a] |= 1 << colour;
                used[b] |= 1 << colour;
            } else {
                colour = Math.min(COLOURS - 1, BODY_COLOURS + used[a + 1]++);
            }
            manifold.set(contact, ContactList.CONSTRAINT, sizes[colour]++ << COLOUR_BITS | colour);
        }
    }

    private int slotOf(int body) {
        if (bodies.slots[body] == 0) {
            int slot = slots.bodyCount++;
            bodies.slots[body] = slot + 1;
            slots.owners[slot] = body;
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
