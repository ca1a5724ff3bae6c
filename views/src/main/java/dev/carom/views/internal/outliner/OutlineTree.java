package dev.carom.views.internal.outliner;

import dev.carom.debug.internal.frame.Frame;
import dev.carom.gameplay.Spawner;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneDiff;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.NaturalOrder;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Things sorted into folders. It is built in one go, on any thread, and never changed afterwards. */
final class OutlineTree {
    /** The prefixes of filter words that name a layer or a component exactly. */
    static final String LAYER = "layer:";

    static final String HAS = "has:";

    /** Slashes past this depth stay in the label, so that no name makes the tree deep enough to overflow the stack. */
    private static final int DEEPEST = 24;

    /** For a larger edit it is quicker to sort everything again in the background than to look at each change. */
    private static final int MAX_COMPARED = 3000;

    private final OutlinerRow.Folder root = new OutlinerRow.Folder(null, "", false);
    private final Map<RowKind, OutlinerRow.Folder> headings = new EnumMap<>(RowKind.class);
    private final Map<Object, OutlinerRow.Leaf> leaves = new HashMap<>();
    private final List<String> words;

    private OutlineTree(String filter) {
        words = Pattern.compile("\\s+")
                .splitAsStream(filter.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Lists the entries in whose name, or in one of whose components' names, every word of the filter occurs. */
    static OutlineTree of(Scene scene, String filter) {
        OutlineTree outline = new OutlineTree(filter);
        Map<Integer, String> layerNames = scene.layerNames();
        for (SceneEntry entry : scene.entries()) {
            if (outline.matches(entry.name(), entry.components(), layersOf(entry), layerNames)) {
                outline.add(entry.name(), RowKind.of(entry), entry.id(), null);
            }
        }
        return outline;
    }

    /** Lists a world that has no document, by name. It reads only the frame's immutable parts. */
    static OutlineTree of(Frame frame, Map<ColliderId, Integer> bodies, String filter) {
        Map<ColliderId, Integer> layers = new HashMap<>(bodies);
        Stream.concat(frame.statics().stream(), frame.kinematics().stream())
                .forEach(each -> layers.put(each.id(), each.layer()));
        Map<ColliderId, RowKind> kinds = new HashMap<>();
        frame.markers()
                .forEach(marker -> kinds.put(
                        marker.id(), marker.component() instanceof Spawner ? RowKind.SPAWNER : RowKind.OTHER));
        Stream.concat(frame.statics().stream(), frame.kinematics().stream())
                .forEach(collider -> kinds.put(collider.id(), RowKind.of(collider.type(), collider.trigger())));
        OutlineTree outline = new OutlineTree(filter);
        // A world hands the ids of the dead out again, so their order means nothing to a reader.
        frame.names()
                .ids()
                .map(id -> Map.entry(frame.names().of(id), id))
                .filter(named -> outline.matches(
                        named.getKey(), List.of(), layers.getOrDefault(named.getValue(), 0), frame.layerNames()))
                .sorted(Map.Entry.comparingByKey(NaturalOrder::compare))
                .forEachOrdered(named -> {
                    ColliderId id = named.getValue();
                    outline.add(
                            named.getKey(),
                            bodies.containsKey(id) ? RowKind.BODY : kinds.getOrDefault(id, RowKind.OTHER),
                            0,
                            id);
                });
        return outline;
    }

    /** Returns whether an edit leaves every row where it is, as a move or a change of size does. */
    static boolean survives(Scene before, Scene after) {
        SceneDiff changes = after.changesSince(before);
        return changes.added().isEmpty()
                && changes.removed().isEmpty()
                && changes.changed().size() <= MAX_COMPARED
                && changes.changed().stream().allMatch(entry -> {
                    SceneEntry old = before.get(entry.id());
                    return old.name().equals(entry.name()) && RowKind.of(old) == RowKind.of(entry);
                });
    }

    int size() {
        return leaves.size();
    }

    boolean isFiltered() {
        return !words.isEmpty();
    }

    /** Finds the row of an entry's id or of a collider. */
    Optional<OutlinerRow.Leaf> leafOf(Object id) {
        return Optional.ofNullable(leaves.get(id));
    }

    /** Returns the rows visible, from the top. */
    List<OutlinerRow> rows(Predicate<OutlinerRow.Folder> isOpen) {
        List<OutlinerRow> rows = new ArrayList<>();
        root.folders.values().forEach(folder -> list(folder, isOpen, rows));
        headings.values().forEach(heading -> list(heading, isOpen, rows));
        return rows;
    }

    private static void list(OutlinerRow.Folder folder, Predicate<OutlinerRow.Folder> isOpen, List<OutlinerRow> rows) {
        rows.add(folder);
        if (isOpen.test(folder)) {
            folder.folders.values().forEach(inner -> list(inner, isOpen, rows));
            rows.addAll(folder.own);
        }
    }

    private boolean matches(String name, List<Record> components, int layers, Map<Integer, String> layerNames) {
        return words.stream().allMatch(word -> {
            Stream<String> types =
                    components.stream().map(part -> part.getClass().getSimpleName());
            if (word.startsWith(LAYER)) {
                String wanted = word.substring(LAYER.length());
                return IntStream.rangeClosed(1, Integer.SIZE)
                        .filter(layer -> (layers >>> (layer - 1) & 1) != 0)
                        .anyMatch(layer -> wanted.equals(Integer.toString(layer))
                                || wanted.equalsIgnoreCase(layerNames.get(layer)));
            }
            return word.startsWith(HAS)
                    ? types.anyMatch(word.substring(HAS.length())::equalsIgnoreCase)
                    : contains(name, word) || types.anyMatch(type -> contains(type, word));
        });
    }

    /** Returns the layers of a collider or a spawner's bodies. Anything else is on none. */
    static int layersOf(SceneEntry entry) {
        return entry.has(Spawner.class) || entry.bodyType().isPresent()
                ? entry.get(PhysicsLayer.class).layer()
                : 0;
    }

    private static boolean contains(String text, String word) {
        return text.toLowerCase(Locale.ROOT).contains(word);
    }

    private void add(String name, RowKind kind, int entry, @Nullable ColliderId body) {
        OutlinerRow.Folder folder = root;
        int start = 0;
        int end = name.indexOf('/');
        for (int depth = 0; end > start && end < name.length() - 1 && depth < DEEPEST; depth++) {
            OutlinerRow.Folder outer = folder;
            folder = outer.folders.computeIfAbsent(
                    name.substring(start, end), label -> new OutlinerRow.Folder(outer, label, false));
            folder.size++;
            start = end + 1;
            end = name.indexOf('/', start);
        }
        if (start == 0) {
            folder = headings.computeIfAbsent(kind, key -> new OutlinerRow.Folder(root, key.heading, true));
            folder.size++;
        }
        OutlinerRow.Leaf leaf = new OutlinerRow.Leaf(folder, name.substring(start), kind, entry, body);
        folder.own.add(leaf);
        leaves.put(body == null ? (Object) entry : body, leaf);
    }
}
