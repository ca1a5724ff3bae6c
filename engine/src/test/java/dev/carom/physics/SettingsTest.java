package dev.carom.physics;

import static dev.carom.testing.Rig.assertNear;
import static dev.carom.testing.Rig.ball;
import static dev.carom.testing.Rig.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.ecs.Entity;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.testing.Rig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the solver's settings and a surface's fields do. */
class SettingsTest {
    @ParameterizedTest
    @CsvSource({"0.5, 0.4, 0", "0.5, 0.6, 0.6", "0.1, 0.4, 0.4", "5, 4, 0"})
    void onlyAnImpactAboveTheThresholdBounces(double threshold, double speed, double rebound) {
        try (Rig rig = Rig.weightless().config(config -> config.withBounceThreshold(threshold))) {
            rig.floor();
            Entity ball = rig.add(ball(0.5).bounciness(1).at(0, 0.6, 0).velocity(0, -speed, 0));
            rig.seconds(0.5);
            assertNear(rig.velocity(ball), v(0, rebound, 0), 1e-3);
        }
    }

    @ParameterizedTest
    @CsvSource({"0.001, 0.0009, true", "0.001, 0.0011, false", "0.05, 0.04, true", "0, 0.0001, false"})
    void aPairWithinTheSlopTouchesAndIsNotPushed(double slop, double gap, boolean touches) {
        try (Rig rig = Rig.weightless().config(config -> config.withContactSlop(slop))) {
            rig.floor();
            Entity ball = rig.add(ball(0.5).at(0, 0.5 + gap, 0));
            rig.add(ball(0.5).at(1 + gap, 0.5 + gap, 0));
            rig.ticks(5);
            assertThat(rig.physics.contacts()).hasSize(touches ? 3 : 0);
            assertNear(rig.position(ball), v(0, 0.5 + gap, 0), 1e-9);
        }
    }

    /** The spring's frequency follows the step, so its sag under a load goes with the step's square. */
    @Test
    void twiceTheIterationsSagAQuarterAsFar() {
        assertThat(sag(8) / sag(4)).isCloseTo(0.25, within(0.02));
        assertThat(sag(4)).isBetween(0.02, 0.04);
    }

    /** Returns how far a ball sinks into one that is a hundredth as heavy. */
    private static double sag(int iterations) {
        try (Rig rig = new Rig()
                .config(config -> config.withSolverIterations(iterations).withSleep(false))) {
            rig.floor();
            Entity light = rig.add(ball(0.5).at(0, 0.5, 0));
            Entity heavy = rig.add(ball(0.5).mass(100).at(0, 1.5, 0));
            rig.seconds(10);
            return 1 - rig.position(heavy).distanceTo(rig.position(light));
        }
    }

    @ParameterizedTest
    @CsvSource({"PLANE, 0", "BOX, 2", "SPHERE, 3"})
    void aTurnedSurfaceBouncesABallAtItsOwnSizeAndBounciness(SurfaceShape shape, double height) {
        Quat turn = Quat.about(v(1, 2, 3).normalized(), 2);
        Vec3 up = turn.rotate(Vec3.Y);
        try (Rig rig = Rig.weightless()) {
            rig.world.spawn(
                    new LocalTransform(Vec3.ZERO, turn),
                    CollisionSurface.DEFAULT
                            .withShape(shape)
                            .withHalfExtents(v(1, 2, 4))
                            .withRadius(3));
            Entity ball = rig.add(ball(0.5).at(up.times(height + 4.5)).velocity(up.times(-8)));
            rig.seconds(1);
            assertNear(rig.velocity(ball), up.times(4), 1e-3);
            assertNear(rig.position(ball), up.times(height + 2.5), 1e-2);
        }
    }
}
