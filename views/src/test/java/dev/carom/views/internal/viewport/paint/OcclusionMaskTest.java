package dev.carom.views.internal.viewport.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OcclusionMaskTest {
    @ParameterizedTest
    @ValueSource(floats = {2.4f, 3.2f, 9, 70})
    void aDiscHidesWhatIsWellInsideItAndNothingThatReachesPastItsRim(float radius) {
        Random random = new Random(1);
        OcclusionMask mask = new OcclusionMask();
        for (int round = 0; round < 500; round++) {
            float x = random.nextFloat(100, 300);
            float y = random.nextFloat(100, 200);
            mask.clear(400, 300);
            assertThat(mask.shows(x, y, 0.8f)).isTrue();

            mask.cover(x, y, radius);
            double angle = random.nextDouble(2 * Math.PI);
            assertThat(mask.shows(x, y, radius - 1)).isFalse();
            assertThat(mask.shows(x + (float) (radius * Math.cos(angle)), y + (float) (radius * Math.sin(angle)), 1.5f))
                    .isTrue();
        }
    }
}
