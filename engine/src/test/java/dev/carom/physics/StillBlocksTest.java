package dev.carom.physics;

import static dev.carom.testing.Rig.ball;
import static dev.carom.testing.Rig.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.ecs.Entity;
import dev.carom.geometry.Box;
import dev.carom.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole blocks of sleepers keep their manifolds. A restored world knows nothing of that, and so is the oracle. */
class StillBlocksTest {
    private static final int STACKS = 600;
    private static final int TICKS_TO_SLEEP = 60;

    /** Stacks of two. Each ball's partner lies in another block. */
    private static List<Entity> build(Rig rig) {
        rig.add(Rig.box(100, 1, 100).at(0, -1, 0));
        List<Entity> balls = new ArrayList<>();
        for (int i = 0; i < 2 * STACKS; i++) {
            int stack = i % STACKS;
            int row = stack / 25;
            balls.add(rig.add(ball(0.5).at(2 * (stack % 25), i < STACKS ? 0.5 : 1.5, 2 * row)));
        }
        rig.add(ball(0.5).at(0, 50, 0).velocity(1, 0, 0).gravityScale(0));
        rig.ticks(TICKS_TO_SLEEP);
        return balls;
    }

    private static void disturb(Rig rig, List<Entity> balls, String cause) {
        Entity victim = balls.get(new Random(cause.hashCode()).nextInt(balls.size()));
        switch (cause) {
            case "destroyed" -> rig.world.destroy(victim);
            case "masked" -> rig.world.set(victim, new PhysicsLayer(1, 0));
            case "struck" ->
                rig.add(ball(0.2).at(rig.position(victim).plus(v(1, 0, 1))).velocity(-9, 0, -9));
            case "swept" ->
                rig.add(KinematicBodyBuilder.of(new Box(v(0.2, 0.2, 0.2)))
                        .path(PathMode.ONCE, 8, v(-2, 0.5, 4), v(9, 0.5, 4)));
            case "capped" -> rig.config(config -> config.withMaxBodies(STACKS + 7));
            default -> rig.simulation.detect();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"destroyed", "masked", "struck", "swept", "capped", "detected"})
    void keepingAManifoldChangesNoBit(String cause) {
        try (Rig kept = new Rig();
                Rig restored = new Rig()) {
            List<Entity> balls = build(kept);
            build(restored);
            assertThat(kept.physics.stats().sleepingBodies()).isEqualTo(2 * STACKS);
            disturb(kept, balls, cause);
            disturb(restored, balls, cause);

            for (int tick = 0; tick < TICKS_TO_SLEEP; tick++) {
                kept.ticks(1);
                restored.ticks(1);
                restored.simulation.restore(restored.simulation.snapshot());
                assertThat(kept.simulation.hash()).as("tick %d", tick).isEqualTo(restored.simulation.hash());
            }
        }
    }
}
