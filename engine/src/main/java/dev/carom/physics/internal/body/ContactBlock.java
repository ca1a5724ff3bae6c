package dev.carom.physics.internal.body;

import dev.carom.ecs.internal.StateReader;
import dev.carom.ecs.internal.StateWriter;
import dev.carom.geometry.internal.IntList;

/**
 * The contacts of a fixed range of entity indices. A block is the unit of parallel work, and since its range does not
 * depend on the threads, neither does any result.
 */
public final class ContactBlock {
    public static final int SIZE = 512;

    public final int first;

    /** State: what the solver works on, one for each convex piece that a body touches or is about to. */
    public ContactList contacts = new ContactList();

    /** State: the pairs that touched in the last tick, once each. */
    public ContactList touches = new ContactList();

    /** The pairs that touch now, from a detection that let no time pass. */
    public ContactList preview = new ContactList();

    /** The pairs that were on show before the latest tick or detection. Events are the difference. */
    public ContactList before = new ContactList();

    /** State: the overlaps with triggers, and of kinematics, in the last pass. They stand until their next check. */
    public ContactList held = new ContactList();

    public ContactList oldContacts = new ContactList();
    public ContactList passTouches = new ContactList();
    public ContactList tickTouches = new ContactList();
    public ContactList overlaps = new ContactList();
    private ContactList spare = new ContactList();

    /** Bodies that ended the pass far from where they were predicted move. */
    public final IntList deflected = new IntList();

    public int awake;
    public int asleep;

    /** Bodies that have rested long enough to sleep, if their neighbours have too. */
    public int rested;

    /** Whether its contact list was found with all its bodies asleep, and under rules that do not change from pass to pass. */
    public boolean isStill;

    ContactBlock(int first) {
        this.first = first;
    }

    public void swapContacts() {
        ContactList last = contacts;
        contacts = oldContacts;
        oldContacts = last;
    }

    /** Returns the union of two lists in what was the spare one, and makes the first the spare. */
    public ContactList merged(ContactList into, ContactList other) {
        ContactList result = spare;
        result.merge(into, other);
        spare = into;
        return result;
    }

    public void save(StateWriter out) {
        contacts.save(out);
        touches.save(out);
        held.save(out);
    }

    public void load(StateReader in) {
        contacts.load(in);
        touches.load(in);
        held.load(in);
    }

    public void clear() {
        isStill = false;
        contacts.clear();
        touches.clear();
        held.clear();
        preview.clear();
        before.clear();
    }
}
