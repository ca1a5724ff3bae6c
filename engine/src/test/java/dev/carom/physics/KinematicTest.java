package dev.carom.physics;

import static dev.carom.testing.Rig.assertNear;
import static dev.carom.testing.Rig.ball;
import static dev.carom.testing.Rig.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.ecs.Entity;
import dev.carom.geometry.Box;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Sphere;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.testing.Rig;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KinematicTest {
    private final Rig rig = new Rig();

    @ParameterizedTest
    @CsvSource({"ONCE, 3, 4", "PING_PONG, 3, 2", "LOOP, 1.8, 2.4"})
    void aPathEndsAsItsModeSays(PathMode mode, double x, double z) {
        Entity mover = rig.add(
                KinematicBodyBuilder.of(new Sphere(1)).at(50, 50, 50).path(mode, 3, Vec3.ZERO, v(3, 0, 0), v(3, 0, 4)));
        rig.detect();
        assertThat(rig.position(mover)).isEqualTo(Vec3.ZERO);
        rig.seconds(3);
        assertNear(rig.position(mover), v(x, 0, z), 1e-9);
    }

    @Test
    void aLiftRaisesASleeperAndABeltDragsOne() {
        Entity lift = rig.add(KinematicBodyBuilder.of(new Box(v(9, 1, 1))).at(0, -1, 0));
        Entity rider = rig.add(ball(0.5).at(0, 0.5, 0).rotates(false));
        rig.seconds(2);
        assertThat(rig.physics.isAsleep(rider)).isTrue();
        for (int tick = 1; tick <= 120; tick++) {
            rig.moveTo(lift, v(tick / 120.0, tick / 60.0 - 1, 0));
            rig.ticks(1);
        }
        assertNear(rig.velocity(lift), v(0.5, 1, 0), 1e-9);
        assertNear(rig.velocity(rider), v(0.5, 1, 0), 0.01);
        assertThat(rig.position(rider).y()).isCloseTo(2.5, within(0.01));
    }

    @Test
    void aTurntableCarriesWhatLiesOnIt() {
        rig.add(KinematicBodyBuilder.of(new Cylinder(5, 2)).at(0, -1, 0).spin(v(0, 0.5, 0)));
        Entity rider = rig.add(ball(0.5).at(2, 0.5, 0).velocity(0, 0, -1).rotates(false));
        rig.seconds(2);
        assertNear(rig.position(rider), Quat.about(Vec3.Y, 1).rotate(v(2, 0.5, 0)), 0.03);
    }

    @Test
    void partsRideAlongWithAKinematicADynamicOrAPlainMain() {
        Entity wheel = rig.add(KinematicBodyBuilder.of(new Sphere(0.1)).spin(v(0, Math.PI / 2, 0)));
        Entity faller = rig.add(ball(0.5).at(20, 0, 0));
        Entity plain = rig.world.spawn(LocalTransform.at(40, 0, 0));
        List<Entity> riders = Stream.of(wheel, faller, plain)
                .map(main -> rig.add(KinematicBodyBuilder.of(new Sphere(1))
                        .trigger()
                        .at(rig.position(main).plus(v(2, 0, 0)))
                        .main(main)))
                .toList();
        Entity second =
                rig.add(KinematicBodyBuilder.of(new Sphere(1)).at(5, 0, 0).main(riders.get(0)));
        rig.ticks(1);
        rig.moveTo(plain, v(40, 7, 0));
        rig.ticks(59);
        assertNear(rig.position(riders.get(0)), v(0, 0, -2), 1e-9);
        assertNear(rig.position(second), v(0, 0, -5), 1e-9);
        assertNear(rig.position(riders.get(1)), rig.position(faller).plus(v(2, 0, 0)), 1e-9);
        assertNear(rig.position(riders.get(2)), v(42, 7, 0), 1e-9);
    }
}
