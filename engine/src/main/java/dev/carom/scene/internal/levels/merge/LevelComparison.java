package dev.carom.scene.internal.levels.merge;

import dev.carom.scene.LevelLink;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Pairs the entries of an edited scene with those of its level, and finds what each side has changed. */
public final class LevelComparison {
    /** Two values that are this close were meant to be the same: files round. */
    private static final double SAME = 2e-6;

    private final Scene mine;
    private final Scene theirs;
    private final Fingerprints fingerprints = new Fingerprints();
    private final List<Match> matches = new ArrayList<>();
    private final List<SceneEntry> added = new ArrayList<>();
    private final Map<Integer, LevelLink.Node> unclaimed = new LinkedHashMap<>();

    /**
     * An imported entry on both sides. One that a side lacks was deleted there.
     *
     * @param base what both were when they last agreed. It has no fingerprints if only the name pairs them.
     * @param now the level's node as it is now
     * @param edited what was changed in the scene, and is not the same in the level
     * @param changedInLevel what was changed in the level
     */
    public record Match(
            LevelLink.Node base,
            Optional<SceneEntry> mine,
            Optional<SceneEntry> theirs,
            Optional<LevelLink.Node> now,
            Set<Aspect> edited,
            Set<Aspect> changedInLevel) {
        public String name() {
            return mine.or(() -> theirs).map(SceneEntry::name).orElse(base.path());
        }

        /** Returns the aspects that both sides have changed. */
        Set<Aspect> contested() {
            Set<Aspect> both = EnumSet.noneOf(Aspect.class);
            edited.stream().filter(changedInLevel::contains).forEach(both::add);
            return both;
        }

        /** Returns the edits that can be written without undoing a change to the level. A resize is not taken apart. */
        public Set<Aspect> uncontested() {
            Set<Aspect> free = EnumSet.noneOf(Aspect.class);
            Set<Aspect> both = contested();
            boolean holdsGeometry = edited.contains(Aspect.SHAPE) && !Collections.disjoint(both, Aspect.GEOMETRY);
            edited.stream()
                    .filter(aspect -> !both.contains(aspect) && !(holdsGeometry && Aspect.GEOMETRY.contains(aspect)))
                    .forEach(free::add);
            return free;
        }

        /** Says how the two sides contradict each other, if they do. */
        public Optional<String> conflict() {
            if (mine.isEmpty()) {
                return theirs.isEmpty() || changedInLevel.isEmpty()
                        ? Optional.empty()
                        : Optional.of("It was deleted here, but its " + Aspect.labels(changedInLevel)
                                + " changed in the level.");
            } else if (theirs.isEmpty()) {
                return edited.isEmpty()
                        ? Optional.empty()
                        : Optional.of("Its " + Aspect.labels(edited) + " changed here, but it is gone from the level.");
            }
            Set<Aspect> both = contested();
            return both.isEmpty()
                    ? Optional.empty()
                    : Optional.of((base.inLevel().isEmpty()
                                    ? "The scene has no record of what it was, and the two differ: "
                                    : "Both sides changed it: ")
                            + both.stream()
                                    .map(aspect ->
                                            aspect.label() + AspectText.bothWays(aspect, mine.get(), theirs.get()))
                                    .collect(Collectors.joining("; "))
                            + ".");
        }
    }

    /** Takes the edited scene, and a fresh import of the level. */
    public LevelComparison(Scene mine, Scene theirs) {
        this.mine = mine;
        this.theirs = theirs;
        theirs.levelLink().orElseThrow().nodes().forEach(node -> unclaimed.put(node.entryId(), node));
        Map<Integer, SceneEntry> unlinked = new LinkedHashMap<>();
        newIn(mine).forEach(id -> unlinked.put(id, mine.get(id)));
        List<LevelLink.Node> bases =
                withRenames(mine.levelLink().map(LevelLink::nodes).orElse(List.of()), unlinked);
        Map<Integer, LevelLink.Node> found = new HashMap<>();
        claim(bases, LevelLink.Node::uniqueId, found);
        claim(bases, LevelLink.Node::path, found);
        claim(bases, node -> Normalizer.normalize(node.path(), Normalizer.Form.NFC), found);

        for (int index = 0; index < bases.size(); index++) {

            matches.add(match(bases.get(index), Optional.ofNullable(found.get(index))));
        }
        unlinked.values().forEach(this::matchByName);
    }

    /** Links a fresh import to its file. Each entry's node is given without fingerprints. */
    public static Scene linked(Scene imported, Path file, Function<SceneEntry, LevelLink.Node> nodeOf) {
        Fingerprints fingerprints = new Fingerprints();
        List<LevelLink.Node> nodes = imported.entries().stream()
                .map(entry -> {
                    LevelLink.Node node = nodeOf.apply(entry);
                    String fingerprint = fingerprints.of(entry);
                    return new LevelLink.Node(entry.id(), node.path(), node.uniqueId(), fingerprint, fingerprint);
                })
                .toList();
        return imported.withLevelLink(
                new LevelLink(file.toAbsolutePath().normalize().toString(), Fingerprints.ofSettings(imported), nodes));
    }

