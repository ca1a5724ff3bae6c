package dev.carom.physics.internal.body;

import dev.carom.ecs.World;
import dev.carom.ecs.internal.ChangeSet;
import dev.carom.ecs.internal.Storage;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsLod;
import dev.carom.physics.SpatialMap;
import dev.carom.physics.internal.parallel.PerWorker;
import dev.carom.physics.internal.parallel.Slices;
import dev.carom.physics.internal.parallel.Threads;
import dev.carom.physics.internal.parallel.Workers;
import java.util.Arrays;
import java.util.function.Supplier;

/** What the stages share: the bodies, the colliders, their contacts and the settings. */
public final class PhysicsContext {
    public final World world;
    public final Storage storage;
    public final Bodies bodies = new Bodies();
    public final ColliderSet colliders = new ColliderSet();
    public final GravityField gravity = new GravityField();
    public final ColliderNames names;
    public final PassLoads loads = new PassLoads(bodies);
    final ChangeSet changes = new ChangeSet();
    public StepSettings settings = new StepSettings(PhysicsConfig.DEFAULT, SpatialMap.DEFAULT, PhysicsLod.DEFAULT);
    public ContactBlock[] blocks = {};

    public int blockCount;

    /** Whether the grid holds the bodies where they are now. */
    public boolean isGridCurrent;

    /** Whether it does so but for those that were written since, which it lists apart. That is enough for a query. */
    public boolean isGridUsable;

    public boolean areJobsRunning;
    public boolean hasIntervals;

    /** Whether any collider may have some. It is never cleared, and only costs time. */
    public boolean hasRollingResistance;

    public final Threads threads = new Threads();

    public PhysicsContext(World world) {
        this.world = world;
        storage = Storage.of(world);
        names = new ColliderNames(storage, world, colliders);
    }

    public <T> PerWorker<T> perWorker(Supplier<T> factory) {
        return threads.perWorker(factory);
    }

    void addCollider(ColliderProxy proxy) {
        colliders.put(proxy);
        hasRollingResistance |= proxy.rollingResistance > 0;
    }

    void removeCollider(int code) {
        ColliderProxy proxy = colliders.remove(code);
        if (proxy != null) {
            names.remember(proxy.id(), proxy.name);
        }
    }

    /** Covers every entity index of the world. */
    void fitEntities() {
        int capacity = storage.entityCapacity();
        bodies.resize(capacity);
        blockCount = Workers.chunks(capacity, ContactBlock.SIZE);
        if (blockCount > blocks.length) {
            int old = blocks.length;
            blocks = Arrays.copyOf(blocks, blockCount);
            for (int index = old; index < blockCount; index++) {
                blocks[index] = new ContactBlock(index * ContactBlock.SIZE);
            }
        }
    }

    /** Notes that bodies have moved within the tick. */
    public void invalidateGrid() {
        isGridCurrent = false;
        isGridUsable = false;
    }

    public void forEachBlock(Workers.Task task) {
        threads.run(blockCount, task);
    }

    /** Makes a task for {@link #forEachBlock} that goes over the block's entities in {@link Slices}. */
    public Workers.Task overEntities(Slices.Work work) {
        return (index, worker) -> Slices.run(blocks[index].first, end(blocks[index]), worker, work);
    }

    public ContactBlock blockOf(int entity) {
        return blocks[entity / ContactBlock.SIZE];
    }

    /** Returns the entity index after a block's last. */
    public int end(ContactBlock block) {
        return Math.min(bodies.count, block.first + ContactBlock.SIZE);
    }

    /** Tells whether a cap took a pair's contact away in this pass. */
    public boolean wasDropped(int body, int other) {
        ContactList contacts = blockOf(Math.min(body, other)).contacts;
        int contact = settings.lod.tiers().isEmpty() ? -1 : contacts.find(Math.min(body, other), Math.max(body, other));
        return contact >= 0 && contacts.has(contact, ContactList.DROPPED);
    }
}
