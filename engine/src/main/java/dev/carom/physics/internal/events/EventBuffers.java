package dev.carom.physics.internal.events;

import dev.carom.ecs.internal.BufferTable;
import dev.carom.ecs.internal.Packed;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.CollisionEvent;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ContactBlock;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.PhysicsContext;
import java.util.function.Function;

/**
 * Gives every entity its {@link CollisionEvent} buffer, as a view of the reported contacts. A tick indexes them by entity,
 * and copies nothing.
 */
public final class EventBuffers implements BufferTable.Source<CollisionEvent> {
    private final PhysicsContext context;
    private final PairCache pairCache;
    private final BufferTable<CollisionEvent> table;
    private final ContactIndex index;
    private final Function<ContactBlock, ContactList> shown;
    private int entities;
    private int newBeginTick;
    private long writesAtFill;

    public EventBuffers(PhysicsContext context, PairCache pairCache) {
        this.context = context;
        this.pairCache = pairCache;
        table = context.storage.buffers(CollisionEvent.class);
        index = new ContactIndex(context);
        shown = pairCache::shown;
    }

    public void clear() {
        table.reset(null);
    }

    public void fill() {
        index.build(shown);
        entities = context.bodies.count;
        newBeginTick = pairCache.newBeginTick();
        table.reset(this);
        writesAtFill = table.writes();
    }

    /** Tells whether the buffers are as the last fill left them. */
    public boolean isIntact() {
        return table.writes() == writesAtFill;
    }

    /** The contacts of an entity that has died are left to the survivors, and never reach its successor. */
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
        return version == context.storage.versionAt(entity) ? size : 0;
    }

    @Override
    public CollisionEvent get(int entity, int position) {
        ContactList list = index.listAt(entity, position);
        int contact = index.contactAt(entity, position);
        boolean owns = index.ownsAt(entity, position);
        ColliderId other = owns
                ? ColliderCodes.id(list.other(contact), list.get(contact, ContactList.OTHER_VERSION))
                : ColliderCodes.id(list.self(contact), list.get(contact, ContactList.SELF_VERSION));
        Vec3 normal = Packed.vector(list.floats, contact * ContactList.FLOATS + ContactList.NORMAL);
        return new CollisionEvent(
                other.entity(),
                other.staticId(),
                owns ? normal.plus(Vec3.ZERO) : normal.negated(),
                list.depth(contact),
                list.number(contact, ContactList.TOTAL),
                list.get(contact, ContactList.BEGAN) == newBeginTick,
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
                                    .get(contacts.index.contactAt(entity, position), ContactList.BEGAN)
                            == contacts.newBeginTick;
            count += began ? 1 : 0;
        }
        return count;
    }
}
