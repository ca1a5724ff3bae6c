package dev.carom.physics.internal.solver;

import dev.carom.ecs.internal.Capacity;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.JointSet;
import dev.carom.physics.internal.body.Kinematics;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.constraint.SolverBatch;
import dev.carom.physics.internal.parallel.PerWorker;
import dev.carom.physics.internal.parallel.Threads;
import dev.carom.physics.internal.parallel.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Deals the islands out to solvers. The large ones are solved together, each colour on all threads. The small ones are
 * packed into batches that fit in a core's cache, and one thread takes a batch through all its steps with no barrier. The
 * batches do not depend on the threads, so neither does any result.
 */
public final class IslandBatches {
    /** In contacts and joints: a batch is closed once it has this many, and a larger island than that is shared. */
    private static final int FULL = 192;

    private static final int LARGE = 1024;

    private final PhysicsContext context;
    private final Bodies bodies;
    private final JointSet joints;
    private final SoftStepSolver shared;
    private final PerWorker<SoftStepSolver> solvers;
    private final UnionFind islands = new UnionFind();
    private final Workers.Task task = this::solveSmall;

    /** The first is the shared one. */
    private final List<SolverBatch> batches = new ArrayList<>();

    private int batchCount;

    /** By body its constraints, and then by root those of its island, and then that island's batch. */
    private int[] sizes = {};

    public IslandBatches(PhysicsContext context, JointSet joints, Kinematics kinematics) {
        this.context = context;
        this.joints = joints;
        bodies = context.bodies;
        shared = new SoftStepSolver(context, context.threads, joints, kinematics);
        solvers = context.perWorker(() -> new SoftStepSolver(context, new Threads(), joints, kinematics));
    }

    public void run() {
        batchCount = 0;
        openBatch();
        if (bodies.rigidCount == 0) {
            // A ball's contact is so cheap that finding its island would cost more than it saves.
            for (int block = 0; block < context.blockCount; block++) {
                batches.get(0).addRun(block, 0, context.blocks[block].contacts.size);
            }
        } else {
            findIslands();
            pack();
            deal();
        }
        shared.run(batches.get(0));
        context.threads.run(batchCount - 1, task);
        joints.breakOverloaded();
    }

    private void solveSmall(int index, int worker) {
        solvers.get(worker).run(batches.get(index + 1));
    }

    private void openBatch() {
        if (batchCount == batches.size()) {
            batches.add(new SolverBatch());
        }
        batches.get(batchCount++).clear();
    }

    private void findIslands() {
        islands.reset(bodies.count);
        sizes = Capacity.fit(sizes, bodies.count);
        Arrays.fill(sizes, 0, bodies.count, 0);
        for (int block = 0; block < context.blockCount; block++) {
            ContactList contacts = context.blocks[block].contacts;
            for (int contact = 0; contact < contacts.size; contact++) {
                if (!bodies.has(contacts.self(contact), Bodies.ASLEEP)) {
                    int body = bodies.owner(contacts.self(contact));
                    sizes[body]++;
                    if (ColliderCodes.isDynamic(contacts.other(contact))) {
                        islands.join(body, bodies.owner(contacts.other(contact)));
                    }
                }
            }
        }
        int[] ends = joints.ends();
        for (int at = 0; at < ends.length; at += 2) {
            int body = movingEnd(ends, at);
            if (body >= 0) {
                sizes[body]++;
                islands.join(body, isAwake(ends[at + 1]) ? ends[at + 1] : body);
            }
        }
    }

    /** Returns a body that a joint moves in this pass, or -1. */
    private int movingEnd(int[] ends, int at) {
        return isAwake(ends[at]) ? ends[at] : isAwake(ends[at + 1]) ? ends[at + 1] : -1;
    }

    private boolean isAwake(int entity) {
        return entity >= 0 && bodies.isAwake(entity);
    }

    /** A root is its island's highest body, so the island's size is known when it comes up. */
    private void pack() {
        int filled = FULL;
        for (int body = 0; body < bodies.count; body++) {
            int root = islands.root(body);
            if (root != body) {
                sizes[root] += sizes[body];
            } else if (sizes[root] > LARGE) {
                sizes[root] = 0;
            } else if (sizes[root] > 0) {
                if (filled >= FULL) {
                    openBatch();
                    filled = 0;
                }
                filled += sizes[root];
                sizes[root] = batchCount - 1;
            }
        }
    }

    private void deal() {
        for (int block = 0; block < context.blockCount; block++) {
            ContactList contacts = context.blocks[block].contacts;
            for (int from = 0, to = 0; from < contacts.size; from = to) {
                int batch = batchOf(contacts.self(from));
                while (to < contacts.size && batchOf(contacts.self(to)) == batch) {
                    to++;
                }
                if (batch >= 0) {
                    batches.get(batch).addRun(block, from, to);
                }
            }
        }
        int[] ends = joints.ends();
        for (int at = 0; at < ends.length; at += 2) {
            int body = movingEnd(ends, at);
            if (body >= 0) {
                batches.get(batchOf(body)).joints.add(at / 2);
            }
        }
    }

    private int batchOf(int entity) {
        return bodies.has(entity, Bodies.ASLEEP) ? -1 : sizes[islands.root(bodies.owner(entity))];
    }
}
