package dev.carom.scene.internal.levels.godot;

import dev.carom.geometry.Shape;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.scene.LevelLink;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.merge.Aspect;
import dev.carom.scene.internal.levels.merge.AspectText;
import dev.carom.scene.internal.levels.merge.EntryFields;
import dev.carom.scene.internal.levels.merge.Fingerprints;
import dev.carom.scene.internal.levels.merge.LevelChange;
import dev.carom.scene.internal.levels.merge.LevelComparison;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Compares the import of a level's new text with what was wanted, and so words each change and finds the new base. */
final class UpdateReview {
    /** Metres: a little more than the import allows itself. */
    private static final double TOLERANCE = 3e-3;

    private static final String NO_NODE = "The import builds it from other nodes, so it has none of its own.";
    private static final Map<Aspect, String> NEVER_WRITTEN = Map.of(
            Aspect.NAME, "Scripts and animations find a node by its name. Rename it in Godot.",
            Aspect.KIND,
                    "That needs another type of node. Change it in Godot, or delete the collider and add a new one.",
            Aspect.OTHER, "Carom does not write that into a level.");

    private final LevelComparison comparison;
    private final Scene written;
    private final Map<String, LevelLink.Node> nodesByPath = new HashMap<>();
    private final List<LevelChange> changes = new ArrayList<>();
    private final List<LevelLink.Node> nodes = new ArrayList<>();
    private LevelLink link;

    UpdateReview(LevelComparison comparison, Scene written) {
        this.comparison = comparison;
        this.written = written;
        link = written.levelLink().orElseThrow();
        link.nodes().forEach(node -> nodesByPath.put(node.path(), node));
    }

    void reviewImported(Map<Integer, EntryEdit> edits, boolean overwrite) {
        for (LevelComparison.Match match : comparison.matches()) {
            if (!overwrite) {
                match.conflict()
                        .ifPresent(text ->
                                add(LevelChange.Kind.CONFLICT, match.name(), text + " The level's version stays."));
            }
            Optional<EntryEdit> edit = match.theirs().map(entry -> edits.get(entry.id()));
            Optional<LevelLink.Node> after = match.now().map(node -> nodesByPath.get(node.path()));
            if (match.mine().isEmpty()) {
                if (match.theirs().isPresent()
                        && !((overwrite || match.conflict().isEmpty())
                                && reviewDeleted(match, edit, after.isEmpty()))) {
                    nodes.add(match.base());
                }
            } else if (after.isPresent()) {
                reviewEdited(match, edit, after.get(), overwrite ? match.edited() : match.uncontested());
            } else if (match.theirs().isPresent()) {
                add(LevelChange.Kind.WARNING, match.name(), "The other changes take it out of the level.");
                nodes.add(match.base());
            } else if (!overwrite || match.edited().isEmpty()) {
                nodes.add(match.base());
            }
        }
    }

    /** Returns whether the deletion is written. */
    private boolean reviewDeleted(LevelComparison.Match match, Optional<EntryEdit> edit, boolean isGone) {
        Optional<String> refusal = edit.isEmpty()
                ? Optional.of(NO_NODE).filter(_reason -> !isGone)
                : edit.get().refusals.values().stream().findFirst();
        refusal.ifPresentOrElse(
                reason -> add(LevelChange.Kind.UNWRITABLE, match.name(), "Its deletion. " + reason),
                () -> add(
                        LevelChange.Kind.DELETED,
                        match.name(),
                        edit.map(done -> String.join(" ", done.remarks)).orElse("It goes with its body.")));
        return refusal.isEmpty();
    }

