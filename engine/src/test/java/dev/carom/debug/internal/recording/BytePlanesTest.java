package dev.carom.debug.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class BytePlanesTest {
    @Test
    void everyChoiceOfPlanesHoldsThoseBytesInOrder() {
        Random random = new Random(1);
        for (int planes = 0; planes < 256; planes++) {
            long[] numbers = random.longs(random.nextInt(30)).toArray();
            byte[] wanted = new byte[3 + numbers.length * Integer.bitCount(planes)];
            for (int plane = 0, at = 3; plane < 8; plane++) {
                for (int index = 0; (planes >> plane & 1) != 0 && index < numbers.length; index++) {
                    wanted[at++] = (byte) (numbers[index] >>> (8 * plane));
                }
            }
            byte[] split = new byte[wanted.length];
            BytePlanes.split(numbers, numbers.length, planes, split, 3);
            assertThat(split).isEqualTo(wanted);
        }
    }
}
