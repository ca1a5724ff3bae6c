package dev.carom.debug.internal.analysis;

import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.ecs.Role;
import dev.carom.gameplay.Spawner;
import dev.carom.physics.ColliderId;
import dev.carom.physics.KinematicPath;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneTypes;
import dev.carom.scene.internal.References;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * A scene made from one tick, with its bodies where and as fast as they were.
 *
 * @param notes what the scene could not keep, one line each
 */
public record TickScene(Scene scene, List<String> notes) {
    public static TickScene of(TickView view) {
        NameTable names = new NameCache().names(view);
        Set<String> notes = new LinkedHashSet<>();
        Map<ColliderId, Integer> ids = new LinkedHashMap<>();
        names.ids().forEach(id -> {
            if (view.find(id, Spawner.class).isPresent()) {
                notes.add("Spawners are left out, since the scene has the bodies that they made");
            } else {
                ids.put(id, ids.size() + 1);
            }
        });
        UnaryOperator<Entity> toEntry = entity -> SceneEntry.referenceTo(ids.getOrDefault(ColliderId.of(entity), 0));
        List<SceneEntry> entries = new ArrayList<>();
        ids.forEach((id, number) -> {
            SceneEntry entry = view.entry(id, names.of(id));
            entries.add(entry.with(entry.components().stream()
                            .map(part -> References.map(part, toEntry))
                            .toArray(Record[]::new))
                    .withId(number));
            if (entry.has(KinematicPath.class)) {
                notes.add("Kinematic paths start again from their first point");
            }
            view.components(id).stream()
                    .filter(part -> part.description().role() == Role.AUTHORED
                            && !part.name().equals(Name.class.getSimpleName())
                            && SceneTypes.STANDARD.component(part.name()).isEmpty())
                    .forEach(part -> notes.add("The game's own component " + part.name() + " is left out"));
        });
        Scene scene = Scene.EMPTY.addAll(entries);
        for (ComponentValues singleton : view.singletons()) {
            Optional<Record> known =
                    SceneTypes.STANDARD.singleton(singleton.name()).map(singleton::as);
            scene = known.isEmpty() ? scene : scene.withSingleton(References.map(known.get(), toEntry));
        }
        for (Map.Entry<Integer, String> layer : view.layerNames().entrySet()) {
            scene = scene.withLayerName(layer.getKey(), layer.getValue());
        }
        ExternalEngine.of(view)
                .filter(engine -> engine.filter() != ExternalEngine.Filter.BOTH)
                .ifPresent(engine ->
                        notes.add("Carom pairs two colliders only if both masks match, which is not the game's rule"));
        return new TickScene(scene, List.copyOf(notes));
    }
}
