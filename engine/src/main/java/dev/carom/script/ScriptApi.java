package dev.carom.script;

import dev.carom.ecs.Entity;
import dev.carom.math.Vec3;
import java.util.List;

/**
 * Reads a world and makes single changes to it. Each call waits until the world is between two ticks, so call it from
 * any thread but the one that pumps the debugger. Changes to many entities belong in a system.
 */
public interface ScriptApi {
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
