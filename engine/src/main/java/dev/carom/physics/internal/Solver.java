package dev.carom.physics.internal;

/** Solves the manifolds in a few soft steps, colour by colour. */
final class Solver {
    /** Constraints in one task: a whole number of groups. */
    private static final int CHUNK = 4 * Constraints.LANES;

    /** Rounds of bounces in a step. What still approaches after them is stopped without a bounce. */
    private static final int MOST_BOUNCE_ROUNDS = 8;

    @FunctionalInterface
    private interface Sweep {
        void over(int from, int to);
    }

    private final Space space;
    private final Constraints constraints = new Constraints();
    private final Slots slots;
    private final Colouring colouring;
    private final ConstraintTransfer transfer;
    private final ContactKernel kernel;
    private final Impacts impacts;
    private final Untangler untangler;
    private final Sweep part;
    private final Sweep hideRest;
    private final Sweep warmStart;
    private final Sweep push;
    private final Sweep relax;
    private final Sweep bounceAll;
    private final Sweep bounceAgain;
    private final Workers.Task task = (chunk, worker) -> sweepChunk(chunk);
    private Sweep sweep;
    private int sweepStart;
    private int sweepEnd;

    Solver(Space space) {
        this.space = space;
        slots = new Slots(space);
        colouring = new Colouring(space, slots);
        transfer = new ConstraintTransfer(space, colouring, constraints, slots);
        kernel = new ContactKernel(constraints, slots);
        impacts = new Impacts(constraints, slots);
        untangler = new Untangler(constraints, slots);
        part = untangler::part;
        hideRest = untangler::hideRest;
        warmStart = kernel::warmStart;
        push = kernel::push;
        relax = kernel::relax;
        bounceAll = impacts::bounceAll;
        bounceAgain = impacts::bounceAgain;
        sweep = warmStart;
    }

    void run() {
        Settings settings = space.settings;
        kernel.inverseStep = 1 / settings.stepSeconds;
        impacts.step = settings.stepSeconds;
        impacts.threshold = (float) settings.config.bounceThreshold();
        colouring.run();
        transfer.load();
        if (transfer.hasTangle) {
            untangle();
        }
        for (int step = 0; step < settings.steps && slots.count > 0; step++) {
            if (step == 0) {
                bounce();
                slots.accelerate();
                sweep(warmStart);
            } else if (transfer.hasBounce) {
                slots.measureContacts();
                bounce();
                slots.accelerate();
            } else {
                slots.measureAndAccelerate();
            }
            sweep(push);
            slots.advance();
            sweep(relax);
        }
        transfer.store();

        slots.store();
    }

    private void untangle() {
        untangler.passSeconds = (float) space.settings.passSeconds;
        for (int round = 0; round < Untangler.SWEEPS; round++) {
            sweep(part);
        }
        sweep(hideRest);
    }

    private void bounce() {
        impacts.mayChain = transfer.hasBounce;
        for (int round = 0; round < MOST_BOUNCE_ROUNDS && impacts.mayChain; round++) {
            impacts.beginRound();
            sweep(round == 0 ? bounceAll : bounceAgain);
        }
    }

    private void sweep(Sweep work) {
        sweep = work;
        for (int colour = 0; colour < Colouring.COLOURS; colour++) {
            int size = colouring.sizes[colour];
            sweepStart = colouring.starts[colour];
            sweepEnd = sweepStart + size;
            if (Colouring.isOverflow(colour)) {
                for (int constraint = sweepStart; constraint < sweepEnd; constraint++) {
                    work.over(constraint, constraint + 1);
                }
            } else if (size > 2 * CHUNK) {
                space.workers.run(Workers.chunks(size, CHUNK), task);
            } else if (size > 0) {
                work.over(sweepStart, sweepEnd);
            }
        }
    }

    private void sweepChunk(int chunk) {
        int from = sweepStart + chunk * CHUNK;
        sweep.over(from, Math.min(sweepEnd, from + CHUNK));
    }
}
