package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.LevelLink;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneException;
import dev.carom.scene.internal.AtomicFile;
import dev.carom.scene.internal.TextFile;
import dev.carom.scene.internal.levels.common.LocalFiles;
import dev.carom.scene.internal.levels.common.UnusableException;
import dev.carom.scene.internal.levels.merge.Aspect;
import dev.carom.scene.internal.levels.merge.LevelChange;
import dev.carom.scene.internal.levels.merge.LevelComparison;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The edits of a scene, merged into the text of the Godot level that it came from. Nothing is written until {@link #write}. */
public final class LevelUpdate {
    private final Path file;
    private final TextFile old;
    private final String text;
    private final List<String> diff;
    private final UpdateReview review;
    private final boolean leavesArt;

    /**
     * The choices that are the user's.
     *
     * @param withArt whether a static or an area whose colliders all moved or went takes its art along
     * @param overwrite whether the scene wins a conflict
     */
    public record Options(boolean withArt, boolean overwrite) {}

    private LevelUpdate(Scene scene, Path file, Options options) {
        this.file = file;
        byte[] bytes = LocalFiles.bytes(file);
        if (BinaryResources.isBinary(bytes)
                || !LocalFiles.extension(LocalFiles.name(file)).equals("tscn")) {
            throw new UnusableException(
                    "Carom writes edits only into a .tscn file. Save the level as one in Godot, or export the new colliders.");
        }
        old = TextFile.of(bytes);
        GodotLevel level = GodotImporter.read(file, GodotProject.withText(file, old.text()));
        LevelComparison comparison = new LevelComparison(scene, level.scene());
        requireSameLevel(scene, comparison);
        GodotSceneText sections =
                new GodotSceneText(old, file, level.project().open(file).format() <= 2);
        Map<Integer, EntryEdit> byId = editsOf(level, comparison, options.overwrite);
        List<EntryEdit> edits = List.copyOf(byId.values());
        NodeEdits nodes = new NodeEdits(sections, level.project());
        NodeGroups groups = new NodeGroups(edits, options.withArt);
        NodeMoves moves = new NodeMoves(nodes, groups);
        NodeRemovals removals = new NodeRemovals(sections, nodes, groups);
        removals.write(edits);
        edits.stream().filter(edit -> edit.wants(Aspect.SHAPE)).forEach(new ShapeEdits(nodes, moves)::write);
        moves.write(edits);
        new BodyEdits(nodes, groups, moves).write(level.scene(), edits);

        List<SceneEntry> added = new ArrayList<>(comparison.added());
        Map<String, EntryNode> existing = new HashMap<>();
        for (LevelComparison.Match match : comparison.matches()) {
            match.mine()
                    .ifPresent(mine -> match.theirs()
                            .map(theirs -> level.nodes().get(theirs.id()))
                            .ifPresent(node -> existing.put(mine.name(), node)));
            if (options.overwrite && match.theirs().isEmpty() && !match.edited().isEmpty()) {
                added.add(match.mine().orElseThrow());
            }
        }
        NodeAdditions additions = new NodeAdditions(sections, nodes, moves, removals, level.root());
        Map<String, String> paths = added.isEmpty()
                ? Map.of()
                : additions.write(scene, added.stream().map(SceneEntry::name).collect(Collectors.toSet()), existing);

        text = sections.text();
        diff = sections.diff();
        leavesArt = groups.leftArt();
        review = new UpdateReview(
                comparison,
                changesFile()
                        ? GodotImporter.read(file, GodotProject.withText(file, text))
                                .scene()
                        : level.scene());
        review.reviewImported(byId, options.overwrite);
        review.reviewAdded(added, paths, additions.notes());
        review.finish(scene);
    }

    /** Merges a scene's edits into a level as it is on disk now. Call it through {@code Levels}. */
    public static LevelUpdate of(Scene scene, Path file, Options options) {
        return new LevelUpdate(scene, file, options);
    }

    private void requireSameLevel(Scene scene, LevelComparison comparison) {
        scene.levelLink().ifPresent(link -> {
            String name = link.file().replaceFirst(".*[/\\\\]", "");
            long found = comparison.matches().stream()
                    .filter(match -> match.theirs().isPresent()
                            && !match.base().inLevel().isEmpty())
                    .count();
            if (!name.equals(LocalFiles.name(file)) && 2 * found < link.nodes().size()) {
                throw new UnusableException(
                        "The scene was converted from " + name + ", and this level lacks most of its nodes.");
            }
        });
    }

    /** Returns an edit for each entry that has a node, by its id in the level. */
    private static Map<Integer, EntryEdit> editsOf(GodotLevel level, LevelComparison comparison, boolean overwrite) {
        Map<Integer, LevelComparison.Match> matches = new HashMap<>();
        comparison.matches().forEach(match -> match.theirs().ifPresent(entry -> matches.put(entry.id(), match)));
        Map<Integer, EntryEdit> edits = new LinkedHashMap<>();
        for (SceneEntry entry : level.scene().entries()) {
            EntryNode node = level.nodes().get(entry.id());
            LevelComparison.Match match = matches.get(entry.id());
            if (node != null) {
                edits.put(
                        entry.id(),
                        match == null
                                        || (match.mine().isEmpty()
                                                && match.conflict().isPresent()
                                                && !overwrite)
                                ? new EntryEdit(node, entry, Optional.of(entry), Set.of())
                                : new EntryEdit(
                                        node, entry, match.mine(), overwrite ? match.edited() : match.uncontested()));
            }
        }
        return edits;
    }

    public Path file() {
        return file;
    }

    /** Returns what happens to each edit, starting with those that do not reach the level. */
    public List<LevelChange> changes() {
        return review.changes();
    }

    /** Returns the lines that the file loses and gains. Long ones are cut short. */
    public List<String> diff() {
        return diff;
    }

    public boolean changesFile() {
        return !text.equals(old.text());
    }

    /** Tells whether {@link Options#withArt} would make a difference. */
    public boolean leavesArt() {
        return leavesArt;
    }

    /** Returns what the scene should remember of the level once it has been written. */
    public LevelLink link() {
        return review.link();
    }

    /**
     * Replaces the level atomically.
     *
     * @throws SceneException if it cannot be written, or has changed again. It then stays as it is.
     */
    public void write() {
        try {
            if (changesFile()) {
                if (!old.hasBytes(Files.readAllBytes(file))) {
                    throw new IOException("it has changed on disk since the changes were listed");
                }
                byte[] bytes = old.encode(text);
                AtomicFile.write(file, out -> out.write(bytes));
            }
        } catch (IOException failure) {
            String reason = AtomicFile.reason(failure);
            throw new SceneException(
                    "", reason.startsWith(file.toString()) ? reason : file + ": cannot be saved: " + reason, failure);
        }
    }
}
