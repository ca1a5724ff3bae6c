package dev.carom.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.gameplay.Spawned;
import dev.carom.gameplay.Spawner;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.StaticRegistry;
import dev.carom.physics.WorldStatic;
import dev.carom.simulation.Simulation;
import org.junit.jupiter.api.Test;

class LoadedSceneTest {
    private static final Scene SCENE = Scene.of(
            SceneEntry.of("wall", LocalTransform.at(50, 0, 0), PhysicsBox.DEFAULT, new WorldStatic()),
            SceneEntry.of("ball", new PhysicsRadius(1), PhysicsBody.DEFAULT.withMain(SceneEntry.referenceTo(3))),
            SceneEntry.of("rain", LocalTransform.at(20, 0, 0), Spawner.DEFAULT.withCount(5)));

    @Test
    void entriesMapToCollidersAndBack() {
        World world = new World();
        LoadedScene loaded = LoadedScene.load(SCENE, world);
        Entity ball = world.named("ball").orElseThrow();
        assertThat(loaded.colliderOf(1)).contains(ColliderId.ofStatic(1));
        assertThat(loaded.entryOf(ColliderId.of(ball))).hasValue(2);
        assertThat(world.name(world.get(ball, PhysicsBody.class).main())).isEqualTo("rain");
    }

    @Test
    void anEditWhileRunningKeepsWhatItDidNotTouch() {
        try (Simulation simulation = Simulation.create(1)) {
            World world = simulation.world();
            LoadedScene loaded = LoadedScene.load(SCENE, world);
            simulation.step(10);
            LocalTransform fallen = world.get(loaded.root(), LocalTransform.class);
            loaded.apply(
                    SCENE.update(2, entry -> entry.update(PhysicsBody.class, body -> body.withMass(7)))
                            .remove(1),
                    world);
            assertThat(world.get(loaded.root(), LocalTransform.class))
                    .isEqualTo(fallen)
                    .isNotEqualTo(LocalTransform.DEFAULT);
            assertThat(world.get(loaded.root(), PhysicsBody.class).mass()).isEqualTo(7);
            assertThat(world.singleton(StaticRegistry.class).active()).isEmpty();
        }
    }

    @Test
    void beforeTheFirstTickAnEditedSpawnerStartsAgain() {
        try (Simulation simulation = Simulation.create(1)) {
            LoadedScene loaded = LoadedScene.load(SCENE, simulation.world());
            simulation.detect();
            loaded.apply(SCENE.update(3, entry -> entry.with(Spawner.DEFAULT.withCount(2))), simulation.world());
            simulation.detect();
            assertThat(simulation.world().query(Spawned.class).count()).isEqualTo(2);
        }
    }

    @Test
    void anAppendedSceneIsMovedAndGetsFreeNames() {
        World world = new World();
        LoadedScene.load(SCENE, world);
        Entity copy = LoadedScene.append(SCENE, world, Vec3.Y).root();
        assertThat(world.name(copy)).isEqualTo("ball 2");
        assertThat(world.get(copy, LocalTransform.class).position()).isEqualTo(Vec3.Y);
        assertThat(world.name(world.get(copy, PhysicsBody.class).main())).isEqualTo("rain 2");
    }
}
