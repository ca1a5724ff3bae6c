package dev.carom.scene;

import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.ecs.Store;
import dev.carom.ecs.World;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.StaticRegistry;
import dev.carom.scene.internal.SceneRules;
import java.util.HashSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * A scene that was put into a world, and what each of its entries became there.
 *
 * <p>It is immutable, and any thread may read it. Keep one with each snapshot of the world, and restore the two
 * together. Loading runs no system, so spawners make their bodies in the first detection or tick.
 */
public final class LoadedScene {
    /** What a world holds before anything is loaded. */
    public static final LoadedScene NOTHING = new LoadedScene(Scene.EMPTY, EntryColliderMap.NONE);

    private final Scene scene;
    private final EntryColliderMap placement;

    private LoadedScene(Scene scene, EntryColliderMap placement) {
        this.scene = scene;
        this.placement = placement;
    }

    /**
     * Sets a scene's singletons, and makes its entities and registry statics in the order of the file.
     *
     * @throws SceneException if it would make more bodies than a world can hold
     */
    public static LoadedScene load(Scene scene, World world) {
        return NOTHING.apply(scene, world);
    }

    /**
     * Adds a scene's entries to a world that is in use, moved by an offset. The world keeps its singletons, and a name
     * that it already has gets a number.
     */
    public static LoadedScene append(Scene scene, World world, Vec3 offset) {
        Set<String> taken = new HashSet<>();
        Store<Name> names = world.store(Name.class);
        for (int row = 0; row < names.size(); row++) {
            taken.add(names.get(row).text());
        }
        world.singleton(StaticRegistry.class).active().forEach(collider -> taken.add(collider.name()));
        UniqueNames unique = new UniqueNames(name -> !taken.add(name));
        Scene moved = scene.withSettingsOf(Scene.EMPTY)
                .putAll(scene.entries().stream()
                        .map(entry -> entry.movedBy(offset).withName(unique.next(entry.name())))
                        .toList());
        return load(moved, world);
    }

    /**
     * Updates the world to match an edited scene. Only the fields that differ are written, so a body whose mass
     * was edited keeps moving, and a destroyed entity stays destroyed. Before the first tick, the bodies of an edited
     * spawner are made anew.
     *
     * @throws SceneException if it would make more bodies than a world can hold; the world is then unchanged
     */
    public LoadedScene apply(Scene edited, World world) {
        SceneDiff diff = edited.changesSince(scene);
        if (SceneRules.makesBodies(diff.added()) || SceneRules.makesBodies(diff.changed())) {
            SceneRules.requireRoom(edited);
        }
        return new LoadedScene(edited, new WorldPatcher(world, scene, edited, placement).apply(diff));
    }

    public Scene scene() {
        return scene;
    }

    /** Returns the entity or registry static that an entry became, whether or not it collides or is still alive. */
    public Optional<ColliderId> colliderOf(int entryId) {
        return Optional.ofNullable(placement.colliderOf(entryId));
    }

    /** Returns the id of the entry that something came from. A spawner's bodies and a game's own have none. */
    public OptionalInt entryOf(ColliderId collider) {
        return placement.entryOf(collider);
    }

    /** Returns the entity of the first entry that became one, or {@link Entity#NULL}. */
    public Entity root() {
        return scene.entries().stream()
                .flatMap(entry -> colliderOf(entry.id()).stream())
                .map(ColliderId::entity)
                .filter(entity -> !entity.isNull())
                .findFirst()
                .orElse(Entity.NULL);
    }
}
