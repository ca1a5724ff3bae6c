package dev.carom.scene;

import dev.carom.scene.internal.check.LeakFinder;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/**
 * Drops moving balls on every floor of a level, and reports where any fell out of it. They collide with every solid
 * collider but not each other, under ordinary gravity. The same scene gives the same report.
 *
 * @param radius in metres; a gap narrower than the balls is no leak
 * @param seconds the simulated time
 */
public record LeakTest(int balls, double radius, double seconds) {
    public static final LeakTest DEFAULT = new LeakTest(2000, 0.15, 8);

    private static final double MIN_RADIUS = 0.001;

    /**
     * Checks the settings.
     *
     * @throws IllegalArgumentException if one is out of range
     */
    public LeakTest {
        require(balls >= 1 && balls <= 100_000, "from 1 to 100,000 balls, not " + balls);
        require(radius >= MIN_RADIUS && radius <= 100, "a radius from 0.001 to 100 m, not " + radius);
        require(seconds > 0 && seconds <= 600, "more than 0 and at most 600 seconds, not " + seconds);
    }

    private static void require(boolean holds, String wanted) {
        if (!holds) {
            throw new IllegalArgumentException("A leak test needs " + wanted);
        }
    }

    public LeakTest withBalls(int balls) {
        return new LeakTest(balls, radius, seconds);
    }

    public LeakTest withRadius(double radius) {
        return new LeakTest(balls, radius, seconds);
    }

    public LeakTest withSeconds(double seconds) {
        return new LeakTest(balls, radius, seconds);
    }

    /**
     * Returns this test with the radius of the scene's smallest moving sphere or capsule, spawned ones included, if that
     * is less than its own.
     */
    public LeakTest fittedTo(Scene scene) {
        return withRadius(Math.max(MIN_RADIUS, Math.min(radius, LeakFinder.smallestRadius(scene))));
    }

    /** Runs the test in a world of its own, on the calling thread. */
    public LeakReport run(Scene scene) {
        return run(scene, unused -> {}, () -> false);
    }

    /**
     * Runs the test, and reports the share that is done, from 0 to 1.
     *
     * @throws CancellationException once {@code cancelled} gives true
     */
    public LeakReport run(Scene scene, DoubleConsumer progress, BooleanSupplier cancelled) {
        return new LeakFinder(this, progress, cancelled).over(scene);
    }
}
