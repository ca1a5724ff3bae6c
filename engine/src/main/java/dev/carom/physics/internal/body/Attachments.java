package dev.carom.physics.internal.body;

import dev.carom.ecs.internal.Packed;
import dev.carom.ecs.internal.StateReader;
import dev.carom.ecs.internal.StateWriter;
import dev.carom.ecs.internal.Table;
import dev.carom.math.Pose;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * The parts or the joints of a world: which bodies each names, and where it is fixed on them.
 *
 * <p>Each has a row of numbers, which a snapshot holds. It starts with a key: the entity's version and pose as the last
 * tick left them, and whatever else decides where it is fixed. While the components give the same key, the rest stands.
 */
final class Attachments {
    /** The numbers that every key starts with. */
    static final int POSE_KEY = 8;

    static final double[] NO_NUMBERS = {};

    final Table<?> table;

    private final PhysicsContext context;
    private final BodyReader reader;
    private final int[] bodyColumns;
    private final int rowLength;
    private final Map<Integer, double[]> rows = new HashMap<>();
    private final Map<Integer, int[]> targets = new HashMap<>();
    private final Map<Integer, SortedSet<Integer>> dependents = new HashMap<>();

    Attachments(
            PhysicsContext context,
            BodyReader reader,
            Class<? extends Record> type,
            int rowLength,
            String... bodyFields) {
        this.context = context;
        this.reader = reader;
        this.rowLength = rowLength;
        table = context.storage.table(type);
        table.watch(context.changes);
        bodyColumns = Arrays.stream(bodyFields)
                .mapToInt(field -> BodyReader.column(type, field))
                .toArray();
    }

    boolean isUnused() {
        return table.size() == 0 && targets.isEmpty();
    }

    /** Notes which bodies a changed entity names now, and marks those and the former ones as changed. */
    void relink(int entity) {
        for (int body : targets.getOrDefault(entity, new int[0])) {
            dependents.computeIfPresent(body, (unused, set) -> set.remove(entity) && set.isEmpty() ? null : set);
            context.changes.mark(body);
        }
        int row = table.rowOf(entity);
        if (row < 0) {
            targets.remove(entity);
            rows.remove(entity);
            return;
        }
        int[] named = Arrays.stream(bodyColumns)
                .filter(column -> isAlive(column, row))
                .map(column -> table.columns().ints(column)[2 * row])
                .toArray();
        targets.put(entity, named);
        for (int body : named) {
            dependents.computeIfAbsent(body, unused -> new TreeSet<>()).add(entity);
            context.changes.mark(body);
        }
    }

    private boolean isAlive(int column, int row) {
        int[] entities = table.columns().ints(column);
        return entities[2 * row + 1] != 0 && context.storage.versionAt(entities[2 * row]) == entities[2 * row + 1];
    }

    /** Returns the entities that name a body, in rising order. */
    Set<Integer> of(int body) {
        return dependents.getOrDefault(body, Collections.emptySortedSet());
    }

    /** Destroys each entity that names a dead one. */
    void destroyOrphans() {
        for (int row = table.size() - 1; row >= 0; row--) {
            for (int column : bodyColumns) {
                if (table.columns().ints(column)[2 * row + 1] != 0 && !isAlive(column, row)) {
                    context.world.destroy(context.world.entityAt(table.entityIndexAt(row)));
                    break;
                }
            }
        }
    }

    double[] row(int entity) {
        return rows.computeIfAbsent(entity, unused -> new double[rowLength]);
    }

    /** Tells whether an entity is as the last tick left it, with the same numbers after its pose. */
    boolean isUnchanged(int entity, double... more) {
        double[] key = new double[POSE_KEY + more.length];
        writeKey(entity, key, more);
        return Arrays.equals(key, 0, key.length, row(entity), 0, key.length) && key[0] != 0;
    }

    void writeKey(int entity, double[] row, double[] more) {
        int transform = reader.transforms.rowOf(entity);
        if (transform >= 0) {
            row[0] = context.storage.versionAt(entity);
            System.arraycopy(reader.positions(), 3 * transform, row, 1, 3);
            System.arraycopy(reader.rotations(), 4 * transform, row, 4, 4);
            System.arraycopy(more, 0, row, POSE_KEY, more.length);
        }
    }

    static Pose pose(double[] row, int at) {
        return new Pose(Packed.vector(row, at), Packed.rotation(row, at + 3));
    }

    static void putPose(double[] row, int at, Pose pose) {
        Packed.putVector(row, at, pose.position());
        Packed.putRotation(row, at + 3, pose.rotation());
    }

    void save(StateWriter out) {
        if (table.size() > 0) {
            double[] all = new double[table.size() * rowLength];
            for (int row = 0; row < table.size(); row++) {
                System.arraycopy(row(table.entityIndexAt(row)), 0, all, row * rowLength, rowLength);
            }
            out.doubles(all, all.length);
        }
    }

    void load(StateReader in) {
        rows.clear();
        targets.clear();
        dependents.clear();
        double[] all = table.size() > 0 ? in.doubles() : new double[0];
        for (int row = 0; row < table.size(); row++) {
            rows.put(table.entityIndexAt(row), Arrays.copyOfRange(all, row * rowLength, (row + 1) * rowLength));
        }
    }
}
