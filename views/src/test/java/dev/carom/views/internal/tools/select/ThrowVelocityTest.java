package dev.carom.views.internal.tools.select;

import static dev.carom.views.internal.tools.ToolFixture.assertNear;

import dev.carom.math.Vec3;
import org.junit.jupiter.api.Test;

class ThrowVelocityTest {
    private static final long MILLISECOND = 1_000_000;

    private final ThrowVelocity swing = new ThrowVelocity();

    @Test
    void aThrowHasTheHandsLatestVelocity() {
        for (int millis = 0; millis <= 500; millis += 10) {
            swing.add(new Vec3(Math.max(0, millis - 300) * 0.004, 0, 0), millis * MILLISECOND);
        }
        assertNear(swing.velocity(), new Vec3(4, 0, 0));
    }

    @Test
    void aWindowThatDrawsFivePicturesASecondStillThrows() {
        swing.add(Vec3.ZERO, 0);
        swing.add(Vec3.X, 199 * MILLISECOND);
        swing.add(Vec3.X, 200 * MILLISECOND);
        assertNear(swing.velocity(), new Vec3(5, 0, 0));
    }

    @Test
    void aHandThatHasStoppedThrowsNothing() {
        swing.add(Vec3.ZERO, 0);
        swing.add(Vec3.X, 20 * MILLISECOND);
        swing.add(Vec3.X, 400 * MILLISECOND);
        assertNear(swing.velocity(), Vec3.ZERO);
    }
}
