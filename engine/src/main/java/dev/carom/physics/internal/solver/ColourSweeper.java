package dev.carom.physics.internal.solver;

import dev.carom.physics.internal.constraint.BallConstraints;
import dev.carom.physics.internal.constraint.ConstraintGraph;
import dev.carom.physics.internal.parallel.Threads;
import dev.carom.physics.internal.parallel.Workers;
import org.jspecify.annotations.Nullable;

/** Runs some work over the constraints colour by colour, each colour on all threads. */
final class ColourSweeper {
    /** Constraints in one task, by kind: a whole number of groups. */
    private static final int[] CHUNKS = {4 * BallConstraints.LANES, 2 * BallConstraints.LANES, 2 * BallConstraints.LANES
    };

    /** Work on a run of constraints of one kind. */
    @FunctionalInterface
    interface Work {
        void over(int from, int to, int worker);
    }

    /** The work on each kind, where there is any. */
    record Sweep(
            @Nullable Work balls,
            @Nullable Work manifolds,
            @Nullable Work joints) {
        @Nullable
        Work of(int kind) {
            return kind == ConstraintGraph.BALLS ? balls : kind == ConstraintGraph.MANIFOLDS ? manifolds : joints;
        }
    }

    private final Threads threads;
    private final ConstraintGraph graph;
    private final Workers.Task task = this::sweepChunk;
    private Work work = (from, to, worker) -> {};
    private int start;
    private int end;
    private int chunkSize;

    ColourSweeper(Threads threads, ConstraintGraph graph) {
        this.threads = threads;
        this.graph = graph;
    }

    void run(Sweep sweep) {
        for (int colour = 0; colour < ConstraintGraph.COLOURS; colour++) {
            for (int kind = 0; kind < ConstraintGraph.KINDS; kind++) {
                int size = graph.sizes[kind][colour];
                Work batch = size == 0 ? null : sweep.of(kind);
                if (batch == null) {
                    continue;
                }
                work = batch;
                start = graph.starts[kind][colour];
                end = start + size;
                chunkSize = CHUNKS[kind];
                if (size > 2 * chunkSize && !ConstraintGraph.isOverflow(colour)) {
                    threads.run(Workers.chunks(size, chunkSize), task);
                } else {
                    batch.over(start, end, 0);
                }
            }
        }
    }

    private void sweepChunk(int chunk, int worker) {
        int from = start + chunk * chunkSize;
        work.over(from, Math.min(end, from + chunkSize), worker);
    }
}
