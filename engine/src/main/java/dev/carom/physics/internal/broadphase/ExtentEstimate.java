package dev.carom.physics.internal.broadphase;

import dev.carom.physics.internal.body.Bodies;

/** A guess at how many metres the bodies cover along each axis, from a few of them. */
final class ExtentEstimate {
    private static final int SAMPLES = 128;

    /** 2³² over the golden ratio. Steps of that share do not fall in with the rows of a lattice. */
    private static final int GOLDEN_STEP = 0x9E3779B9;

    private final double[] metres = new double[3];

    /** Returns infinity if no body was met. */
    double along(int axis) {
        return metres[axis];
    }

    void measure(Bodies bodies) {
        for (int axis = 0; axis < 3; axis++) {
            double low = Double.POSITIVE_INFINITY;
            double high = Double.NEGATIVE_INFINITY;
            for (int sample = 0; sample < Math.min(SAMPLES, bodies.count); sample++) {
                int body = (int) ((Integer.toUnsignedLong(sample * GOLDEN_STEP) * bodies.count) >>> 32);
                if (bodies.isActive(body)) {
                    low = Math.min(low, bodies.swept[body * Bodies.SPHERE + axis]);
                    high = Math.max(high, bodies.swept[body * Bodies.SPHERE + axis]);
                }
            }
            metres[axis] = Math.abs(high - low);
        }
    }
}
