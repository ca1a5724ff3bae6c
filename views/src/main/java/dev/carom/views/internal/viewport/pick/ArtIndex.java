package dev.carom.views.internal.viewport.pick;

import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the colliders that fit closely around a piece of art, through a hash grid for each size class. */
final class ArtIndex {
    private final Map<Cell, List<Drawable>> cells;

    /** A cube whose side is 2 to the power of its level. */
    private record Cell(int level, long x, long y, long z) {
        static Cell of(int level, Vec3 point) {
            return new Cell(level, index(point.x(), level), index(point.y(), level), index(point.z(), level));
        }

        private static long index(double coordinate, int level) {
            return (long) Math.floor(Math.scalb(coordinate, -level));
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Cell cell && level == cell.level && x == cell.x && y == cell.y && z == cell.z;
        }

        @Override
        public int hashCode() {
            return Long.hashCode((((level * 1_000_003L + x) * 1_000_003L + y) * 1_000_003L + z) * 0x9E3779B97F4A7C15L);
        }
    }

    ArtIndex(List<Drawable> art) {
        cells = art.stream().collect(Collectors.groupingBy(piece -> Cell.of(levelOf(piece.radius()), piece.centre())));
    }

    /** Returns the colliders that fit around art, and that art, by identity. */
    Set<Drawable> fittedBy(List<Drawable> colliders) {
        Set<Drawable> found = Collections.newSetFromMap(new IdentityHashMap<>());
        colliders.stream()
                .filter(collider -> !cells.isEmpty() && !collider.isEndless())
                .forEach(collider -> addFits(collider, found));
        return found;
    }

    private static int levelOf(double radius) {
        return Math.getExponent(radius) + 2;
    }

    /** Art that fits has from half to a little over all of the collider's radius. */
    private void addFits(Drawable collider, Set<Drawable> found) {
        for (int level = levelOf(1.25 * collider.radius()); level >= levelOf(collider.radius() / 2); level--) {
            Cell low = Cell.of(level, collider.bounds().min());
            Cell high = Cell.of(level, collider.bounds().max());
            // Counting from 0 ends even where a coordinate is too large for its cell to have a number.
            for (long x = 0; x <= high.x - low.x; x++) {
                for (long y = 0; y <= high.y - low.y; y++) {
                    for (long z = 0; z <= high.z - low.z; z++) {
                        for (Drawable art :
                                cells.getOrDefault(new Cell(level, low.x + x, low.y + y, low.z + z), List.of())) {
                            if (fitsAround(collider, art)) {
                                found.add(collider);
                                found.add(art);
                            }
                        }
                    }
                }
            }
        }
    }

    private static boolean fitsAround(Drawable collider, Drawable art) {
        Aabb room = collider.bounds().grown(0.1 * art.radius());
        return collider.radius() < 2 * art.radius()
                && room.contains(art.bounds().min())
                && room.contains(art.bounds().max());
    }
}
