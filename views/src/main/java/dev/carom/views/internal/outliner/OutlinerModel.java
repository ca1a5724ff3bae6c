package dev.carom.views.internal.outliner;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.geometry.Shape;
import dev.carom.physics.ColliderId;
import dev.carom.scene.EditorFlags;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.LevelArt;
import dev.carom.views.internal.edit.EntryEdits;
import dev.carom.views.internal.session.Selected;
import dev.carom.views.internal.session.Session;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The outliner's view model: the visible rows, the open folders, and what a click does. */
final class OutlinerModel {
    /** A folder starts open if it holds no more than this. */
    private static final int SMALL_FOLDER = 12;

    private final Session session;
    private final EntryEdits edits;
    private final StringProperty filter = new SimpleStringProperty("");
    private final ReadOnlyObjectWrapper<List<OutlinerRow>> rows = new ReadOnlyObjectWrapper<>(List.of());
    private final Map<String, Boolean> opened = new HashMap<>();
    private final Map<String, Boolean> openedInFilter = new HashMap<>();
    private OutlineTree outline = OutlineTree.of(Scene.EMPTY, "");
    private Scene listedScene = Scene.EMPTY;
    private NameTable listedNames = NameTable.NONE;
    private boolean listedLayers;
    private boolean isBuilding;
    private boolean isStale;

    OutlinerModel(Session session) {
        this.session = session;
        edits = new EntryEdits(session.document(), session.selection());
        filter.addListener((source, old, text) -> {
            openedInFilter.clear();
            session.feed().want(this, text.contains(OutlineTree.LAYER) ? Set.of(FrameRequest.Part.LAYERS) : Set.of());
            rebuild();
        });
        session.playback().targetProperty().addListener((source, old, target) -> {
            opened.clear();
            show(OutlineTree.of(Scene.EMPTY, ""));
            if (target != null) {
                rebuild();
            }
        });
    }

    StringProperty filterProperty() {
        return filter;
    }

    ReadOnlyObjectProperty<List<OutlinerRow>> rowsProperty() {
        return rows.getReadOnlyProperty();
    }

    List<OutlinerRow> rows() {
        return rows.get();
    }

    boolean canEdit() {
        return session.playback().mode().hasDocument();
    }

    /** Sorts things again if the document, or a world without one, has changed in a way that moves rows. */
    void update() {
        Scene scene = session.document().scene();
        boolean isCurrent = canEdit()
                ? scene.equals(listedScene) || (filter.get().isBlank() && OutlineTree.survives(listedScene, scene))
                : session.feed().frame().names() == listedNames
                        && session.feed().frame().bodies().has(FrameRequest.Part.LAYERS) == listedLayers;
        listedScene = scene;
        if (!isCurrent) {
            rebuild();
        }
    }

    private void rebuild() {
        isStale = isBuilding;
        if (isBuilding) {
            return;
        }
        Scene scene = session.document().scene();
        Frame frame = session.feed().frame();
        String words = filter.get();
        listedScene = scene;
        listedNames = frame.names();
        long[] keys = canEdit() ? new long[0] : Arrays.copyOf(frame.bodies().keys, frame.bodies().count);
        boolean hasLayers = !canEdit() && frame.bodies().has(FrameRequest.Part.LAYERS);
        int[] layers = hasLayers ? Arrays.copyOf(frame.bodies().layers, keys.length) : new int[keys.length];
        listedLayers = hasLayers;
        Supplier<OutlineTree> build = canEdit()
                ? () -> OutlineTree.of(scene, words)
                : () -> OutlineTree.of(
                        frame,
                        IntStream.range(0, keys.length)
                                .boxed()
                                .collect(Collectors.toMap(at -> ColliderKeys.id(keys[at]), at -> layers[at])),
                        words);
        isBuilding = true;
        session.work()
                .compute(
                        Math.max(
                                scene.entries().size(),
                                keys.length + frame.statics().size()),
                        build,
                        this::built);
    }

    private void built(OutlineTree next) {
        isBuilding = false;
        // A game may change faster than it is listed, so there the latest finished list is the best there is.
        if (!isStale || !canEdit()) {
            show(next);
        }
        if (isStale) {
            rebuild();
        }
    }

    private void show(OutlineTree next) {
        outline = next;
        relist();
    }

    private void relist() {
        rows.set(outline.rows(this::isOpen));
    }

    boolean isOpen(OutlinerRow.Folder folder) {
        if (outline.isFiltered()) {
            return openedInFilter.getOrDefault(folder.key(), true);
        }
        boolean holdsAll = folder.size == outline.size();
        return opened.getOrDefault(
                folder.key(),
                folder.isHeading()
                        || holdsAll
                        || (!folder.key().equals(LevelArt.FOLDER)
                                && folder.size <= SMALL_FOLDER
                                && outline.size() <= 3 * SMALL_FOLDER));
    }

    void setOpen(OutlinerRow.Folder folder, boolean open) {
        (outline.isFiltered() ? openedInFilter : opened).put(folder.key(), open);
        relist();
    }

