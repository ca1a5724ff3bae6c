package dev.carom.physics.internal;

import dev.carom.ecs.internal.BufferTable;
import dev.carom.ecs.internal.Packed;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.CollisionEvent;
import java.util.function.Function;

/**
 * Gives every entity its {@link CollisionEvent} buffer, as a view of the contacts on show. A tick indexes them by entity,
 * and copies nothing.
 */
public final class EventBuffers implements BufferTable.Source<CollisionEvent> {
    private final Space space;
    private final Touches touches;
    private final BufferTable<CollisionEvent> table;
    private final ContactIndex index;
    private final Function<Block, ContactList> shown;
    private int entities;
    private int newBirth;
    private long writesAtFill;

    EventBuffers(Space space, Touches touches) {
        this.space = space;
        this.touches = touches;
        table = space.storage.buffers(CollisionEvent.class);
        index = new ContactIndex(space);
        shown = touches::shown;
    }

    void clear() {
        table.reset(null);
    }

    void fill() {
        index.build(shown);
        entities = space.bodies.count;
        newBirth = touches.newBirth();
        table.reset(this);
        writesAtFill = table.writes();
    }

    /** Tells whether the buffers are as the last fill left them. */
    boolean isIntact() {
        return table.writes() == writesAtFill;
    }

    /** The contacts of an entity that has died are left to the survivors, and never reach its heir. */
    @Override
    public int size(int entity) {
        int size = entity < entities ? index.count(entity) : 0;
        if (size == 0) {
            return 0;
        }
        int version = index.listAt(entity, 0)
                .get(
                        index.contactAt(entity, 0),
                        index.ownsAt(entity, 0) ? ContactList.SELF_VERSION : ContactList.OTHER_VERSION);
        return version == space.storage.versionAt(entity) ? size : 0;
    }

    @Override
    public CollisionEvent get(int entity, int position) {
        ContactList list = index.listAt(entity, position);
        int contact = index.contactAt(entity, position);
        boolean owns = index.ownsAt(entity, position);
        ColliderId other = owns
                ? Codes.id(list.other(contact), list.get(contact, ContactList.OTHER_VERSION))
                : Codes.id(list.self(contact), list.get(contact, ContactList.SELF_VERSION));
        Vec3 normal = Packed.vector(list.floats, contact * ContactList.FLOATS + ContactList.NORMAL);
        return new CollisionEvent(
                other.entity(),
                other.staticId(),
                owns ? normal.plus(Vec3.ZERO) : normal.negated(),
                list.depth(contact),
                list.number(contact, ContactList.TOTAL),
                list.get(contact, ContactList.BORN) == newBirth,
                list.has(contact, ContactList.TRIGGER));
    }

    /** Returns how many of an entity's events are new, without allocating. */
    public static int countBegun(BufferTable<CollisionEvent> table, int entity) {
        EventBuffers contacts = table.sourceOf(entity) instanceof EventBuffers source ? source : null;
        int count = 0;
        for (int position = 0, size = table.size(entity); position < size; position++) {
            boolean began = contacts == null
                    ? table.get(entity, position).began()
                    : contacts.index
                                    .listAt(entity, position)
                                    .get(contacts.index.contactAt(entity, position), ContactList.BORN)
                            == contacts.newBirth;
            count += began ? 1 : 0;
        }
        return count;
    }
}
