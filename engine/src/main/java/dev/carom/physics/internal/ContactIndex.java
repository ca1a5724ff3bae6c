package dev.carom.physics.internal;

import dev.carom.ecs.internal.Capacity;
import java.util.Arrays;
import java.util.function.Function;

/** Finds, for each entity, the contacts in which it is the other side. Those that it owns lie together in its block. */
final class ContactIndex {
    /** Contacts in a stretch of the numbering that has one entry in the table of blocks. */
    private static final int STRETCH = 64;

    private final Space space;
    private final BucketSort sort;
    private final Workers.Task task = (block, worker) -> list(block);
    private ContactList[] lists = {};

    /** By block: the number of its first contact, when all are numbered through. */
    private int[] firstNumbers = {0};

    private int[] stretchBlocks = {};

    ContactIndex(Space space) {
        this.space = space;
        sort = new BucketSort(space);
    }

    void build(Function<Block, ContactList> pick) {
        if (lists.length < space.blockCount) {
            lists = new ContactList[Capacity.atLeast(space.blockCount)];
        }
        firstNumbers = Capacity.fit(firstNumbers, space.blockCount + 1);
        for (int block = 0; block < space.blockCount; block++) {
            lists[block] = pick.apply(space.blocks[block]);
            firstNumbers[block + 1] = firstNumbers[block] + lists[block].size;
        }
        stretchBlocks = Capacity.fit(stretchBlocks, size() / STRETCH + 1);
        for (int block = space.blockCount - 1; block >= 0; block--) {
            Arrays.fill(stretchBlocks, firstNumbers[block] / STRETCH, firstNumbers[block + 1] / STRETCH + 1, block);
        }
        sort.reserve(size());
        space.forEachBlock(task);
        sort.sort(size(), space.bodies.count);
    }

    private void list(int block) {
        ContactList list = lists[block];
        for (int contact = 0; contact < list.size; contact++) {
            int other = Codes.entity(list.other(contact));
            int number = firstNumbers[block] + contact;
            sort.items[number] = other < 0 ? BucketSort.SKIP : BucketSort.item(other, number);
        }
    }

    int size() {
        return firstNumbers[space.blockCount];
    }

    ContactList listOf(int block) {
        return lists[block];
    }

    int firstNumber(int block) {
        return firstNumbers[block];
    }

    /** Returns the first of an entity's mentions as the other side. The next entity's first is its end. */
    int firstMention(int entity) {
        return sort.starts[entity];
    }

    int entityOf(int mention) {
        return BucketSort.key(sort.items[mention]);
    }

    /** Returns the number of the contact in a mention. */
    int mentioned(int mention) {
        return BucketSort.value(sort.items[mention]);
    }

    /** Returns the block that holds the contact with this number. */
    int blockOf(int number) {
        int block = stretchBlocks[number / STRETCH];
        while (firstNumbers[block + 1] <= number) {
            block++;
        }
        return block;
    }
}
