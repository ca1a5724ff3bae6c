package dev.carom.scene;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsPart;
import dev.carom.scene.internal.References;
import dev.carom.scene.internal.SceneRules;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The immutable document that a scene file holds: entries, singletons, layer names and a description.
 *
 * <p>Each edit returns a new scene that shares most of its memory with the old one, so edits, comparisons and
 * {@link #changesSince} stay cheap in a large scene. Names are unique, and entries stay in the order of their ids. An
 * edit does not check values: ask {@link #problemWith} first.
 */
public final class Scene {
    /** The scene with nothing in it. */
    public static final Scene EMPTY = new Scene(
            EntryTable.EMPTY,
            1,
            new Settings("", "", Map.of(), ComponentSet.NONE),
            SceneTypes.STANDARD,
            new Source(List.of(), Optional.empty()));

    private final EntryTable entries;
    private final int nextId;
    private final Settings settings;
    private final SceneTypes types;
    private final Source source;

    private record Settings(
            String schemaLink, String description, Map<Integer, String> layerNames, ComponentSet singletons) {}

    private record Source(List<Problem> unread, Optional<LevelLink> link) {}

    private Scene(EntryTable entries, int nextId, Settings settings, SceneTypes types, Source source) {
        this.entries = entries;
        this.nextId = nextId;
        this.settings = settings;
        this.types = types;
        this.source = source;
    }

    /** Returns a scene of these entries, with the ids 1, 2 and so on. */
    public static Scene of(SceneEntry... entries) {
        return EMPTY.addAll(List.of(entries));
    }

    /** Returns the entries in the order of the file. The list is a view, and costs nothing. */
    public List<SceneEntry> entries() {
        return entries;
    }

    public Optional<SceneEntry> find(int id) {
        return Optional.ofNullable(entries.find(id));
    }

    /**
     * Returns an entry.
     *
     * @throws NoSuchElementException if there is none with this id
     */
    public SceneEntry get(int id) {
        return find(id).orElseThrow(() -> new NoSuchElementException("The scene has no entry with the id " + id));
    }

    public Optional<SceneEntry> named(String name) {
        return find(entries.idNamed(name));
    }

    /** Returns the position in {@link #entries} of the entry with this id, or -1. */
    public int indexOf(int id) {
        return entries.indexOfId(id);
    }

    /** Returns the id that the next added entry gets. Several get the ids from here on. */
    public int nextId() {
        return nextId;
    }

    /** Returns this name if it is free, or else one like {@code ball 2}. */
    public String uniqueName(String wanted) {
        return new UniqueNames(name -> entries.idNamed(name) != 0).next(wanted);
    }

    /** Appends an entry under {@link #nextId} and a {@linkplain #uniqueName unique name}. */
    public Scene add(SceneEntry entry) {
        return addAll(List.of(entry));
    }

    /**
     * Appends entries under new ids and unique names, so it also duplicates and pastes. References among them follow
     * them to their new ids, and those to other entries stay.
     */
    public Scene addAll(Collection<SceneEntry> added) {
        Map<Entity, Entity> moved = new HashMap<>();
        int id = nextId;
        for (SceneEntry entry : added) {
            if (entry.id() != 0) {
                moved.put(entry.reference(), SceneEntry.referenceTo(id));
            }
            id++;
        }
        EntryTable.Edit edit = entries.edit();
        UniqueNames names = new UniqueNames(edit::hasName);
        id = nextId;
        for (SceneEntry entry : added) {
            SceneEntry placed = entry.withId(id++).withName(names.next(entry.name()));
            edit.claimName(placed.name(), placed.id());
            edit.put(moved.isEmpty() ? placed : placed.mapReferences(old -> moved.getOrDefault(old, old)));
        }
        return new Scene(edit.finish(), id, settings, typesWith(added), source);
    }

    /** Puts an entry under its own id and name, as {@link #putAll} does. */
    public Scene put(SceneEntry entry) {
        return putAll(List.of(entry));
    }

    /**
     * Puts entries under their own ids and names. Each replaces the entry with its id, if there is one.
     *
     * @throws IllegalArgumentException if an id is not positive, or a name is blank or another entry's
     */
    public Scene putAll(Collection<SceneEntry> changed) {
        Map<Integer, SceneEntry> byId = new HashMap<>();
        changed.forEach(entry -> byId.put(entry.id(), entry));
        EntryTable.Edit edit = entries.edit();
        List<SceneEntry> newlyNamed = new ArrayList<>();
        int next = nextId;
        for (SceneEntry entry : byId.values()) {
            if (entry.id() <= 0 || entry.name().isBlank()) {
                throw new IllegalArgumentException(
                        entry.id() <= 0 ? entry.name() + " has no id yet: add it instead" : "An entry needs a name");
            }
            SceneEntry old = entries.find(entry.id());
            if (old == null || !old.name().equals(entry.name())) {
                newlyNamed.add(entry);
                if (old != null) {
                    edit.releaseName(old.name());
                }
            }
            edit.put(entry);
            next = Math.max(next, entry.id() + 1);
        }
        newlyNamed.forEach(entry -> edit.claimName(entry.name(), entry.id()));
        return new Scene(edit.finish(), next, settings, typesWith(changed), source);
    }

    /** Replaces an entry by a function of it. */
    public Scene update(int id, UnaryOperator<SceneEntry> change) {
        return put(change.apply(get(id)).withId(id));
    }

    /** Replaces entries by a function of each. Ids that name nothing are skipped. */
    public Scene updateAll(Collection<Integer> ids, UnaryOperator<SceneEntry> change) {
        return putAll(ids.stream()
                .flatMap(id -> find(id).stream())
                .map(entry -> change.apply(entry).withId(entry.id()))
                .toList());
    }

    /** Removes an entry, if it is there, and clears every reference to it. */
    public Scene remove(int id) {
        return removeAll(List.of(id));
    }

    /** Removes entries with their parts and joints, and clears every other reference to them. Their ids are not used again. */
    public Scene removeAll(Collection<Integer> ids) {
        EntryTable.Edit edit = entries.edit();
        ids.forEach(edit::remove);
        return new Scene(edit.finish(), nextId, settings, types, source).withoutLooseReferences();
    }

    /** Returns a scene of just these entries, without settings or references to the others: what a copy holds. */
    public Scene only(Collection<Integer> ids) {
        Set<Integer> kept = new HashSet<>(ids);
        UnaryOperator<SceneEntry> freed = entry -> entry.has(PhysicsPart.class)
                        && !kept.contains(
                                SceneEntry.idOf(entry.get(PhysicsPart.class).body()))
                ? entry.without(PhysicsPart.class).with(new PhysicsDynamicTag())
                : entry;
        return EMPTY.withTypes(types)
                .putAll(ids.stream().flatMap(id -> find(id).stream()).map(freed).toList())
                .withoutLooseReferences();
    }

    /** Tells whether an entry is a part or a joint whose body is not in the scene. */
    private boolean isOrphan(SceneEntry entry) {
        return (entry.has(PhysicsPart.class) || entry.has(PhysicsJoint.class))
                && Stream.of(
                                entry.get(PhysicsPart.class).body(),
                                entry.get(PhysicsJoint.class).a(),
                                entry.get(PhysicsJoint.class).b())
                        .anyMatch(body -> !body.isNull() && entries.find(SceneEntry.idOf(body)) == null);
    }

    private Scene withoutLooseReferences() {
        List<Integer> orphans =
                entries().stream().filter(this::isOrphan).map(SceneEntry::id).toList();
        if (!orphans.isEmpty()) {
            return removeAll(orphans);
        }
        UnaryOperator<Entity> keep = old -> entries.find(SceneEntry.idOf(old)) == null ? Entity.NULL : old;
        List<SceneEntry> cleared = new ArrayList<>();
        for (SceneEntry entry : entries) {
            if (!entry.references().isEmpty() && !entry.mapReferences(keep).equals(entry)) {
                cleared.add(entry.mapReferences(keep));
            }
        }
        Scene result = putAll(cleared);
        for (Record singleton : singletons()) {
            result = result.withSingleton(References.map(singleton, keep));
        }
        return result;
    }

    /**
     * Says why a file would be refused that held this entry in place of the one with its id, or as a new one: a value
     * out of range, a name that is taken, or a contradiction such as two shapes.
     */
    public Optional<String> problemWith(SceneEntry entry) {
        return SceneRules.problemWith(this, entry).map(SceneRules.Violation::toString);
    }

    /** Returns the singletons that are set. */
    public List<Record> singletons() {
        return settings.singletons.records();
    }

    /** Returns a singleton, or its defaults if it is not set. */
    public <T extends Record> T singleton(Class<T> type) {
        return settings.singletons
                .find(type)
                .orElseGet(() -> ComponentType.of(type).defaults());
    }

    public Scene withSingleton(Record singleton) {
        return withSingletons(settings.singletons.with(List.of(singleton)))
                .withKnown(types.withSingleton(singleton.getClass()));
    }

    public Scene withoutSingleton(Class<? extends Record> type) {
        return withSingletons(settings.singletons.without(type));
    }

    /** Returns the JSON of each singleton whose type is not known, by name. A save keeps them. */
    public Map<String, String> unknownSingletons() {
        return settings.singletons.unknown();
    }

    /** Adds or replaces a singleton whose type is not known. */
    public Scene withUnknownSingleton(String name, String json) {
        return withSingletons(settings.singletons.withUnknown(name, json));
    }

    private Scene withSettings(Settings changed) {
        return new Scene(entries, nextId, changed, types, source);
    }

    private Scene withSingletons(ComponentSet singletons) {
        return withSettings(new Settings(settings.schemaLink, settings.description, settings.layerNames, singletons));
    }

    /** Returns the names of the layers that have one, in order. Layer N, from 1 to 32, is the bit {@code 1 << (N - 1)}. */
    public Map<Integer, String> layerNames() {
        return settings.layerNames;
    }

    /** Names a layer from 1 to 32. A blank name removes its name. */
    public Scene withLayerName(int layer, String name) {
        if (layer < 1 || layer > Integer.SIZE) {
            throw new IllegalArgumentException("Layers are numbered from 1 to 32, not " + layer);
        }
        Map<Integer, String> names = new TreeMap<>(settings.layerNames);
        names.put(layer, name);
        names.values().removeIf(String::isBlank);
        Settings named = new Settings(
                settings.schemaLink, settings.description, Collections.unmodifiableMap(names), settings.singletons);
        return withSettings(named);
    }

    public String description() {
        return settings.description;
    }

    public Scene withDescription(String description) {
        return withSettings(new Settings(settings.schemaLink, description, settings.layerNames, settings.singletons));
    }

    /** Returns the file's {@code $schema}, which tells a text editor where the JSON Schema is, or the empty text. */
    public String schemaLink() {
        return settings.schemaLink;
    }

    public Scene withSchemaLink(String link) {
        return withSettings(new Settings(link, settings.description, settings.layerNames, settings.singletons));
    }

    /** Returns these entries with everything else from another scene: singletons, layer names and description. */
    public Scene withSettingsOf(Scene other) {
        return new Scene(entries, nextId, other.settings, types, source).withTypes(other.types);
    }

    /** Returns the types that this scene was read with or given, and those of every record put into it since. */
    public SceneTypes types() {
        return types;
    }

    /** Returns the scene knowing these types as well. Components that it holds as JSON stay JSON. */
    public Scene withTypes(SceneTypes more) {
        SceneTypes known = types;
        for (ComponentType<?> type : more.components()) {
            known = known.withComponent(type.recordClass());
        }
        for (ComponentType<?> type : more.singletons()) {
            known = known.withSingleton(type.recordClass());
        }
        return withKnown(known);
    }

    /**
     * Returns the parts of an imported level that could not be read, and whose colliders are missing here. Edits keep
     * them. They are not saved, and {@link #equals} ignores them.
     */
    public List<Problem> unreadParts() {
        return source.unread;
    }

    public Scene withUnreadParts(List<Problem> parts) {
        return new Scene(entries, nextId, settings, types, new Source(List.copyOf(parts), source.link));
    }

    /** Returns what the scene remembers of the level that it came from. Edits and saves keep it, and {@link #equals} ignores it. */
    public Optional<LevelLink> levelLink() {
        return source.link;
    }

    public Scene withLevelLink(LevelLink link) {
        // An id that the link knows must not go to another entry.
        int next = Math.max(
                nextId,
                1
                        + link.nodes().stream()
                                .mapToInt(LevelLink.Node::entryId)
                                .max()
                                .orElse(0));
        return new Scene(entries, next, settings, types, new Source(source.unread, Optional.of(link)));
    }

    private Scene withKnown(SceneTypes known) {
        return new Scene(entries, nextId, settings, known, source);
    }

    private SceneTypes typesWith(Collection<SceneEntry> added) {
        SceneTypes known = types;
        for (SceneEntry entry : added) {
            for (Record component : entry.components()) {
                known = known.withComponent(component.getClass());
            }
        }
        return known;
    }

    /** Compares entries by id. Where one scene was edited from the other, the cost follows the size of the edits. */
    public SceneDiff changesSince(Scene before) {
        List<SceneEntry> added = new ArrayList<>();
        List<SceneEntry> changed = new ArrayList<>();
        List<SceneEntry> removed = new ArrayList<>();
        before.entries.compare(entries, (old, current) -> {
            if (current != null) {
                (old == null ? added : changed).add(current);
            } else if (old != null) {
                removed.add(old);
            }
        });
        return new SceneDiff(added, changed, removed, !settings.equals(before.settings));
    }

    /** Two scenes are equal when their entries, with their ids, and their settings are. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Scene scene
                        && settings.equals(scene.settings)
                        && entries.sameEntries(scene.entries));
    }

    @Override
    public int hashCode() {
        return Objects.hash(settings, entries);
    }

    @Override
    public String toString() {
        return "Scene[" + entries.size() + " entries]";
    }
}
