package dev.carom.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.ecs.Store;
import dev.carom.ecs.World;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.JointState;
import dev.carom.physics.LocalTransform;
import dev.carom.scene.LoadedScene;
import dev.carom.scene.Samples;
import dev.carom.simulation.Simulation;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Each sample of rigid bodies, joints and characters shows what its description promises. */
class RigidBodySamplesTest {
    private final Simulation simulation = Simulation.create(1);
    private final World world = simulation.world();

    @AfterEach
    void close() {
        simulation.close();
    }

    @Test
    void thePyramidSleepsUntilTheCannonBringsItDown() {
        load("pyramid");
        List<Entity> crates = named("row .*");
        simulation.step(140);
        assertThat(crates).hasSize(55).allMatch(simulation.physics()::isAsleep);
        assertThat(position("row 10/crate 1").distanceTo(new Vec3(2, 7.6, -2))).isLessThan(0.03);
        for (int tick = 0; tick < 90; tick++) {
            simulation.step();
            // An elastic hit gives a light body at most twice the shot's speed.
            assertThat(crates)
                    .allMatch(crate ->
                            simulation.physics().velocity(crate).linear().length() < 46);
        }
        simulation.step(500);
        assertThat(crates).filteredOn(crate -> pose(crate).position().y() < 2).hasSizeGreaterThan(35);
    }

    @Test
    void everyDominoFalls() {
        load("dominoes");
        List<Entity> dominoes = named("domino .*");
        simulation.step(60);
        assertThat(dominoes)
                .hasSize(88)
                .allMatch(domino -> pose(domino).rotation().rotate(Vec3.Y).y() > 0.999);
        simulation.step(2000);
        assertThat(dominoes)
                .allMatch(domino -> pose(domino).rotation().rotate(Vec3.Y).y() < 0.5);
    }

    @Test
    void theBeltsCarryEachKindOfShapeToTheBin() {
        load("conveyor");
        simulation.step(1400);
        Aabb bin = new Aabb(new Vec3(-8, 0, 1.5), new Vec3(-3.2, 2, 5.7));
        for (String kind : List.of("crate", "can", "rock")) {
            assertThat(named(kind + "#.*"))
                    .as(kind)
                    .anyMatch(body -> bin.contains(pose(body).position()));
        }
    }

    @Test
    void theRagdollsComeDownTheStairsInOnePiece() {
        load("ragdolls");
        simulation.step(600);
        assertThat(named(".*/pelvis"))
                .hasSize(3)
                .allSatisfy(pelvis -> assertThat(pose(pelvis).position().y()).isBetween(0.0, 1.8));
        assertThat(named(".*(waist|neck|hip|knee|shoulder|elbow)"))
                .hasSize(30)
                .allMatch(joint -> world.get(joint, JointState.class).error() < 0.01);
    }

    @Test
    void theCarLoadsTheRopesAndCrossesTheBridge() {
        load("rope-bridge");
        Entity rope = world.named("bridge/near left rope 2").orElseThrow();
        double greatest = 0;
        for (int tick = 0; tick < 700; tick++) {
            simulation.step();
            greatest = Math.max(greatest, world.get(rope, JointState.class).force());
        }
        assertThat(greatest).isGreaterThan(200);
        assertThat(position("car/chassis").x()).isBetween(8.0, 15.0);
        assertThat(position("car/chassis").y()).isCloseTo(0.7, within(0.15));
    }

    @Test
    void thePlayerWalksTheCourseUntilAStepIsTooHigh() {
        load("obstacle-course");
        simulation.step(1500);
        assertThat(position("player").x()).isBetween(12.0, 13.5);
        assertThat(position("player").y()).isCloseTo(0.9, within(0.05));
    }

    private void load(String sample) {
        LoadedScene.load(Samples.open(sample), world);
    }

    private List<Entity> named(String pattern) {
        Store<Name> names = world.store(Name.class);
        return IntStream.range(0, names.size())
                .mapToObj(row -> names.get(row).toString())
                .filter(name -> name.matches(pattern))
                .map(name -> world.named(name).orElseThrow())
                .toList();
    }

    private Pose pose(Entity body) {
        return world.get(body, LocalTransform.class).pose();
    }

    private Vec3 position(String name) {
        return pose(world.named(name).orElseThrow()).position();
    }
}
