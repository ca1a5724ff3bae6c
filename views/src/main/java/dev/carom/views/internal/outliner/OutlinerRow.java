package dev.carom.views.internal.outliner;

import dev.carom.physics.ColliderId;
import dev.carom.views.internal.session.Selected;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A line of the outliner. */
sealed interface OutlinerRow {
    /** Returns the folder that holds it. The root has none. */
    @Nullable
    Folder parent();

    String label();

    /** Returns every leaf at or under it. */
    Stream<Leaf> leaves();

    default int depth() {
        Folder parent = parent();
        return parent == null ? -1 : parent.depth() + 1;
    }

    /**
     * An entry, or where there is no document, something in the world.
     *
     * @param entry its id, or 0
     */
    record Leaf(
            Folder parent,
            String label,
            RowKind kind,
            int entry,
            @Nullable ColliderId body) implements OutlinerRow {
        @Override
        public Stream<Leaf> leaves() {
            return Stream.of(this);
        }

        boolean isIn(Selected selected) {
            return body == null
                    ? selected.entries().contains(entry)
                    : selected.bodies().contains(body);
        }
    }

    /** A part of the names before a slash, or the heading of the things of one kind that are in no folder. */
    final class Folder implements OutlinerRow {
        final Map<String, Folder> folders = new LinkedHashMap<>();
        final List<Leaf> own = new ArrayList<>();
        int size;

        private final @Nullable Folder parent;
        private final String label;
        private final boolean isHeading;

        Folder(@Nullable Folder parent, String label, boolean isHeading) {
            this.parent = parent;
            this.label = label;
            this.isHeading = isHeading;
        }

        @Override
        public @Nullable Folder parent() {
            return parent;
        }

        @Override
        public String label() {
            return label;
        }

        @Override
        public Stream<Leaf> leaves() {
            return Stream.concat(folders.values().stream().flatMap(Folder::leaves), own.stream());
        }

        boolean isHeading() {
            return isHeading;
        }

        /** Returns how the names in it start, such as {@code house/roof/}. */
        String prefix() {
            return parent == null || isHeading ? "" : parent.prefix() + label + "/";
        }

        /** Returns what names it from one build of the outline to the next. */
        String key() {
            return isHeading ? label : prefix();
        }
    }
}
