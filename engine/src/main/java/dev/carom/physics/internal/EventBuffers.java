package dev.carom.physics.internal;

import dev.carom.ecs.internal.BufferTable;
import dev.carom.ecs.internal.Columns;
import dev.carom.physics.CollisionEvent;
import java.util.function.Function;

/** Fills every entity's {@link CollisionEvent} buffer from the contacts on show. */
final class EventBuffers {
    private static final int OTHER = BodyReader.column(CollisionEvent.class, "other");
    private static final int STATIC_ID = BodyReader.column(CollisionEvent.class, "staticId");
    private static final int NORMAL = BodyReader.column(CollisionEvent.class, "normal");
    private static final int PENETRATION = BodyReader.column(CollisionEvent.class, "penetration");
    private static final int IMPULSE = BodyReader.column(CollisionEvent.class, "impulse");
    private static final int BEGAN = BodyReader.column(CollisionEvent.class, "began");
    private static final int TRIGGER = BodyReader.column(CollisionEvent.class, "trigger");

    private final Space space;
    private final Touches touches;
    private final BufferTable<CollisionEvent> table;
    private final ContactIndex index;
    private final Function<Block, ContactList> shown;
    private final Workers.Task task = (block, worker) -> fill(block);
    private long writesAtFill;

    EventBuffers(Space space, Touches touches) {
        this.space = space;
        this.touches = touches;
        table = space.storage.buffers(CollisionEvent.class);
        index = new ContactIndex(space);
        shown = touches::shown;
    }

    void clear() {
        table.reset(0);
    }

    void fill() {
        index.build(shown);
        table.reset(index.size() + index.firstMention(space.bodies.count));
        if (index.size() > 0) {
            space.forEachBlock(task);
        }
        writesAtFill = table.writes();
    }

    /** Tells whether the buffers are as the last fill left them. */
    boolean isIntact() {
        return table.writes() == writesAtFill;
    }

    private void fill(int blockIndex) {
        Block block = space.blocks[blockIndex];
        ContactList own = index.listOf(blockIndex);
        int row = index.firstNumber(blockIndex) + index.firstMention(block.first);
        int contact = 0;
        int mention = index.firstMention(block.first);
        int lastMention = index.firstMention(space.end(block));
        while (contact < own.size || mention < lastMention) {
            int entity = Math.min(
                    contact < own.size ? own.self(contact) : Integer.MAX_VALUE,
                    mention < lastMention ? index.entityOf(mention) : Integer.MAX_VALUE);
            int firstRow = row;
            // Contacts of an entity that has died are left to the survivor, and never reach its heir.
            int version = space.bodies.versions[entity];
            for (; mention < index.firstMention(entity + 1); mention++) {
                int number = index.mentioned(mention);
                int owner = index.blockOf(number);
                ContactList list = index.listOf(owner);
                int theirs = number - index.firstNumber(owner);
                if (list.get(theirs, ContactList.OTHER_VERSION) == version) {
                    write(row++, list, theirs, list.self(theirs), list.get(theirs, ContactList.SELF_VERSION), -1);
                }
            }
            for (; contact < own.size && own.self(contact) == entity; contact++) {
                if (own.get(contact, ContactList.SELF_VERSION) == version) {
                    write(row++, own, contact, own.other(contact), own.get(contact, ContactList.OTHER_VERSION), 1);
                }
            }
            if (row > firstRow) {
                table.assign(entity, firstRow, row - firstRow);
            }
        }
    }

    private void write(int row, ContactList list, int contact, int otherCode, int otherVersion, float sign) {
        Columns<CollisionEvent> columns = table.columns();
        int[] others = columns.ints(OTHER);
        others[2 * row] = Math.max(0, Codes.entity(otherCode));
        others[2 * row + 1] = otherVersion;
        columns.ints(STATIC_ID)[row] = Codes.staticId(otherCode);
        double[] normals = columns.doubles(NORMAL);
        for (int axis = 0; axis < 3; axis++) {
            normals[3 * row + axis] = sign * list.number(contact, ContactList.NORMAL + axis) + 0f;
        }
        columns.doubles(PENETRATION)[row] = list.depth(contact);
        columns.doubles(IMPULSE)[row] = list.number(contact, ContactList.TOTAL);
        columns.ints(BEGAN)[row] = touches.began(list, contact) ? 1 : 0;
        columns.ints(TRIGGER)[row] = list.has(contact, ContactList.TRIGGER) ? 1 : 0;
    }
}