    /** Opens the folders around what was selected last, and returns its row. */
    Optional<OutlinerRow> revealSelection() {
        Selected selected = session.selection().get();
        Optional<OutlinerRow.Leaf> leaf = Stream.concat(selected.entries().stream(), selected.bodies().stream())
                .reduce((earlier, later) -> later)
                .flatMap(outline::leafOf);
        for (OutlinerRow.Folder folder = leaf.map(OutlinerRow.Leaf::parent).orElse(null);
                folder != null;
                folder = folder.parent()) {
            if (folder.parent() != null && !isOpen(folder)) {
                setOpen(folder, true);
            }
        }
        return leaf.map(OutlinerRow.class::cast);
    }

    boolean isSelected(OutlinerRow row) {
        Selected selected = session.selection().get();
        boolean couldBe =
                !(row instanceof OutlinerRow.Folder folder) || (!folder.isHeading() && folder.size <= selected.size());
        return couldBe && row.leaves().allMatch(leaf -> leaf.isIn(selected));
    }

    /** Selects everything in these rows. */
    void select(List<OutlinerRow> chosen) {
        change(Selected.NOTHING, chosen, true);
    }

    void toggle(OutlinerRow row) {
        Selected selected = session.selection().get();
        change(selected, List.of(row), !row.leaves().allMatch(leaf -> leaf.isIn(selected)));
    }

    private void change(Selected from, List<OutlinerRow> chosen, boolean adds) {
        Set<Integer> entries = new LinkedHashSet<>(from.entries());
        Set<ColliderId> bodies = new LinkedHashSet<>(from.bodies());
        chosen.stream().flatMap(OutlinerRow::leaves).forEach(leaf -> {
            if (leaf.body() != null) {
                include(bodies, leaf.body(), adds);
            } else if (entryOf(leaf).isPresent()) {
                include(entries, leaf.entry(), adds);
            }
        });
        session.selection().set(new Selected(entries, bodies, Optional.empty()));
    }

    private static <T> void include(Set<T> set, T member, boolean included) {
        if (included) {
            set.add(member);
        } else {
            set.remove(member);
        }
    }

    Optional<SceneEntry> entryOf(OutlinerRow.Leaf leaf) {
        return session.document().scene().find(leaf.entry());
    }

    /** Returns the shape of a row that stands for something in the world. */
    Optional<Shape> shapeOf(OutlinerRow.Leaf leaf) {
        return Optional.ofNullable(leaf.body())
                .flatMap(session.feed().frame()::solid)
                .map(PosedCollider::shape);
    }

    /** Returns whether everything in a row has a flag. */
    boolean all(OutlinerRow row, Predicate<SceneEntry> flag) {
        return row.leaves().allMatch(leaf -> entryOf(leaf).filter(flag).isPresent());
    }

    void toggleHidden(OutlinerRow row) {
        edits.setHidden(
                ids(row), !all(row, entry -> entry.get(EditorFlags.class).hidden()));
    }

    void toggleLocked(OutlinerRow row) {
        edits.setLocked(ids(row), !all(row, session.visibility()::isLocked));
    }

    boolean canRename(OutlinerRow row) {
        return canEdit() && !(row instanceof OutlinerRow.Folder folder && folder.isHeading());
    }

    /** Renames an entry, or a folder with all in it, also what the filter hides. Says why not, if it cannot. */
    Optional<String> rename(OutlinerRow row, String typed) {
        String outer = Objects.requireNonNull(row.parent()).prefix();
        if (typed.isBlank()) {
            return Optional.of("A name must not be empty.");
        }
        if (!(row instanceof OutlinerRow.Folder folder)) {
            return edits.rename(((OutlinerRow.Leaf) row).entry(), outer + typed.strip());
        }
        String prefix = folder.prefix();
        List<Integer> inside = session.document().scene().entries().stream()
                .filter(entry -> entry.name().startsWith(prefix))
                .map(SceneEntry::id)
                .toList();
        String renamed = outer + typed.strip() + "/";
        opened.put(renamed, isOpen(folder));
        return edits.rename("Rename Folder", inside, name -> renamed + name.substring(prefix.length()));
    }

    /** Moves a dragged folder, or else the selection, into a row's folder. A heading stands for the top level. */
    Optional<String> move(OutlinerRow dragged, OutlinerRow onto) {
        String target = (onto instanceof OutlinerRow.Leaf leaf ? leaf.parent() : (OutlinerRow.Folder) onto).prefix();
        if (!(dragged instanceof OutlinerRow.Folder folder) || folder.isHeading()) {
            return edits.rename(
                    "Move to Folder",
                    session.selection().get().entries(),
                    name -> target + name.substring(name.lastIndexOf('/') + 1));
        }
        if (target.startsWith(folder.prefix())) {
            return Optional.empty();
        }
        int outer = Objects.requireNonNull(folder.parent()).prefix().length();
        return edits.rename("Move Folder", ids(folder), name -> target + name.substring(outer));
    }

    private List<Integer> ids(OutlinerRow row) {
        return row.leaves()
                .flatMap(leaf -> entryOf(leaf).stream())
                .map(SceneEntry::id)
                .toList();
    }
}
