package dev.carom.debug.internal.moment;

import dev.carom.bridge.NavView;
import dev.carom.debug.internal.frame.Bodies;
import dev.carom.debug.internal.frame.Cells;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.Described;
import dev.carom.debug.internal.frame.Interest;
import dev.carom.debug.internal.frame.Overlays;
import dev.carom.debug.internal.frame.Solid;
import dev.carom.debug.internal.frame.Statistics;
import dev.carom.ecs.ComponentType;
import dev.carom.physics.ColliderId;
import dev.carom.physics.StaticRegistry;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The tick at which a world or a recording stands. It is a view, which moves on with them. */
public interface Moment {
    long tick();

    /** Returns one more than the highest entity index ever used. */
    int entityCapacity();

    /** Returns the version of the living entity with this index, or 0. */
    int versionAt(int entityIndex);

    /** Returns the component types that some entity has, by name. */
    List<Sheet> sheets();

    /** Finds the sheet with a class's name. One without rows may be missing. */
    @Nullable
    Sheet sheet(Class<? extends Record> type);

    /** Returns the singletons, but for the static registry. */
    List<Described> singletons();

    StaticRegistry registry();

    Map<Integer, String> layerNames();

    /** Lists the dynamic bodies with what only the physics knows of them: keys, flags, contact counts and LOD tiers. */
    void listBodies(Bodies into, Interest interest);

    /** Lists the touching pairs, if asked with all that the solver did to them. */
    void listContacts(Contacts into, boolean detailed);

    void listCells(Cells into);

    /** Returns the same list for as long as no static changes. */
    List<Solid> statics();

    List<Solid> kinematics();

    Happenings happenings();

    Statistics statistics();

    /** Returns {@link Statistics#drops}, cheaply enough to ask in every tick. */
    default List<Statistics.Figure> drops() {
        return statistics().drops();
    }

    List<Overlays.Cast> casts();

    NavView navigation();

    default boolean isAlive(ColliderId id) {
        return id.isRegistryStatic()
                ? registry().find(id.staticId()).isPresent()
                : !id.entity().isNull()
                        && versionAt(id.entity().index()) == id.entity().version();
    }

    /** Returns one component of something alive. */
    default <T extends Record> Optional<T> find(ColliderId id, Class<T> type) {
        if (id.isRegistryStatic()) {
            return Described.find(components(id), type);
        }
        Sheet sheet = sheet(type);
        int row = sheet == null || !isAlive(id) ? -1 : sheet.rowOf(id.entity().index());
        return sheet == null || row < 0
                ? Optional.empty()
                : Optional.of(sheet.get(row).as(ComponentType.of(type)));
    }

    /** Returns all components. A registry static has those that it would have in a scene file, and the dead have none. */
    default List<Described> components(ColliderId id) {
        if (id.isRegistryStatic()) {
            return registry().find(id.staticId()).stream()
                    .flatMap(collider -> StaticParts.of(collider).stream())
                    .map(Described::of)
                    .toList();
        }
        int index = id.entity().index();
        return !isAlive(id)
                ? List.of()
                : sheets().stream()
                        .filter(sheet -> sheet.rowOf(index) >= 0)
                        .map(sheet -> sheet.get(sheet.rowOf(index)))
                        .toList();
    }
}
