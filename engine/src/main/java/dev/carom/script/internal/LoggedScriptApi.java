package dev.carom.script.internal;

import dev.carom.debug.internal.ComponentValidation;
import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.scene.LoadedScene;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneFiles;
import dev.carom.script.ScriptApi;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns each call of a script into a read or a logged write on the world's thread. */
public final class LoggedScriptApi implements ScriptApi {
    private final WorldAccess access;

    public LoggedScriptApi(WorldAccess access) {
        this.access = access;
    }

    @Override
    public int entityCount() {
        return read(World::entityCount);
    }

    @Override
    public long tick() {
        return read(World::tick);
    }

    @Override
    public Entity named(String name) {
        return read(world -> world.named(name))
                .orElseThrow(() -> new IllegalArgumentException("No living entity is called \"" + name + "\""));
    }

    @Override
    public Vec3 position(Entity entity) {
        return read(world -> world.find(entity, LocalTransform.class))
                .map(LocalTransform::position)
                .orElse(Vec3.ZERO);
    }

    @Override
    public List<Record> components(Entity entity) {
        return read(world -> world.components(entity));
    }

    @Override
    public Entity spawnScene(@Nullable Scene scene, Vec3 position) {
        ComponentValidation.requireValid(LocalTransform.at(position));
        if (scene == null || scene.entries().isEmpty()) {
            return Entity.NULL;
        }
        return write(
                "Script spawns a scene at " + position,
                world -> LoadedScene.append(scene, world, position).root());
    }

    @Override
    public Entity spawnScene(String fileOrSample, Vec3 position) {
        return spawnScene(SceneFiles.open(fileOrSample).scene(), position);
    }

    @Override
    public Entity spawn(Record... components) {
        Arrays.stream(components).forEach(ComponentValidation::requireValid);
        return write("Script spawns an entity", world -> world.spawn(components));
    }

    @Override
    public void set(Entity entity, Record component) {
        ComponentValidation.requireValid(component);
        String name = livingName(entity).orElseThrow(() -> new IllegalArgumentException(entity + " is not alive"));
        write("Script sets " + component.getClass().getSimpleName() + " of " + name, world -> {
            world.set(entity, component);
            return entity;
        });
    }

    @Override
    public boolean kill(Entity entity) {
        return livingName(entity)
                .map(name -> write("Script kills " + name, world -> world.destroy(entity)))
                .orElse(false);
    }

    private Optional<String> livingName(Entity entity) {
        return read(world -> world.isAlive(entity) ? Optional.of(world.name(entity)) : Optional.empty());
    }

    private <T> T read(Function<World, T> reader) {
        return await(access.read(reader));
    }

    private <T> T write(String label, Function<World, T> writer) {
        return await(access.write(label, writer));
    }

    private static <T> T await(CompletableFuture<T> answer) {
        try {
            return answer.get();
        } catch (InterruptedException e) {
            answer.cancel(false);
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while waiting for the world", e);
        } catch (CancellationException e) {
            throw new IllegalStateException("The world was closed before it answered", e);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
    }

    @Override
    public String toString() {
        return "entityCount(), tick(), named(name), position(entity), components(entity), spawn(components…),"
                + " spawnScene(scene, position), set(entity, component), kill(entity)";
    }
}
