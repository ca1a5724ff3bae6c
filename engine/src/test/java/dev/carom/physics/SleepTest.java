package dev.carom.physics;

import static dev.carom.testing.Rig.G;
import static dev.carom.testing.Rig.assertNear;
import static dev.carom.testing.Rig.ball;
import static dev.carom.testing.Rig.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.ecs.Entity;
import dev.carom.gameplay.Health;
import dev.carom.geometry.Box;
import dev.carom.math.Vec3;
import dev.carom.testing.Rig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SleepTest {
    private final Rig rig = new Rig();
    private final Entity floor = rig.floor();
    private final Entity low = rig.add(ball(0.5).at(0, 0.5, 0));
    private final Entity high = rig.add(ball(0.5).at(0, 1.5, 0));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "deleted",
                "moved",
                "masked",
                "floor deleted",
                "floor lowered",
                "floor masked",
                "gravity",
                "source",
                "thrown",
                "struck"
            })
    void aSleeperWakesWhenItsSupportOrItsWorldChanges(String cause) {
        rig.seconds(3);
        assertThat(rig.physics.stats().sleepingBodies()).isEqualTo(2);
        switch (cause) {
            case "deleted" -> rig.world.destroy(low);
            case "moved" -> rig.moveTo(low, v(5, 0.5, 0));
            case "masked" -> rig.world.set(low, new PhysicsLayer(1, 0));
            case "floor deleted" -> rig.world.destroy(floor);
            case "floor lowered" -> rig.moveTo(floor, v(0, -3, 0));
            case "floor masked" -> rig.world.set(floor, new PhysicsLayer(1, 0));
            case "gravity" -> rig.config(config -> config.withGravity(v(0, 5, 0)));
            case "source" -> rig.world.spawn(LocalTransform.at(0, 10, 0), new SphericalGravitySource(20, 9));
            case "thrown" -> rig.world.set(low, PhysicsVelocity.of(0, 9, 0));
            default -> rig.add(ball(0.5).at(-2, 1.6, 0).velocity(20, 0, 0));
        }
        rig.seconds(0.6);
        assertThat(rig.position(high).distanceTo(v(0, 1.5, 0))).isGreaterThan(0.7);
    }

    @Test
    void aSleeperFallsWhenTheKinematicUnderItGoes() {
        Entity shelf = rig.add(KinematicBodyBuilder.of(new Box(Vec3.all(1))).at(9, 4, 0));
        Entity body = rig.add(ball(0.5).at(9, 5.5, 0));
        rig.seconds(3);
        assertThat(rig.physics.isAsleep(body)).isTrue();
        rig.world.destroy(shelf);
        rig.seconds(2);
        assertNear(rig.position(body), v(9, 0.5, 0), 0.002);
    }

    @Test
    void sleepersKeepTheirContactsEventsAndImpulses() {
        rig.world.set(high, Health.full(1000));
        rig.seconds(5);
        assertThat(rig.physics.isAsleep(high)).isTrue();
        assertThat(rig.events).extracting(ContactEvent::began).containsExactly(true, true);
        assertThat(rig.world.get(high, Health.class).value()).isEqualTo(700);
        assertThat(rig.contact(low, floor).orElseThrow().impulse()).isCloseTo(2 * G / 60, within(1e-3));
        assertThat(rig.contact(low, floor).orElseThrow().age()).isEqualTo(299);
    }

    @Test
    void nothingSleepsWhenSleepIsOff() {
        rig.config(config -> config.withSleep(false));
        rig.seconds(3);
        assertThat(rig.physics.stats().awakeBodies()).isEqualTo(2);
    }
}
