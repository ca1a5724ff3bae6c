package dev.carom.physics.internal;

import dev.carom.ecs.World;
import dev.carom.ecs.internal.ChangeSet;
import dev.carom.ecs.internal.Storage;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsLod;
import dev.carom.physics.SpatialMap;
import java.util.Arrays;
import java.util.stream.Stream;

/** What the stages share: the bodies, the solids, their contacts and the settings. */
final class Space {
    final World world;
    final Storage storage;
    final Bodies bodies = new Bodies();
    final Solids solids = new Solids();
    final Gravity gravity = new Gravity();
    final Names names;
    final ChangeSet changes = new ChangeSet();
    Settings settings = new Settings(PhysicsConfig.DEFAULT, SpatialMap.DEFAULT, PhysicsLod.DEFAULT);
    Block[] blocks = {};

    int blockCount;

    /** Whether the grid holds the bodies where they are now. */
    boolean isGridCurrent;

    boolean areJobsRunning;
    boolean hasIntervals;
    Workers workers = new Workers(1);
    Scratch[] scratch = {new Scratch()};

    Space(World world) {
        this.world = world;
        storage = Storage.of(world);
        names = new Names(storage, world, solids);
    }

    void useThreads(int count) {
        workers.close();
        workers = new Workers(count);
        scratch = Stream.generate(Scratch::new).limit(count).toArray(Scratch[]::new);
    }

    /** Covers every entity index of the world. */
    void fitEntities() {
        int capacity = storage.entityCapacity();
        bodies.resize(capacity);
        blockCount = Workers.chunks(capacity, Block.SIZE);
        if (blockCount > blocks.length) {
            int old = blocks.length;
            blocks = Arrays.copyOf(blocks, blockCount);
            for (int index = old; index < blockCount; index++) {
                blocks[index] = new Block(index * Block.SIZE);
            }
        }
    }

    void forEachBlock(Workers.Task task) {
        workers.run(blockCount, task);
    }

    Block blockOf(int entity) {
        return blocks[entity / Block.SIZE];
    }

    /** Returns the entity index after a block's last. */
    int end(Block block) {
        return Math.min(bodies.count, block.first + Block.SIZE);
    }

    /** Tells whether a cap took a pair's contact away in this pass. */
    boolean wasDropped(int body, int other) {
        ContactList manifold = blockOf(Math.min(body, other)).manifold;
        int contact = settings.lod.tiers().isEmpty() ? -1 : manifold.find(Math.min(body, other), Math.max(body, other));
        return contact >= 0 && manifold.has(contact, ContactList.DROPPED);
    }
}