    private void reviewEdited(
            LevelComparison.Match match, Optional<EntryEdit> edit, LevelLink.Node after, Set<Aspect> tried) {
        SceneEntry before = match.theirs().orElseThrow();
        SceneEntry mine = match.mine().orElseThrow();
        SceneEntry result = written.get(after.entryId());
        Set<Aspect> missed = tried.isEmpty() ? Set.of() : differences(mine, result);
        Set<Aspect> done = EnumSet.noneOf(Aspect.class);
        Map<String, Set<Aspect>> refused = new LinkedHashMap<>();
        for (Aspect aspect : tried) {
            // What has no node or property of its own may still have followed something else.
            Optional<String> reason = (NEVER_WRITTEN.containsKey(aspect)
                            ? Optional.of(NEVER_WRITTEN.get(aspect))
                            : edit.isEmpty()
                                    ? Optional.of(NO_NODE)
                                    : Optional.ofNullable(edit.get().refusals.get(aspect)))
                    .filter(_reason -> missed.contains(aspect)
                            || after.inLevel().equals(match.now().orElseThrow().inLevel()));
            reason.map(text -> refused.computeIfAbsent(text, _text -> EnumSet.noneOf(Aspect.class)))
                    .orElse(done)
                    .add(aspect);
        }
        refused.forEach((reason, aspects) ->
                add(LevelChange.Kind.UNWRITABLE, mine.name(), "Its " + Aspect.labels(aspects) + ". " + reason));
        if (!done.isEmpty()) {
            String text = done.stream()
                    .filter(aspect -> aspect != Aspect.OTHER || done.size() == 1)
                    .map(aspect -> AspectText.change(aspect, before, mine))
                    .collect(Collectors.joining("; "));
            add(
                    LevelChange.Kind.CHANGED,
                    mine.name(),
                    Character.toUpperCase(text.charAt(0)) + text.substring(1) + ". "
                            + edit.map(made -> String.join(" ", made.remarks)).orElse(""));
        }
        if (!done.isEmpty() || !after.inLevel().equals(match.now().orElseThrow().inLevel())) {
            warnIfDifferent(EntryFields.copy(done, mine, before), result, mine.name());
        }
        Set<Aspect> pending = EnumSet.noneOf(Aspect.class);
        match.edited().stream().filter(aspect -> !done.contains(aspect)).forEach(pending::add);
        nodes.add(comparison.rebased(match, pending, after));
    }

    void reviewAdded(List<SceneEntry> added, Map<String, String> paths, Map<String, List<String>> notes) {
        for (SceneEntry entry : added) {
            String remarks = String.join(" ", notes.getOrDefault(entry.name(), List.of()));
            Optional<String> path = Optional.ofNullable(paths.get(entry.name()));
            if (path.isEmpty()) {
                add(
                        LevelChange.Kind.UNWRITABLE,
                        entry.name(),
                        remarks.isEmpty() ? "Its body cannot take another shape." : remarks);
                continue;
            }
            add(
                    LevelChange.Kind.ADDED,
                    entry.name(),
                    "A " + (entry.shape().isEmpty() ? "joint" : AspectText.of(Aspect.SHAPE, entry)) + ", as the node "
                            + path.get() + ". " + remarks);
            LevelLink.Node node = nodesByPath.get(path.get());
            if (node == null) {
                add(
                        LevelChange.Kind.WARNING,
                        entry.name(),
                        "It will not collide in Godot, because a node above it is disabled or has its own world.");
            }
            nodes.add(comparison.baseOf(entry, node == null ? new LevelLink.Node(0, path.get(), "", "", "") : node));
        }
    }

    void finish(Scene scene) {
        boolean pending = comparison.settingsEdited();
        if (pending) {
            add(
                    LevelChange.Kind.UNWRITABLE,
                    "Settings",
                    "Gravity, layer names and the other settings belong to the project. Change them in Godot.");
        }
        link = new LevelLink(
                link.file(),
                pending ? scene.levelLink().orElseThrow().settings() : Fingerprints.ofSettings(scene),
                nodes);
        changes.sort(Comparator.comparing(LevelChange::kind));
    }

    private void warnIfDifferent(SceneEntry wanted, SceneEntry result, String name) {
        Set<Aspect> differing = differences(wanted, result);
        differing.retainAll(Set.of(Aspect.POSITION, Aspect.ROTATION, Aspect.SHAPE, Aspect.FRICTION, Aspect.BOUNCE));
        if (!differing.isEmpty()) {
            add(
                    LevelChange.Kind.WARNING,
                    name,
                    "In the level it will differ from the scene: "
                            + differing.stream()
                                    .map(aspect -> AspectText.change(aspect, wanted, result))
                                    .collect(Collectors.joining("; "))
                            + ".");
        }
    }

    /** Hulls and meshes come back with their points in another order, so shapes are compared by their extent. */
    private static Set<Aspect> differences(SceneEntry wanted, SceneEntry result) {
        Set<Aspect> differing = EntryFields.differences(wanted, result, TOLERANCE);
        if (differing.contains(Aspect.SHAPE)
                && wanted.shape().isPresent()
                && result.shape().isPresent()) {
            Shape one = wanted.shape().get();
            Shape other = result.shape().get();
            Aabb first = one.bounds(Pose.IDENTITY);
            Aabb second = other.bounds(Pose.IDENTITY);
            if (one.getClass() == other.getClass()
                    && first.min().distanceTo(second.min()) + first.max().distanceTo(second.max()) < TOLERANCE) {
                differing.remove(Aspect.SHAPE);
            }
        }
        return differing;
    }

    private void add(LevelChange.Kind kind, String name, String text) {
        changes.add(new LevelChange(kind, name, text.strip()));
    }

    List<LevelChange> changes() {
        return List.copyOf(changes);
    }

    LevelLink link() {
        return link;
    }
}
