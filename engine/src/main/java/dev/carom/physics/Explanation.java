package dev.carom.physics;

/**
 * The physics' own answer to why two things do or do not collide.
 *
 * @param gap between their surfaces now, negative in an overlap; NaN if one is not there
 * @param aAcceptsB whether a's mask lets b in; true if a has no say
 */
public record Explanation(Verdict verdict, double gap, boolean aAcceptsB, boolean bAcceptsA) {}
