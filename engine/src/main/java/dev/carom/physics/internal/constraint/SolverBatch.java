package dev.carom.physics.internal.constraint;

import dev.carom.geometry.internal.IntList;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.PhysicsContext;

/** The contacts and joints of some whole islands, which can be solved apart from all others. */
public final class SolverBatch {
    /** Places in {@link JointSet#all}. */
    public final IntList joints = new IntList();

    /** For each run of contacts: its block, its first contact, and the one after its last. */
    private final IntList runs = new IntList();

    public void clear() {
        joints.clear();
        runs.clear();
    }

    public void addRun(int block, int from, int to) {
        runs.add(block);
        runs.add(from);
        runs.add(to);
    }

    public int runCount() {
        return runs.size() / 3;
    }

    ContactList contacts(PhysicsContext context, int run) {
        return context.blocks[runs.get(3 * run)].contacts;
    }

    int from(int run) {
        return runs.get(3 * run + 1);
    }

    int to(int run) {
        return runs.get(3 * run + 2);
    }
}
