package dev.carom.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.carom.debug.Debugger;
import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.Targets;
import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneFiles;
import dev.carom.script.internal.LoggedScriptApi;
import dev.carom.script.internal.WorldAccess;
import dev.carom.simulation.Simulation;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScriptApiTest {
    private static final Scene PAIR = Scene.of(
            SceneEntry.of("leader", LocalTransform.at(0, 1, 0), new PhysicsRadius(0.5)),
            SceneEntry.of("follower", LocalTransform.at(2, 1, 0), new PhysicsRadius(0.5)));

    private final World world = new World();
    private final ScriptApi api = ScriptApi.of(world);

    @Test
    void aSceneIsSpawnedAtAPositionAndGivesItsRoot() {
        Entity root = api.spawnScene(PAIR, new Vec3(10, 0, 5));

        assertThat(api.entityCount()).isEqualTo(2);
        assertThat(api.position(root)).isEqualTo(new Vec3(10, 1, 5));
        assertThat(api.position(api.named("follower"))).isEqualTo(new Vec3(12, 1, 5));
    }

    @Test
    void aSceneFileIsSpawnedByItsPath(@TempDir Path folder) {
        Path file = folder.resolve("pair.carom.json");
        SceneFiles.save(PAIR, file);

        assertThat(api.position(api.spawnScene(file.toString(), Vec3.X))).isEqualTo(new Vec3(1, 1, 0));
        assertThatThrownBy(() -> api.spawnScene(folder.resolve("gone.json").toString(), Vec3.X))
                .hasMessageContaining("gone.json");
    }

    @Test
    void aNullOrEmptySceneGivesTheNullEntity() {
        assertThat(api.spawnScene((Scene) null, Vec3.ZERO)).isEqualTo(Entity.NULL);
        assertThat(api.spawnScene(Scene.EMPTY, Vec3.ZERO)).isEqualTo(Entity.NULL);
        assertThat(api.entityCount()).isZero();
    }

    @Test
    void theDeadAndThePlacelessAreAtZeroAndDieOnlyOnce() {
        Entity ball = api.spawn(LocalTransform.at(1, 2, 3));

        assertThat(List.of(api.kill(ball), api.kill(ball), api.kill(Entity.NULL)))
                .containsExactly(true, false, false);
        api.spawn(LocalTransform.at(4, 5, 6));
        assertThat(api.position(ball)).isEqualTo(Vec3.ZERO);
        assertThat(api.position(api.spawn())).isEqualTo(Vec3.ZERO);
        assertThatIllegalArgumentException().isThrownBy(() -> api.set(ball, new PhysicsRadius(1)));
    }

    @Test
    void aPositionThatIsNoNumberIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> api.spawnScene(PAIR, Vec3.all(Double.NaN)))
                .withMessageContaining("position");
        assertThat(api.entityCount()).isZero();
    }

    @Test
    void writesAreLoggedSoThatTimeTravelRepeatsThem() {
        try (Target target = Targets.scene(PAIR)) {
            ScriptApi script = new LoggedScriptApi(WorldAccess.through(() -> target));
            step(target, 3);
            script.kill(script.named("leader"));
            step(target, 3);
            Entity added = script.spawnScene(PAIR, new Vec3(0, 9, 0));
            script.set(added, PhysicsVelocity.of(1, 0, 0));
            step(target, 4);
            Vec3 reached = script.position(added);

            target.send(new Command.Seek(1));
            assertThat(List.of(script.tick(), (long) script.entityCount())).containsExactly(1L, 2L);
            target.send(new Command.Seek(10));
            assertThat(List.of(script.tick(), (long) script.entityCount())).containsExactly(10L, 3L);
            assertThat(script.position(added)).isEqualTo(reached).isNotEqualTo(new Vec3(0, 10, 0));
        }
    }

    @Test
    void anotherThreadIsServedWhenTheGamePumps() {
        try (Simulation simulation = Simulation.create(1);
                Debugger debugger = Debugger.attach(simulation)) {
            ScriptApi script = ScriptApi.of(debugger);
            CompletableFuture<Entity> spawned =
                    CompletableFuture.supplyAsync(() -> script.spawn(LocalTransform.at(1, 2, 3)));
            while (!spawned.isDone()) {
                debugger.pump();
            }

            assertThat(simulation.world().isAlive(spawned.join())).isTrue();
        }
    }

    @Test
    void aClosedWorldSaysSo() {
        Target target = Targets.scene(PAIR);
        target.close();

        assertThatIllegalStateException()
                .isThrownBy(new LoggedScriptApi(WorldAccess.through(() -> target))::tick)
                .withMessageContaining("closed");
    }

    private static void step(Target target, int ticks) {
        IntStream.range(0, ticks).forEach(tick -> target.send(Command.Transport.STEP));
    }
}
