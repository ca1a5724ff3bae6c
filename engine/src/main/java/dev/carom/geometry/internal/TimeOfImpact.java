package dev.carom.geometry.internal;

/**
 * When two moving pieces first come within some distance, by Mirtich's conservative advancement: the plane that parts
 * them cannot close faster than their moves along its normal and their swings together.
 */
public final class TimeOfImpact {
    public static final double MISS = -1;

    /** A pair that needs more steps, such as one that spins in place nearby, counts as met where it has got to. */
    private static final int MAX_STEPS = 32;

    /** Holds the pair's normal at the impact. */
    public final PieceDistance distance = new PieceDistance();

    /** The gap at the impact. */
    public double gap;

    /**
     * Returns the first fraction of the way at which the gap is within a tolerance above a target, and leaves both pieces
     * there. It starts from a gap that {@link #distance} has just measured at time 0.
     */
    public double find(PieceSweep a, PieceSweep b, double startGap, double target, double tolerance) {
        double time = 0;
        gap = startGap;
        for (int step = 0; step < MAX_STEPS && gap > target + tolerance; step++) {
            // A reverse sphere curves toward the piece, so any move may close the gap.
            double closing = a.swing
                    + b.swing
                    + (b.piece.core == ConvexPiece.Core.REVERSE_SPHERE
                            ? Math.sqrt(a.move.squaredDistance(b.move))
                            : distance.normal.dotDifference(b.move, a.move));
            if (!(gap - target <= closing * (1 - time))) {
                return MISS;
            }
            time += (gap - target) / closing;
            gap = distance.measure(a.at(time), b.at(time), Double.POSITIVE_INFINITY);
        }
        return time;
    }
}
