package dev.carom.physics;

/**
 * The physics' own answer to why two things do or do not collide.
 *
 * @param gap between their surfaces now, negative in an overlap; NaN if one is not there
 * @param aAcceptsB whether a's mask lets b in; true if a has no say
 * @param joined whether a joint between them turns their collision off
 */
public record Explanation(Verdict verdict, double gap, boolean aAcceptsB, boolean bAcceptsA, boolean joined) {
    /** Makes one of two things that no joint holds. */
    public Explanation(Verdict verdict, double gap, boolean aAcceptsB, boolean bAcceptsA) {
        this(verdict, gap, aAcceptsB, bAcceptsA, false);
    }
}
