package dev.carom.ecs;

import dev.carom.ecs.internal.Storage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/**
 * The entities that have some components and lack others, in the row order of the first component. While it runs,
 * values may be written, but structural changes go through {@link World#commands}.
 */
public final class Query {
    private final World world;
    private final Storage storage;
    private final List<Store<?>> required;
    private final List<Store<?>> excluded;

    Query(World world, Storage storage, List<Store<?>> required, List<Store<?>> excluded) {
        this.world = world;
        this.storage = storage;
        this.required = required;
        this.excluded = excluded;
    }

    /** Returns a query that also needs this component. */
    public Query with(Class<? extends Record> type) {
        return new Query(world, storage, plus(required, type), excluded);
    }

    /** Returns a query that skips the entities with this component. */
    public Query without(Class<? extends Record> type) {
        return new Query(world, storage, required, plus(excluded, type));
    }

    private List<Store<?>> plus(List<Store<?>> stores, Class<? extends Record> type) {
        List<Store<?>> more = new ArrayList<>(stores);
        more.add(world.store(type));
        return List.copyOf(more);
    }

    /** Visits the index of each match, and allocates nothing. */
    public void forEachIndex(IntConsumer action) {
        Store<?> first = required.get(0);
        storage.beginIteration();
        try {
            for (int row = 0; row < first.size(); row++) {
                int entity = first.entityIndexAt(row);
                if (holders(required, entity) == required.size() && holders(excluded, entity) == 0) {
                    action.accept(entity);
                }
            }
        } finally {
            storage.endIteration();
        }
    }

    public void forEach(Consumer<Entity> action) {
        forEachIndex(index -> action.accept(world.entityAt(index)));
    }

    /** Returns the matches as they are now. The world may change freely while the list is in use. */
    public List<Entity> toList() {
        List<Entity> matches = new ArrayList<>();
        forEach(matches::add);
        return Collections.unmodifiableList(matches);
    }

    public int count() {
        int[] count = {0};
        forEachIndex(unused -> count[0]++);
        return count[0];
    }

    private static int holders(List<Store<?>> stores, int entity) {
        int count = 0;
        for (int index = 0; index < stores.size(); index++) {
            count += stores.get(index).rowOf(entity) >= 0 ? 1 : 0;
        }
        return count;
    }
}
