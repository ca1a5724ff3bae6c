package dev.carom.bridge;

import java.util.Arrays;
import java.util.Optional;

/** The built-in impact sounds, by modal synthesis: a sum of damped sines, of which the higher decay faster. */
final class ModalSynthesis {
    /** The sound rises over this many seconds, so that it does not start with a crackle. */
    private static final double ATTACK = 0.001;

    /** It is cut off after this many decay times, at a thousandth of its peak. */
    private static final double DECAYS = 7;

    private static final double PEAK = 0.7;

    private ModalSynthesis() {}

    static Optional<Sound> bank(int bankId) {
        return switch (bankId) {
            case 0 -> Optional.of(struck(420, 0.030, 1, 2.57, 4.64));
            case 1 -> Optional.of(struck(95, 0.060, 1, 1.59, 2.14));
            case 2 -> Optional.of(struck(2400, 0.007, 1, 1.48, 2.31));
            case 3 -> Optional.of(struck(880, 0.160, 1, 2.76, 5.40));
            default -> Optional.empty();
        };
    }

    private static Sound struck(double hertz, double decaySeconds, double... modes) {
        double total = Arrays.stream(modes).map(mode -> 1 / mode).sum();
        float[] samples = new float[(int) (DECAYS * decaySeconds * Sound.SAMPLE_RATE)];
        for (int i = 0; i < samples.length; i++) {
            double time = (double) i / Sound.SAMPLE_RATE;
            double sum = 0;
            for (double mode : modes) {
                sum += StrictMath.sin(2 * Math.PI * hertz * mode * time)
                        * StrictMath.exp(-time * mode / decaySeconds)
                        / mode;
            }
            samples[i] = (float) (PEAK * Math.min(1, time / ATTACK) * sum / total);
        }
        return Sound.of(samples, Sound.SAMPLE_RATE);
    }
}
