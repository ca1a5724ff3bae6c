package dev.carom.physics.internal;

import dev.carom.ecs.internal.StateReader;
import dev.carom.ecs.internal.StateWriter;
import dev.carom.geometry.internal.PieceList;

/**
 * The contacts that belong to a fixed range of entity indices. A block is the unit of parallel work, and since its
 * range does not depend on the threads, neither does any result.
 */
final class Block {
    static final int SIZE = 512;

    final int first;

    /** State: what the solver works on, one for each convex piece that a body touches or is about to. */
    ContactList manifold = new ContactList();

    /** State: the pairs that touched in the last tick, once each. */
    ContactList touches = new ContactList();

    /** The pairs that touch now, from a detection that let no time pass. */
    ContactList preview = new ContactList();

    /** The pairs that were on show before the latest tick or detection. Events are the difference. */
    ContactList before = new ContactList();

    /** State: the overlaps with triggers, and of kinematics, in the last pass. They stand until their next check. */
    ContactList held = new ContactList();

    ContactList oldManifold = new ContactList();
    ContactList passTouches = new ContactList();
    ContactList tickTouches = new ContactList();
    ContactList sensed = new ContactList();
    private ContactList spare = new ContactList();

    /** Bodies that ended the pass far from where they were heading. */
    final PieceList strays = new PieceList();

    int awake;
    int asleep;

    /** Bodies that have rested long enough to sleep, if their neighbours have too. */
    int drowsy;

    /** Whether its manifold was found with all its bodies asleep, and under rules that do not change from pass to pass. */
    boolean isStill;

    Block(int first) {
        this.first = first;
    }

    void swapManifolds() {
        ContactList last = manifold;
        manifold = oldManifold;
        oldManifold = last;
    }

    /** Returns the union of two lists in what was the spare one, and makes the first the spare. */
    ContactList merged(ContactList into, ContactList other) {
        ContactList result = spare;
        result.merge(into, other);
        spare = into;
        return result;
    }

    void save(StateWriter out) {
        manifold.save(out);
        touches.save(out);
        held.save(out);
    }

    void load(StateReader in) {
        manifold.load(in);
        touches.load(in);
        held.load(in);
    }

    void clear() {
        isStill = false;
        manifold.clear();
        touches.clear();
        held.clear();
        preview.clear();
        before.clear();
    }
}
