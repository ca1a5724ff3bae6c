package dev.carom.physics.internal.events;

import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ContactBlock;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.broadphase.ColliderBroadphase;
import dev.carom.physics.internal.parallel.PerWorker;
import dev.carom.physics.internal.parallel.Workers;

/** The touching pairs: reduces contacts and trigger overlaps to one for each pair, for a pass and then for a tick. */
public final class PairCache {
    /** Marks a pair that only the latest detection outside a tick has seen. */
    static final int JUST_SEEN = -1;

    private final PhysicsContext context;
    private final Bodies bodies;
    private final ColliderBroadphase broadphase;
    private final PerWorker<KinematicOverlaps> sensors;
    private final Workers.Task collectTask = this::collect;
    private final Workers.Task accumulateTask = (block, worker) -> accumulate(block);
    private final Workers.Task tickTask = (block, worker) -> publishTick(block);
    private final Workers.Task previewTask = (block, worker) -> publishPreview(block);

    /** Whether the reported contacts come from a detection outside a tick. */
    public boolean isPreview;

    /** Whether a contact of the last tick may be closed. */
    public boolean hasClosed;

    private long destructionsAtTick;

    public PairCache(PhysicsContext context, ColliderBroadphase broadphase) {
        this.broadphase = broadphase;
        this.context = context;
        bodies = context.bodies;
        sensors = context.perWorker(() -> new KinematicOverlaps(context, new TriggerOverlaps(context, broadphase)));
    }

    public ContactList shown(ContactBlock block) {
        return isPreview ? block.preview : block.touches;
    }

    public void beginTick() {
        for (int index = 0; index < context.blockCount; index++) {
            context.blocks[index].tickTouches.clear();
        }
    }

    /** Fills each block's pass list. Bodies must not have taken their moves yet. */
    public void collect() {
        context.forEachBlock(collectTask);
    }

    private void collect(int index, int worker) {
        ContactBlock block = context.blocks[index];
        block.passTouches.clear();
        block.overlaps.clear();
        boolean hasTriggers = broadphase.hasTriggers();
        for (int entity = block.first, end = context.end(block);
                entity < end && (hasTriggers || broadphase.hasKinematics());
                entity++) {
            if (hasTriggers && bodies.isActive(entity)) {
                sensors.get(worker).triggers.find(block, entity);
            } else if (bodies.has(entity, Bodies.KINEMATIC) && !bodies.has(entity, Bodies.DISABLED)) {
                sensors.get(worker).find(block, entity);
            }
        }
        copyTouching(block.contacts, block.passTouches);
        if (block.overlaps.size > 0) {
            block.passTouches = block.merged(block.passTouches, block.overlaps);
        }
    }

    /** Nearly all of a pile's contacts touch and are their pair's only piece, so they are copied in long runs. */
    private static void copyTouching(ContactList contacts, ContactList out) {
        int runStart = 0;
        for (int contact = 0; contact < contacts.size; contact++) {
            boolean touches =
                    contacts.has(contact, ContactList.TOUCHING) && !contacts.has(contact, ContactList.DROPPED);
            if (!touches || (contact > 0 && contacts.pair(contact) == contacts.pair(contact - 1))) {
                out.append(contacts, runStart, contact);
                runStart = contact + 1;
                if (touches) {
                    out.absorb(contacts, contact);
                }
            }
        }
        out.append(contacts, runStart, contacts.size);
    }

    /** Adds the pass's pairs to the tick's. */
    public void accumulate() {
        context.forEachBlock(accumulateTask);
    }

    private void accumulate(int index) {
        ContactBlock block = context.blocks[index];
        ContactList sensed = block.overlaps;
        block.overlaps = block.held;
        block.held = sensed;
        if (block.tickTouches.size == 0) {
            ContactList empty = block.tickTouches;
            block.tickTouches = block.passTouches;
            block.passTouches = empty;
        } else {
            block.tickTouches = block.merged(block.tickTouches, block.passTouches);
        }
    }

    /** Puts the tick's pairs on show. */
    public void publishTick() {
        context.forEachBlock(tickTask);
        hasClosed = false;
        destructionsAtTick = context.storage.destructions();
        isPreview = false;
    }

    private void publishTick(int index) {
        ContactBlock block = context.blocks[index];
        ContactList now = block.tickTouches;
        inherit(now, block.touches, (int) context.world.tick(), false);
        block.tickTouches = block.before;
        if (isPreview) {
            block.before = block.preview;
            block.preview = block.touches;
        } else {
            block.before = block.touches;
        }
        block.touches = now;
    }

    /** Puts a detection's pairs on show, and leaves those of the last tick for the next to go on from. */
    public void publishPreview() {
        context.forEachBlock(previewTask);
        isPreview = true;
    }

    private void publishPreview(int index) {
        ContactBlock block = context.blocks[index];
        ContactList shown = shown(block);
        block.before.clear();
        block.before.append(shown, 0, shown.size);
        ContactList now = block.passTouches;
        inherit(now, shown, JUST_SEEN, true);
        block.passTouches = block.preview;
        block.preview = now;
    }

    /** Gives each pair the tick in which it began. A detection also shows the impulses that the pair had last. */
    private void inherit(ContactList now, ContactList last, int newBeginTick, boolean withImpulses) {
        int earlier = 0;
        for (int contact = 0; contact < now.size; contact++) {
            while (earlier < last.size && last.pair(earlier) < now.pair(contact)) {
                earlier++;
            }
            int began = newBeginTick;
            if (earlier < last.size
                    && last.pair(earlier) == now.pair(contact)
                    && now.isSameAs(contact, last, earlier)) {
                began = last.get(earlier, ContactList.BEGAN);
                began = began == JUST_SEEN ? (int) context.world.tick() : began;
                for (int field = ContactList.TOTAL; withImpulses && field < ContactList.LOADED_DEPTH; field++) {
                    now.floats[contact * ContactList.FLOATS + field] = last.number(earlier, field);
                }
            }
            now.set(contact, ContactList.BEGAN, began);
        }
    }

    /** Returns the first tick of the reported pairs that are new. */
    int newBeginTick() {
        return isPreview ? JUST_SEEN : (int) context.world.tick();
    }

    /** Ends, within the tick, the contacts of entities that have just died. */
    public void closeDead() {
        hasClosed = context.storage.destructions() != destructionsAtTick;
        for (int index = 0; hasClosed && index < context.blockCount; index++) {
            ContactList list = context.blocks[index].touches;
            for (int contact = 0; contact < list.size; contact++) {
                int other = ColliderCodes.entity(list.other(contact));
                if (context.storage.versionAt(list.self(contact)) != list.get(contact, ContactList.SELF_VERSION)
                        || (other >= 0
                                && context.storage.versionAt(other) != list.get(contact, ContactList.OTHER_VERSION))) {
                    list.flag(contact, ContactList.CLOSED);
                }
            }
        }
    }
}
