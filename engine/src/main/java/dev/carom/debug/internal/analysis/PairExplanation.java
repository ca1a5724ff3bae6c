package dev.carom.debug.internal.analysis;

import java.util.Optional;

/**
 * Why two things do or do not collide.
 *
 * @param verdict one word, such as {@code layer-mask} or {@code touching}
 * @param text the reason in plain words, with the numbers
 * @param gap between their surfaces, negative in an overlap; NaN if one of them is not there
 * @param fix the one edit that would remove the reason, if there is one
 */
public record PairExplanation(String verdict, String text, double gap, Optional<Fix> fix) {}
