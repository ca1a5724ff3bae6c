package dev.carom.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SpillBufferTest {
    @Test
    void eachDrainGivesJustTheBytesSinceTheLastWhereverTheyWaited() throws IOException {
        Random random = new Random(1);
        try (SpillBuffer spool = new SpillBuffer(100)) {
            for (int length : new int[] {50, 1000, 0, 250, 7}) {
                byte[] bytes = new byte[length];
                random.nextBytes(bytes);
                for (int at = 0; at < length; at += 30) {
                    spool.write(bytes, at, Math.min(30, length - at));
                }
                ByteArrayOutputStream drained = new ByteArrayOutputStream();
                spool.drainTo(drained);

                assertThat(drained.toByteArray()).isEqualTo(bytes);
            }
        }
    }
}
