package dev.carom.script;

import dev.carom.debug.Debugger;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.Targets;
import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.math.Vec3;
import dev.carom.scene.Scene;
import dev.carom.script.internal.LoggedScriptApi;
import dev.carom.script.internal.WorldAccess;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a world and makes single changes to it. Changes to many entities belong in a system. */
public interface ScriptApi {
    /** Returns the calls for the thread that owns a world, to use between ticks. An attached debugger logs the writes. */
    static ScriptApi of(World world) {
        return new LoggedScriptApi(WorldAccess.direct(world));
    }

    /** Returns the calls for any thread but the one that pumps a debugger. Each waits for the next pump. */
    static ScriptApi of(Debugger debugger) {
        Target target = Targets.of(debugger);
        return new LoggedScriptApi(WorldAccess.through(() -> target));
    }

    /** Returns the number of living entities. */
    int entityCount();

    /** Returns the present tick. */
    long tick();

    /**
     * Returns the living entity with this name.
     *
     * @throws IllegalArgumentException if there is none
     */
    Entity named(String name);

    /** Returns where an entity is, or zero if it is dead or has no transform. */
    Vec3 position(Entity entity);

    /** Returns an entity's components. A dead one has none. */
    List<Record> components(Entity entity);

    /**
     * Adds a scene's entries to the world, moved by a position. Its settings are left out.
     *
     * @return its first entity, or {@link Entity#NULL} for a null or an empty scene
     */
    Entity spawnScene(@Nullable Scene scene, Vec3 position);

    /** Does as {@link #spawnScene(Scene, Vec3)} with a scene file, a level or a sample's name. */
    Entity spawnScene(String fileOrSample, Vec3 position);

    /**
     * Makes one entity.
     *
     * @throws IllegalArgumentException if a value is one that a scene file would refuse
     */
    Entity spawn(Record... components);

    /**
     * Adds or replaces a component.
     *
     * @throws IllegalArgumentException if the entity is dead, or a value is one that a scene file would refuse
     */
    void set(Entity entity, Record component);

    /** Destroys an entity at once. Returns false if it was dead already. */
    boolean kill(Entity entity);
}
