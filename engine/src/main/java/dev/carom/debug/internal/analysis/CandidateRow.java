package dev.carom.debug.internal.analysis;

import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;

/**
 * A candidate pair of the broadphase, and what became of it.
 *
 * @param verdict as in an {@link PairExplanation}, such as {@code apart}, {@code layer-mask} or {@code touching}
 * @param filtered whether the filter removed it before any exact test
 * @param gap between their surfaces, negative in an overlap
 * @param point on b's surface, nearest to a
 */
public record CandidateRow(
        ColliderId a,
        ColliderId b,
        String nameA,
        String nameB,
        String verdict,
        boolean filtered,
        double gap,
        Vec3 point) {}
