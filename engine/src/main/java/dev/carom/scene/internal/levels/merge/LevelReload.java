package dev.carom.scene.internal.levels.merge;

import dev.carom.ecs.Entity;
import dev.carom.scene.LevelLink;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.References;
import dev.carom.scene.internal.levels.common.NameAllocator;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * An edited scene with the changes that were made to its level meanwhile. Entries keep their ids. Where both sides
 * changed the same thing, the scene's edit stays.
 */
public record LevelReload(Scene scene, List<LevelChange> conflicts) {
    /** Takes the edited scene, and a fresh import of its level. */
    public static LevelReload of(Scene mine, Scene theirs) {
        LevelComparison comparison = new LevelComparison(mine, theirs);
        UnaryOperator<SceneEntry> translate = translation(comparison, mine.nextId());
        Fingerprints fingerprints = new Fingerprints();
        List<LevelChange> conflicts = new ArrayList<>();
        List<Integer> gone = new ArrayList<>();
        Map<Integer, SceneEntry> merged = new LinkedHashMap<>();
        Map<Integer, String> newNames = new LinkedHashMap<>();
        List<LevelLink.Node> nodes = new ArrayList<>();
        for (LevelComparison.Match match : comparison.matches()) {
            match.conflict()
                    .ifPresent(text -> conflicts.add(
                            new LevelChange(LevelChange.Kind.CONFLICT, match.name(), text + " Your edit stays.")));
            int id = match.base().entryId();
            if (match.now().isEmpty()) {
                if (match.edited().isEmpty()) {
                    gone.add(id);
                }
                continue;
            }
            LevelLink.Node now = match.now().get();
            String inScene = now.inLevel();
            if (match.mine().isPresent()) {
                Set<Aspect> taken = EnumSet.noneOf(Aspect.class);
                taken.addAll(match.changedInLevel());
                taken.removeAll(match.edited());
                SceneEntry entry = match.mine().get();
                if (!taken.isEmpty()) {
                    entry = EntryFields.copy(
                            taken, translate.apply(match.theirs().orElseThrow()), entry);
                    merged.put(id, entry);
                }
                if (taken.contains(Aspect.NAME)) {
                    newNames.put(id, match.theirs().orElseThrow().name());
                    entry = entry.withName(match.theirs().orElseThrow().name());
                }
                inScene = Fingerprints.copy(match.edited(), now.inLevel(), fingerprints.of(entry));
            }
            nodes.add(new LevelLink.Node(id, now.path(), now.uniqueId(), inScene, now.inLevel()));
        }
        for (LevelLink.Node node : comparison.addedInLevel()) {
            SceneEntry entry = translate.apply(theirs.get(node.entryId()));
            merged.put(entry.id(), entry);
            newNames.put(entry.id(), entry.name());
            nodes.add(new LevelLink.Node(entry.id(), node.path(), node.uniqueId(), node.inScene(), node.inLevel()));
        }
        Scene scene = withEntries(mine, merged, newNames, gone);
        LevelLink link = theirs.levelLink().orElseThrow();
        return new LevelReload(
                (comparison.settingsEdited() ? scene : withSettings(scene, theirs))
                        .withUnreadParts(theirs.unreadParts())
                        .withLevelLink(new LevelLink(link.file(), link.settings(), nodes)),
                conflicts);
    }

    /** Returns what gives an entry of the level, and its references, the ids of the scene. Those it lacks get unused ones. */
    private static UnaryOperator<SceneEntry> translation(LevelComparison comparison, int firstFree) {
        Map<Integer, Integer> ids = new HashMap<>();
        int next = firstFree;
        for (LevelLink.Node node : comparison.addedInLevel()) {
            ids.put(node.entryId(), next++);
        }
        comparison
                .matches()
                .forEach(match -> match.mine()
                        .ifPresent(own -> match.theirs().ifPresent(other -> ids.put(other.id(), own.id()))));
        UnaryOperator<Entity> reference =
                old -> SceneEntry.referenceTo(ids.getOrDefault(SceneEntry.idOf(old), Integer.MAX_VALUE));
        return entry -> SceneEntry.of(
                        entry.name(),
                        entry.components().stream()
                                .map(component -> References.map(component, reference))
                                .toList())
                .withId(SceneEntry.idOf(reference.apply(entry.reference())));
    }

    /** A name from the level that the scene already uses gets a number. */
    private static Scene withEntries(
            Scene mine, Map<Integer, SceneEntry> merged, Map<Integer, String> newNames, List<Integer> gone) {
        Set<Integer> leaving = new HashSet<>(gone);
        NameAllocator names = new NameAllocator(" ");
        mine.entries().stream()
                .filter(entry -> !newNames.containsKey(entry.id()) && !leaving.contains(entry.id()))
                .forEach(entry -> names.claim(entry.name()));
        List<SceneEntry> changed = new ArrayList<>();
        merged.forEach((id, entry) ->
                changed.add(newNames.containsKey(id) ? entry.withName(names.claim(newNames.get(id))) : entry));
        // They leave last, so that a part which the level has given another body does not go with its old one.
        gone.forEach(id -> mine.find(id).ifPresent(entry -> changed.add(entry.withName(names.claim(entry.name())))));
        return mine.putAll(changed).removeAll(gone);
    }

    private static Scene withSettings(Scene scene, Scene level) {
        Scene result = scene;
        for (Record singleton : scene.singletons()) {
            result = result.withoutSingleton(singleton.getClass());
        }
        for (Record singleton : level.singletons()) {
            result = result.withSingleton(singleton);
        }
        for (int layer = 1; layer <= Integer.SIZE; layer++) {
            result = result.withLayerName(layer, level.layerNames().getOrDefault(layer, ""));
        }
        return result;
    }
}
