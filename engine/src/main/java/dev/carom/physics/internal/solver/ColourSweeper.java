package dev.carom.physics.internal.solver;

import dev.carom.physics.internal.constraint.ConstraintGraph;
import dev.carom.physics.internal.parallel.Slices;
import dev.carom.physics.internal.parallel.Threads;
import dev.carom.physics.internal.parallel.Workers;
import org.jspecify.annotations.Nullable;

/** Runs some work over the constraints colour by colour, each colour on all threads. */
final class ColourSweeper {
    /** Constraints in one task, by kind. Each is a multiple of {@link ConstraintGraph#ALIGNMENT}. */
    private static final int[] CHUNKS = {2 * Slices.SIZE, Slices.SIZE, Slices.SIZE};

    /** The work on each kind, where there is any. */
    record Sweep(Slices.@Nullable Work balls, Slices.@Nullable Work manifolds, Slices.@Nullable Work joints) {
        Slices.@Nullable Work of(int kind) {
            return kind == ConstraintGraph.BALLS ? balls : kind == ConstraintGraph.MANIFOLDS ? manifolds : joints;
        }
    }

    private final Threads threads;
    private final ConstraintGraph graph;
    private final Workers.Task task = this::sweepChunk;
    private Slices.Work work = (from, to, worker) -> {};
    private int start;
    private int end;
    private int chunkSize;

    ColourSweeper(Threads threads, ConstraintGraph graph) {
        this.threads = threads;
        this.graph = graph;
    }

    void run(Sweep sweep) {
        for (int index = 0; index < graph.filled.size(); index++) {
            int colour = graph.filled.get(index) / ConstraintGraph.KINDS;
            int kind = graph.filled.get(index) % ConstraintGraph.KINDS;
            Slices.Work batch = sweep.of(kind);
            if (batch == null) {
                continue;
            }
            int first = graph.starts[kind][colour];
            int size = graph.sizes[kind][colour];
            if (size > 2 * CHUNKS[kind] && threads.count() > 1 && !ConstraintGraph.isOverflow(colour)) {
                work = batch;
                start = first;
                end = first + size;
                chunkSize = CHUNKS[kind];
                threads.run(Workers.chunks(size, chunkSize), task);
            } else {
                Slices.run(first, first + size, 0, batch);
            }
        }
    }

    private void sweepChunk(int chunk, int worker) {
        int from = start + chunk * chunkSize;
        Slices.run(from, Math.min(end, from + chunkSize), worker, work);
    }
}
