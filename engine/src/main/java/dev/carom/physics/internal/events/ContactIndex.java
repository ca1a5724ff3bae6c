package dev.carom.physics.internal.events;

import dev.carom.ecs.internal.Capacity;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ContactBlock;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.broadphase.BucketSort;
import dev.carom.physics.internal.parallel.Workers;
import java.util.Arrays;
import java.util.function.Function;

/** Finds the contacts of each entity, on whichever side of them it is. */
public final class ContactIndex {
    /** Contacts in a stretch of the numbering that has one entry in the table of blocks. */
    private static final int STRETCH = 64;

    private final PhysicsContext context;
    private final BucketSort sort;
    private final Workers.Task task = (block, worker) -> list(block);
    private ContactList[] lists = {};

    /** By block: the number of its first contact, when all are numbered through. */
    private int[] firstNumbers = {0};

    private int[] stretchBlocks = {};

    /** By entity: the number of the first contact that it owns. */
    private int[] ownStarts = {};

    public ContactIndex(PhysicsContext context) {
        this.context = context;
        sort = new BucketSort(context);
    }

    public void build(Function<ContactBlock, ContactList> pick) {
        if (lists.length < context.blockCount) {
            lists = new ContactList[Capacity.atLeast(context.blockCount)];
        }
        firstNumbers = Capacity.fit(firstNumbers, context.blockCount + 1);
        for (int block = 0; block < context.blockCount; block++) {
            lists[block] = pick.apply(context.blocks[block]);
            firstNumbers[block + 1] = firstNumbers[block] + lists[block].size;
        }
        stretchBlocks = Capacity.fit(stretchBlocks, size() / STRETCH + 1);
        for (int block = context.blockCount - 1; block >= 0; block--) {
            Arrays.fill(stretchBlocks, firstNumbers[block] / STRETCH, firstNumbers[block + 1] / STRETCH + 1, block);
        }
        sort.reserve(size());
        ownStarts = Capacity.fit(ownStarts, context.bodies.count + 1);
        ownStarts[context.bodies.count] = size();
        context.forEachBlock(task);
        sort.sort(size(), context.bodies.count);
    }

    private void list(int block) {
        ContactList list = lists[block];
        int first = block * ContactBlock.SIZE;
        int end = context.end(context.blocks[block]);
        Arrays.fill(ownStarts, first, end, 0);
        for (int contact = 0; contact < list.size; contact++) {
            ownStarts[list.self(contact)]++;
            int other = ColliderCodes.entity(list.other(contact));
            int number = firstNumbers[block] + contact;
            sort.items[number] = other < 0 ? BucketSort.SKIP : BucketSort.item(other, number);
        }
        int start = firstNumbers[block];
        for (int entity = first; entity < end; entity++) {
            int count = ownStarts[entity];
            ownStarts[entity] = start;
            start += count;
        }
    }

    private int size() {
        return firstNumbers[context.blockCount];
    }

    /** Returns the number of an entity's contacts. Those that others own come first, and then its own. */
    public int count(int entity) {
        return mentions(entity) + ownStarts[entity + 1] - ownStarts[entity];
    }

    private int mentions(int entity) {
        return sort.starts[entity + 1] - sort.starts[entity];
    }

    public boolean ownsAt(int entity, int position) {
        return position >= mentions(entity);
    }

    /** Returns the list that holds one of an entity's contacts. */
    public ContactList listAt(int entity, int position) {
        return lists[blockOf(number(entity, position))];
    }

    public int contactAt(int entity, int position) {
        int number = number(entity, position);
        return number - firstNumbers[blockOf(number)];
    }

    private int number(int entity, int position) {
        return ownsAt(entity, position)
                ? ownStarts[entity] + position - mentions(entity)
                : BucketSort.value(sort.items[sort.starts[entity] + position]);
    }

    /** Returns the block that holds the contact with this number. */
    private int blockOf(int number) {
        int block = stretchBlocks[number / STRETCH];
        while (firstNumbers[block + 1] <= number) {
            block++;
        }
        return block;
    }
}