    /** Returns the ids of a scene's entries that did not come from its level, without reference art. */
    public static List<Integer> newIn(Scene scene) {
        Set<Integer> linked = scene.levelLink().stream()
                .flatMap(link -> link.nodes().stream())
                .map(LevelLink.Node::entryId)
                .collect(Collectors.toSet());
        return scene.entries().stream()
                .filter(entry -> !linked.contains(entry.id()) && !isArt(entry))
                .map(SceneEntry::id)
                .toList();
    }

    private static boolean isArt(SceneEntry entry) {
        return entry.has(ReferenceArt.class) && entry.shape().isEmpty();
    }

    /** A file links entries by name, so one that was renamed in a text editor looks deleted, and its twin new. */
    private List<LevelLink.Node> withRenames(List<LevelLink.Node> bases, Map<Integer, SceneEntry> unlinked) {
        Map<String, Integer> twins = new HashMap<>();
        unlinked.forEach((id, entry) -> twins.putIfAbsent(Fingerprints.withoutName(fingerprints.of(entry)), id));
        List<LevelLink.Node> renamed = new ArrayList<>();
        for (LevelLink.Node base : bases) {
            Integer twin = base.entryId() == 0 ? twins.remove(Fingerprints.withoutName(base.inScene())) : null;
            if (twin != null) {
                unlinked.remove(twin);
            }
            renamed.add(
                    twin == null
                            ? base
                            : new LevelLink.Node(twin, base.path(), base.uniqueId(), base.inScene(), base.inLevel()));
        }
        return renamed;
    }

    private void claim(
            List<LevelLink.Node> bases, Function<LevelLink.Node, String> key, Map<Integer, LevelLink.Node> found) {
        Map<String, LevelLink.Node> byKey = new HashMap<>();
        unclaimed.values().forEach(node -> byKey.put(key.apply(node), node));
        byKey.remove("");
        for (int index = 0; index < bases.size(); index++) {
            LevelLink.Node node = found.containsKey(index) ? null : byKey.remove(key.apply(bases.get(index)));
            if (node != null) {
                found.put(index, node);
                unclaimed.remove(node.entryId());
            }
        }
    }

    private void matchByName(SceneEntry entry) {
        Optional<LevelLink.Node> node = theirs.named(entry.name()).map(namesake -> unclaimed.remove(namesake.id()));
        if (node.isPresent()) {
            matches.add(match(
                    new LevelLink.Node(entry.id(), node.get().path(), node.get().uniqueId(), "", ""), node));
        } else {
            added.add(entry);
        }
    }

    private Match match(LevelLink.Node base, Optional<LevelLink.Node> now) {
        Optional<SceneEntry> entry = mine.find(base.entryId());
        Optional<SceneEntry> inLevel = now.map(node -> theirs.get(node.entryId()));
        Set<Aspect> edited = EnumSet.noneOf(Aspect.class);
        entry.ifPresent(own -> edited.addAll(Fingerprints.differences(base.inScene(), fingerprints.of(own))));
        if (!edited.isEmpty() && inLevel.isPresent()) {
            edited.retainAll(EntryFields.differences(entry.orElseThrow(), inLevel.get(), SAME));
        }
        return new Match(
                base,
                entry,
                inLevel,
                now,
                edited,
                now.map(node -> Fingerprints.differences(base.inLevel(), node.inLevel()))
                        .orElse(Set.of()));
    }

    public List<Match> matches() {
        return matches;
    }

    /** Returns the scene's entries that did not come from the level, without reference art. */
    public List<SceneEntry> added() {
        return added;
    }

    /** Returns the nodes that the level has gained. */
    List<LevelLink.Node> addedInLevel() {
        return List.copyOf(unclaimed.values());
    }

    /** Tells whether the scene's singletons or layer names were edited, and are not the level's. */
    public boolean settingsEdited() {
        String settings = Fingerprints.ofSettings(mine);
        return mine.levelLink()
                        .filter(link -> !link.settings().equals(settings))
                        .isPresent()
                && !settings.equals(Fingerprints.ofSettings(theirs));
    }

    /**
     * Returns the new base of an entry after the level has been written.
     *
     * @param pending the edits that were not written, which stay edits
     * @param after the entry's node in the written level
     */
    public LevelLink.Node rebased(Match match, Set<Aspect> pending, LevelLink.Node after) {
        SceneEntry entry = match.mine.orElseThrow();
        String fingerprint = fingerprints.of(entry);
        Set<Aspect> settled = Fingerprints.differences(match.base.inScene(), fingerprint);
        settled.removeAll(pending);
        // What only the level changed stays a change until the level is read again, or a later edit would undo it
        // unseen.
        Set<Aspect> known = EnumSet.allOf(Aspect.class);
        known.removeIf(aspect -> match.changedInLevel.contains(aspect) && !settled.contains(aspect));
        return new LevelLink.Node(
                entry.id(),
                after.path(),
                after.uniqueId(),
                Fingerprints.copy(settled, fingerprint, match.base.inScene()),
                Fingerprints.copy(known, after.inLevel(), match.base.inLevel()));
    }

    /** Returns the base of an entry that has been written as a new node. */
    public LevelLink.Node baseOf(SceneEntry entry, LevelLink.Node after) {
        return new LevelLink.Node(entry.id(), after.path(), after.uniqueId(), fingerprints.of(entry), after.inLevel());
    }
}
