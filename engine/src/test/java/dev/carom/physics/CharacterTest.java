package dev.carom.physics;

import static dev.carom.testing.Rig.G;
import static dev.carom.testing.Rig.assertNear;
import static dev.carom.testing.Rig.box;
import static dev.carom.testing.Rig.crate;
import static dev.carom.testing.Rig.degrees;
import static dev.carom.testing.Rig.sheet;
import static dev.carom.testing.Rig.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.ecs.Entity;
import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.Cylinder;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.testing.Rig;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CharacterTest {
    private final Rig rig = new Rig();

    private Entity walker(Vec3 feet, Vec3 velocity) {
        return rig.add(KinematicBodyBuilder.of(new Capsule(0.3, 1.8))
                .at(feet.plus(v(0, 0.9, 0)))
                .with(CharacterController.DEFAULT.withVelocity(velocity)));
    }

    private CharacterState state(Entity character) {
        return rig.world.get(character, CharacterState.class);
    }

    private Entity slope(double angle) {
        Quat tilt = degrees(Vec3.Z, angle);
        return rig.add(box(30, 1, 9).at(tilt.rotate(v(0, -1, 0))).rotation(tilt));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 2, 8})
    void itClimbsLowStepsAndSaysWhichIsTooHigh(double speed) {
        rig.floor();
        double[] tops = {0.25, 0.5, 0.75, 1, 1.25, 1.59};
        List<Entity> steps = IntStream.range(0, 6)
                .mapToObj(at -> rig.add(box(10, tops[at] / 2, 2).at(12 + 0.8 * at, tops[at] / 2, 0)))
                .toList();
        Entity walker = walker(Vec3.ZERO, v(speed, 0, 0));
        rig.seconds(6.5 / speed);
        assertNear(rig.position(walker), v(5.7, 2.15, 0), 0.005);
        assertThat(state(walker).grounded()).isTrue();
        assertThat(state(walker).obstacle()).isEqualTo(CharacterState.Obstacle.STEP);
        assertThat(state(walker).blocker().entity()).isEqualTo(steps.get(5));
        assertThat(state(walker).measure()).isCloseTo(0.34, within(0.001));
        rig.world.update(walker, CharacterController.class, old -> old.withVelocity(v(-speed, 0, 0)));
        for (int tick = 0; tick < 5.7 / speed * 60; tick++) {
            rig.ticks(1);
            assertThat(state(walker).grounded())
                    .as("going down, at %s", rig.position(walker))
                    .isTrue();
        }
        assertThat(rig.position(walker).y()).isCloseTo(0.9, within(0.002));
    }

    @Test
    void itStandsStillOnASlopeAndKeepsItsPaceUpAndDown() {
        slope(30);
        Entity walker = walker(v(0, 0.1, 0), Vec3.ZERO);
        rig.seconds(1);
        Vec3 start = rig.position(walker);
        rig.seconds(10);
        assertThat(rig.position(walker)).isEqualTo(start);
        for (double speed : new double[] {3, -3}) {
            rig.world.update(walker, CharacterController.class, old -> old.withVelocity(v(speed, 0, 0)));
            rig.seconds(2);
            assertNear(rig.position(walker), speed > 0 ? start.plus(v(6, 6 * Math.tan(Math.PI / 6), 0)) : start, 0.01);
        }
    }

    @Test
    void itCannotClimbASteepSlopeAndSlidesDownOne() {
        rig.floor();
        slope(60);
        Entity walker = walker(v(-3, 0, 0), v(3, 0, 0));
        Entity dropped = walker(v(2, 5, 4), Vec3.ZERO);
        rig.seconds(5);
        assertNear(rig.position(walker), v(-0.3 * Math.tan(Math.PI / 6), 0.9, 0), 0.005);
        assertThat(state(walker).obstacle()).isEqualTo(CharacterState.Obstacle.SLOPE);
        assertThat(state(walker).measure()).isCloseTo(60, within(0.1));
        assertThat(rig.position(dropped).y()).isCloseTo(0.9, within(0.005));
    }

    @Test
    void itComesToRestInASharpCorner() {
        rig.floor();
        for (int side = -1; side <= 1; side += 2) {
            rig.add(box(20, 2, 0.5)
                    .at(degrees(Vec3.Y, 15 * side).rotate(v(0, 2, 0.5 * side)))
                    .rotation(degrees(Vec3.Y, 15 * side)));
        }
        Entity walker = walker(v(-6, 0, 0.4), v(3, 0, 0));
        rig.seconds(4);
        Vec3 rest = rig.position(walker);
        rig.seconds(1);
        assertNear(rest, v(-0.3 / Math.sin(Math.toRadians(15)), 0.9, 0), 0.01);
        assertNear(rig.position(walker), rest, 1e-9);
    }

    @Test
    void itKeepsItsPaceOverAMeshAndFallsOffItsEnd() {
        rig.add(StaticBodyBuilder.of(sheet(48, 16, 0.25, (x, z) -> 0)).at(-2, 0, -2));
        Entity walker = walker(v(0, 0, 0.1), v(3, 0, 0));
        rig.seconds(3);
        assertNear(rig.position(walker), v(9, 0.9, 0.1), 0.002);
        rig.seconds(1.5);
        assertThat(rig.position(walker).y()).isLessThan(-2);
        assertThat(state(walker).grounded()).isFalse();
    }

    @Test
    void itStaysOnRollingHills() {
        rig.add(StaticBodyBuilder.of(sheet(80, 16, 0.4, (x, z) -> 0.4 * Math.sin(x) + 0.2 * Math.sin(2 * z)))
                .at(-2, 0, -2));
        Entity walker = walker(v(0, 0.6, 0), v(4, 0, 0.3));
        rig.seconds(0.5);
        for (int tick = 0; tick < 330; tick++) {
            rig.ticks(1);
            assertThat(state(walker).grounded()).isTrue();
        }
        assertThat(rig.position(walker).x()).isCloseTo(24, within(0.1));
    }

    @Test
    void itRidesALiftAndATurntable() {
        rig.add(KinematicBodyBuilder.of(new Box(v(1, 0.5, 1)))
                .at(0, -0.5, 0)
                .path(PathMode.ONCE, 2, v(0, -0.5, 0), v(8, 5.5, 0)));
        rig.add(KinematicBodyBuilder.of(new Cylinder(4, 1)).at(0, -0.5, 20).spin(v(0, Math.PI / 8, 0)));
        Entity lifted = walker(Vec3.ZERO, Vec3.ZERO);
        Entity turned = walker(v(3, 0, 20), Vec3.ZERO);
        rig.seconds(4);
        assertNear(rig.position(lifted), v(6.4, 5.7, 0), 0.03);
        assertNear(rig.position(turned), v(0, 0.9, 17), 0.03);
        assertNear(rig.rotation(turned).rotate(Vec3.X), v(0, 0, -1), 0.01);
    }

    @Test
    void itJumpsAsHighAsItsSpeedAllowsAndACeilingStopsIt() {
        rig.floor();
        rig.add(box(1, 0.5, 1).at(0, 2.8, 5));
        Entity free = walker(Vec3.ZERO, v(0, 5, 0));
        Entity covered = walker(v(0, 0, 5), v(0, 5, 0));
        double highest = 0;
        double highestCovered = 0;
        for (int tick = 0; tick < 60; tick++) {
            rig.ticks(1);
            highest = Math.max(highest, rig.position(free).y());
            highestCovered = Math.max(highestCovered, rig.position(covered).y());
        }
        assertThat(highest - 0.9).isCloseTo(25 / (2 * G), within(0.005));
        assertThat(highestCovered - 0.9).isCloseTo(0.5, within(0.005));
    }

    @Test
    void itPushesALightCrateAndNotAHeavyOne() {
        rig.floor();
        walker(Vec3.ZERO, Vec3.X);
        Entity stopped = walker(v(0, 0, 5), Vec3.X);
        Entity light = rig.add(crate().at(2, 0.5, 0).mass(10));
        Entity heavy = rig.add(crate().at(2, 0.5, 5).mass(2000));
        rig.seconds(5);
        assertThat(rig.position(light).x()).isBetween(5.0, 5.9);
        assertNear(rig.position(heavy), v(2, 0.5, 5), 0.003);
        assertThat(rig.position(stopped).x()).isCloseTo(1.2, within(0.005));
        assertThat(state(stopped).obstacle()).isEqualTo(CharacterState.Obstacle.BODY);
    }

    @Test
    void itPassesWhatItsMaskLeavesOutAndFiresTriggers() {
        rig.floor();
        rig.add(box(0.5, 2, 2).at(2, 1, 0).layer(2));
        Entity zone = rig.add(box(0.5, 2, 2).at(4, 1, 0).trigger());
        Entity walker = walker(Vec3.ZERO, v(3, 0, 0));
        rig.world.set(walker, new PhysicsLayer(1, 1));
        rig.seconds(2);
        assertThat(rig.position(walker).x()).isCloseTo(6, within(0.001));
        assertThat(rig.history(walker, zone)).containsExactly("begin", "end");
    }

    @Test
    void oneCallMovesItAndTellsWhatItHit() {
        rig.floor();
        Entity wall = rig.add(box(0.5, 2, 9).at(2.5, 2, 0));
        Entity walker = walker(Vec3.ZERO, Vec3.ZERO);
        CharacterState result = rig.physics.moveCharacter(walker, v(4, 0, 3));
        assertNear(rig.position(walker), v(1.7, 0.9, 3), 0.002);
        assertThat(result.blocker().entity()).isEqualTo(wall);
        assertThat(result.obstacle()).isEqualTo(CharacterState.Obstacle.WALL);
        assertThat(result.sweeps())
                .extracting(CharacterSweep::kind)
                .containsSubsequence(CharacterSweep.Kind.WALK, CharacterSweep.Kind.SLIDE);
        rig.seconds(1);
        assertNear(rig.position(walker), v(1.7, 0.9, 3), 0.002);
    }

    @Test
    void itPushesThroughSprungDoorsThatItOnlyGrazes() {
        rig.floor();
        for (int side = -1; side <= 1; side += 2) {
            Entity door =
                    rig.add(Rig.crate(0.05, 0.8, 0.5).at(2, 1.1, 0.53 * side).mass(12));
            rig.join(
                    v(2, 1.1, 1.03 * side),
                    PhysicsJoint.of(JointType.HINGE, door, Entity.NULL).withSpring(0.6, 0.5));
        }
        Entity player = rig.add(KinematicBodyBuilder.of(new Capsule(0.35, 1.8))
                .at(0, 0.9, 0)
                .with(CharacterController.DEFAULT.withVelocity(v(2, 0, 0))));
        rig.seconds(3);
        assertThat(rig.position(player).x()).isGreaterThan(5);
    }
}
