package dev.carom.benchmarks;

import dev.carom.math.Vec3;
import java.util.List;

/** A scene in terms that all three engines share: balls, upright static boxes and one material. */
record Setup(List<Ball> balls, List<Block> blocks, Vec3 gravity, double friction, double bounciness) {
    static final int TICK_RATE = 60;

    /** A static box. */
    record Block(Vec3 centre, Vec3 halfExtents) {}

    Setup withBalls(List<Ball> others) {
        return new Setup(others, blocks, gravity, friction, bounciness);
    }
}
