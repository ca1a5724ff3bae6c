package dev.carom.physics.internal.broadphase;

/** Sorts reaches into sixteen bins an octave, from a micrometre to beyond the largest. */
final class RadiusBins {
    static final int COUNT = 16 * 48;

    /** A float's exponent and its top four fraction bits number the bins. */
    private static final int SHIFT = 19;

    private static final int FIRST = Float.floatToRawIntBits(0x1p-20f) >> SHIFT;

    private RadiusBins() {}

    static int of(double reach) {
        return Math.max(0, Math.min((Float.floatToRawIntBits((float) reach) >> SHIFT) - FIRST, COUNT - 1));
    }

    /** Returns a reach above all in a bin. */
    static double top(int bin) {
        return Float.intBitsToFloat((bin + FIRST + 1) << SHIFT);
    }
}
