package dev.carom.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.gameplay.Spawner;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeakFinderTest {
    private static final LeakTest SHORT = LeakTest.DEFAULT.withBalls(300).withSeconds(3);
    private static final SceneEntry GOLF_BALL =
            SceneEntry.of("golf", LocalTransform.at(0, 0.05, 0), new PhysicsRadius(0.05));

    private static SceneEntry box(String name, double x, double y, double z, double... half) {
        return SceneEntry.of(name, LocalTransform.at(x, y, z), new PhysicsBox(new Vec3(half[0], half[1], half[2])));
    }

    /** A room of 6 by 6 m without its east wall. Its floor and walls run on past the corners. */
    private static Scene threeWalls(double overshoot) {
        double length = 3.5 + overshoot;
        return Scene.of(
                box("floor", 0, -0.25, 0, length, 0.25, length),
                box("north", 0, 1, -3.25, length, 1, 0.25),
                box("south", 0, 1, 3.25, length, 1, 0.25),
                box("west", -3.25, 1, 0, 0.25, 1, length));
    }

    private static Scene room(double overshoot) {
        return threeWalls(overshoot).add(box("east", 3.25, 1, 0, 0.25, 1, 3.5 + overshoot));
    }

    private static Scene turned(Scene scene, double heading) {
        Pose turn = new Pose(Vec3.ZERO, Quat.about(Vec3.Y, heading));
        return scene.putAll(scene.entries().stream()
                .map(entry -> entry.with(LocalTransform.of(turn.times(entry.pose()))))
                .toList());
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0.5, 0", "1, 0.6", "3, 0"})
    void aSealedRoomHasNoLeaksHoweverFarItsWallsOvershoot(double overshoot, double heading) {
        assertThat(SHORT.run(turned(room(overshoot), heading))).isEqualTo(new LeakReport(300, List.of()));
    }

    @Test
    void aMissingWallLeaksOnItsOwnSideOnlyAlsoBesideASealedRoom() {
        Scene sealed = room(1);
        Scene both = threeWalls(1)
                .addAll(sealed.entries().stream()
                        .map(entry -> entry.movedBy(new Vec3(-30, 0, 0)))
                        .toList());

        for (Scene scene : List.of(threeWalls(1), both)) {
            assertThat(SHORT.run(scene).leaks())
                    .extracting(Leak::where)
                    .isNotEmpty()
                    .allMatch(where -> where.x() > 4 && Math.abs(where.z()) < 3.6);
        }
    }

    @Test
    void aGapInMidWallThatOnlyTheScenesBallFitsIsFoundAndNamed() {
        Scene scene = threeWalls(0)
                .addAll(List.of(
                        box("left", 3.25, 1, -1.565, 0.25, 1, 1.5),
                        box("right", 3.25, 1, 1.565, 0.25, 1, 1.5),
                        GOLF_BALL));

        assertThat(SHORT.run(scene).leaks()).isEmpty();
        assertThat(SHORT.fittedTo(scene).run(scene).leaks()).singleElement().satisfies(leak -> {
            assertThat(leak.where().distanceTo(new Vec3(3.5, 0, 0))).isLessThan(0.3);
            assertThat(leak.entities())
                    .containsExactlyInAnyOrder("left", "right", "floor")
                    .endsWith("floor");
        });
    }

    @Test
    void aSlotInTheFloorIsFound() {
        Scene scene = room(0).remove(1)
                .addAll(List.of(
                        box("near", -1.815, -0.25, 0, 1.75, 0.25, 3.5),
                        box("far", 1.815, -0.25, 0, 1.75, 0.25, 3.5),
                        GOLF_BALL));

        assertThat(SHORT.fittedTo(scene).run(scene).leaks())
                .isNotEmpty()
                .allMatch(leak -> Math.abs(leak.where().x()) < 0.1);
    }

    @Test
    void theRadiusFollowsSpawnersAndPlayersButNotTriggersOrStatics() {
        SceneEntry player = SceneEntry.of("player", new PhysicsCapsule(0.1, 1), new PhysicsKinematicTag());

        assertThat(SHORT.fittedTo(Scene.of(player)).radius()).isEqualTo(0.1);
        assertThat(SHORT.fittedTo(Scene.of(SceneEntry.of("rain", Spawner.DEFAULT.withRadius(0.02))))
                        .radius())
                .isEqualTo(0.02);
        assertThat(SHORT.fittedTo(Scene.of(
                        GOLF_BALL.with(new PhysicsStaticTag()), player.with(PhysicsBody.DEFAULT.withTrigger(true)))))
                .isEqualTo(SHORT);
    }

    @Test
    void copiesOfAColliderChangeNothing() {
        SceneEntry slab = box("slab", 0, 0, 0, 1, 1, 1);

        assertThat(SHORT.run(Scene.EMPTY.addAll(Collections.nCopies(200, slab))))
                .isEqualTo(SHORT.run(Scene.of(slab)));
    }
}
