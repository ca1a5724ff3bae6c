package dev.carom.debug.internal.tick;

import dev.carom.bridge.NavView;
import dev.carom.debug.internal.frame.Cells;
import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.Overlays;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.frame.Statistics;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.StaticRegistry;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneTypes;
import dev.carom.scene.internal.StaticComponents;
import dev.carom.stream.internal.TickOutput;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One tick as every view and analysis reads it, whatever its source. It moves on with its simulation or recording. */
public interface TickView {
    long tick();

    /** Returns one more than the highest entity index ever used. */
    int entityCapacity();

    /** Returns the version of the living entity with this index, or 0. */
    int versionAt(int entityIndex);

    /** Returns the component types that some entity has, by name. */
    List<ComponentColumns> allColumns();

    /** Finds the columns of a component by its class's name. A component that no entity has may be missing. */
    @Nullable
    ComponentColumns columns(Class<? extends Record> type);

    /** Returns the singletons, but for the static registry. */
    List<ComponentValues> singletons();

    default <T extends Record> T singleton(Class<T> type) {
        return ComponentValues.find(singletons(), type).orElseGet(ComponentType.of(type)::defaults);
    }

    StaticRegistry registry();

    Map<Integer, String> layerNames();

    /** Lists the dynamic bodies with what only the physics knows of them: keys, flags, contact counts, LOD tiers, centres of mass and islands. */
    void listBodies(FrameBodies into, FrameRequest frameRequest);

    /** Lists the touching pairs, if asked with all that the solver did to them. */
    void listContacts(Contacts into, boolean detailed);

    /** Tells whether the contacts are listed. Where they are not, they are unknown. */
    default boolean knowsContacts() {
        return true;
    }

    /** Tells whether the bodies' numbers are rounded, as in a light recording: positions to a millimetre. */
    default boolean isRounded() {
        return false;
    }

    void listCells(Cells into);

    /** Returns the same list for as long as no static changes. */
    List<PosedCollider> statics();

    List<PosedCollider> kinematics();

    TickEvents events();

    Statistics statistics();

    /** Returns {@link Statistics#drops}, cheaply enough to ask in every tick. */
    default List<Statistics.Figure> drops() {
        return statistics().drops();
    }

    List<Overlays.Cast> casts();

    NavView navigation();

    /** Returns what the game drew, logged, plotted, marked and queried. */
    TickOutput output();

    /** Returns queries on this tick. A recording answers them from a world rebuilt from its components. */
    PhysicsQueries physics();

    default boolean isAlive(ColliderId id) {
        return id.isRegistryStatic()
                ? registry().find(id.staticId()).isPresent()
                : !id.entity().isNull()
                        && versionAt(id.entity().index()) == id.entity().version();
    }

    /** Returns the living entity with this index. */
    default ColliderId idAt(int entityIndex) {
        return ColliderId.of(new Entity(entityIndex, versionAt(entityIndex)));
    }

    /** Returns the body that a part belongs to, and anything else itself. */
    default ColliderId owner(ColliderId id) {
        return id.isRegistryStatic()
                ? id
                : find(id, PhysicsPart.class)
                        .map(part -> ColliderId.of(part.body()))
                        .filter(this::isAlive)
                        .orElse(id);
    }

    /** Returns one component of something alive. */
    default <T extends Record> Optional<T> find(ColliderId id, Class<T> type) {
        if (id.isRegistryStatic()) {
            return ComponentValues.find(components(id), type);
        }
        ComponentColumns columns = columns(type);
        int row =
                columns == null || !isAlive(id) ? -1 : columns.rowOf(id.entity().index());
        return columns == null || row < 0
                ? Optional.empty()
                : Optional.of(columns.get(row).as(ComponentType.of(type)));
    }

    /** Returns something's collider as its components describe it, if it is alive and has a shape. */
    default Optional<PosedCollider> collider(ColliderId id) {
        return PosedCollider.of(id, entry(id, ""));
    }

    /** Returns something's components as a scene entry: those that a scene file can hold. */
    default SceneEntry entry(ColliderId id, String name) {
        return SceneEntry.of(
                name,
                components(id).stream()
                        .<Record>flatMap(
                                values -> SceneTypes.STANDARD.component(values.name()).map(values::as).stream())
                        .toList());
    }

    /** Returns all components. A registry static has those that it would have in a scene file, and the dead have none. */
    default List<ComponentValues> components(ColliderId id) {
        if (id.isRegistryStatic()) {
            return registry().find(id.staticId()).stream()
                    .flatMap(collider -> StaticComponents.of(collider).stream())
                    .map(ComponentValues::of)
                    .toList();
        }
        int index = id.entity().index();
        return !isAlive(id)
                ? List.of()
                : allColumns().stream()
                        .filter(columns -> columns.rowOf(index) >= 0)
                        .map(columns -> columns.get(columns.rowOf(index)))
                        .toList();
    }
}
