package dev.carom.geometry.internal;

/** Small sums on segments. */
final class Segments {
    private Segments() {}

    /** Returns a quotient clamped to [0, 1]. The denominator is not negative, and may be zero. */
    static double fraction(double numerator, double denominator) {
        return numerator <= 0 ? 0 : numerator >= denominator ? 1 : numerator / denominator;
    }
}
