package dev.carom.views.internal.viewport.look;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PaletteTest {
    /** Viénot, Brettel and Mollon's projections of linear RGB for eyes without red or without green cones. */
    private static final double[][] DICHROMATS = {{0.11238, 0.88762, 0.00401}, {0.29275, 0.70725, -0.02234}};

    private static double linear(int argb, int shift) {
        return Math.pow((argb >> shift & 255) / 255.0, 2.2);
    }

    private static double luminance(int argb) {
        return 0.2126 * linear(argb, 16) + 0.7152 * linear(argb, 8) + 0.0722 * linear(argb, 0);
    }

    private static Vec3 seenBy(double[] eye, int argb) {
        double yellow = Math.pow(eye[0] * linear(argb, 16) + eye[1] * linear(argb, 8), 1 / 2.2);
        double blue = linear(argb, 0) + eye[2] * (linear(argb, 16) - linear(argb, 8));
        return new Vec3(yellow, yellow, Math.pow(Math.max(0, blue), 1 / 2.2));
    }

    @Test
    void theKindsOfThingDifferToColourBlindEyes() {
        List<ColorRole> kinds = List.of(
                ColorRole.BODY,
                ColorRole.STATIC,
                ColorRole.KINEMATIC,
                ColorRole.TRIGGER,
                ColorRole.CONTACT,
                ColorRole.SELECTION);
        for (Palette palette : Palette.values()) {
            for (double[] eye : DICHROMATS) {
                for (ColorRole a : kinds) {
                    for (ColorRole b : kinds.subList(0, kinds.indexOf(a))) {
                        assertThat(seenBy(eye, palette.argb(a)).distanceTo(seenBy(eye, palette.argb(b))))
                                .as("%s and %s in %s", a, b, palette)
                                .isGreaterThan(0.12);
                    }
                }
            }
        }
    }

    @Test
    void theRampGetsLighterAtEveryStep() {
        assertThat(IntStream.range(0, Palette.RAMP_STEPS)
                        .mapToDouble(step -> luminance(Palette.DARK.ramp(step / (Palette.RAMP_STEPS - 1.0))))
                        .boxed())
                .isSorted()
                .doesNotHaveDuplicates();
    }
}
