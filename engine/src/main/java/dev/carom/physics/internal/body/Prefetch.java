package dev.carom.physics.internal.body;

import dev.carom.geometry.internal.IntList;

/** Reads rigid bodies and joints into the cache ahead of their use. In a loop that does nothing else, their misses overlap. */
public final class Prefetch {
    private static final int RUN = 32;

    private Prefetch() {}

    /** Called for each entity in turn, reads a run of bodies at every few. */
    public static void bodiesFrom(Bodies bodies, int first) {
        if (first % RUN == 0 && bodies.rigidCount > 0) {
            double sum = 0;
            for (int entity = first; entity < Math.min(bodies.count, first + RUN); entity++) {
                sum += body(bodies, entity);
            }
            keep(sum);
        }
    }

    public static void bodies(Bodies bodies, int[] list, int from, int to) {
        double sum = 0;
        for (int at = from; at < to && bodies.rigidCount > 0; at++) {
            sum += body(bodies, list[at]);
        }
        keep(sum);
    }

    private static double body(Bodies bodies, int entity) {
        return (bodies.flags[entity] & (Bodies.RIGID | Bodies.ASLEEP)) == Bodies.RIGID
                ? bodies.rigid(entity).prefetch()
                : 0;
    }

    public static void joints(Joint[] joints, IntList chosen) {
        double sum = 0;
        for (int at = 0; at < chosen.size(); at++) {
            sum += joints[chosen.get(at)].prefetch();
        }
        keep(sum);
    }

    static void solvedJoints(Joint[] joints, int from, int to) {
        double sum = 0;
        for (int at = from; at < to; at++) {
            sum += joints[at].isSolved ? joints[at].prefetch() : 0;
        }
        keep(sum);
    }

    /** Keeps the compiler from dropping the reads, with no write that threads would fight over. */
    private static void keep(double sum) {
        if (sum == Double.MIN_VALUE) {
            Thread.onSpinWait();
        }
    }
}
