package dev.carom.physics.internal;

/** Boils manifolds and trigger overlaps down to one contact for each touching pair, for a pass and then for a tick. */
final class Touches {
    /** Marks a pair that only the latest detection outside a tick has seen. */
    static final int JUST_SEEN = -1;

    private final Space space;
    private final Bodies bodies;
    private final Triggers triggers;
    private final KinematicTouches kinematicTouches;
    private final Workers.Task collectTask = this::collect;
    private final Workers.Task accumulateTask = (block, worker) -> accumulate(block);
    private final Workers.Task tickTask = (block, worker) -> publishTick(block);
    private final Workers.Task previewTask = (block, worker) -> publishPreview(block);

    /** Whether the contacts on show come from a detection outside a tick. */
    boolean isPreview;

    /** Whether a contact of the last tick may be closed. */
    boolean hasClosed;

    private long destructionsAtTick;

    Touches(Space space) {
        this.space = space;
        bodies = space.bodies;
        triggers = new Triggers(space);
        kinematicTouches = new KinematicTouches(space, triggers);
    }

    ContactList shown(Block block) {
        return isPreview ? block.preview : block.touches;
    }

    void beginTick() {
        for (int index = 0; index < space.blockCount; index++) {
            space.blocks[index].tickTouches.clear();
        }
    }

    /** Fills each block's pass list. Bodies must not have taken their moves yet. */
    void collect() {
        space.forEachBlock(collectTask);
    }

    private void collect(int index, int worker) {
        Block block = space.blocks[index];
        block.passTouches.clear();
        block.sensed.clear();
        boolean hasTriggers = space.solids.hasTriggers();
        for (int entity = block.first, end = space.end(block);
                entity < end && (hasTriggers || space.solids.hasKinematics());
                entity++) {
            if (hasTriggers && bodies.isActive(entity)) {
                triggers.sense(block, entity, space.scratch[worker]);
            } else if (bodies.has(entity, Bodies.KINEMATIC) && !bodies.has(entity, Bodies.DISABLED)) {
                kinematicTouches.sense(block, entity, space.scratch[worker]);
            }
        }
        copyTouching(block.manifold, block.passTouches);
        if (block.sensed.size > 0) {
            block.passTouches = block.merged(block.passTouches, block.sensed);
        }
    }

    /** Nearly all of a pile's contacts touch and are their pair's only piece, so they are copied in long runs. */
    private static void copyTouching(ContactList manifold, ContactList out) {
        int runStart = 0;
        for (int contact = 0; contact < manifold.size; contact++) {
            boolean touches =
                    manifold.has(contact, ContactList.TOUCHING) && !manifold.has(contact, ContactList.DROPPED);
            if (!touches || (contact > 0 && manifold.pair(contact) == manifold.pair(contact - 1))) {
                out.append(manifold, runStart, contact);
                runStart = contact + 1;
                if (touches) {
                    out.absorb(manifold, contact);
                }
            }
        }
        out.append(manifold, runStart, manifold.size);
    }

    /** Adds the pass's pairs to the tick's. */
    void accumulate() {
        space.forEachBlock(accumulateTask);
    }

    private void accumulate(int index) {
        Block block = space.blocks[index];
        ContactList sensed = block.sensed;
        block.sensed = block.held;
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
    void publishTick() {
        space.forEachBlock(tickTask);
        hasClosed = false;
        destructionsAtTick = space.storage.destructions();
        isPreview = false;
    }

    private void publishTick(int index) {
        Block block = space.blocks[index];
        ContactList now = block.tickTouches;
        inherit(now, block.touches, (int) space.world.tick(), false);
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
    void publishPreview() {
        space.forEachBlock(previewTask);
        isPreview = true;
    }

    private void publishPreview(int index) {
        Block block = space.blocks[index];
        ContactList shown = shown(block);
        block.before.clear();
        block.before.append(shown, 0, shown.size);
        ContactList now = block.passTouches;
        inherit(now, shown, JUST_SEEN, true);
        block.passTouches = block.preview;
        block.preview = now;
    }

    /** Gives each pair the tick in which it began. A detection also shows the impulses that the pair had last. */
    private void inherit(ContactList now, ContactList last, int newBirth, boolean withImpulses) {
        int earlier = 0;
        for (int contact = 0; contact < now.size; contact++) {
            while (earlier < last.size && last.pair(earlier) < now.pair(contact)) {
                earlier++;
            }
            int born = newBirth;
            if (earlier < last.size
                    && last.pair(earlier) == now.pair(contact)
                    && now.isSameAs(contact, last, earlier)) {
                born = last.get(earlier, ContactList.BORN);
                born = born == JUST_SEEN ? (int) space.world.tick() : born;
                for (int field = ContactList.TOTAL; withImpulses && field < ContactList.SQUEEZE; field++) {
                    now.floats[contact * ContactList.FLOATS + field] = last.number(earlier, field);
                }
            }
            now.set(contact, ContactList.BORN, born);
        }
    }

    /** Returns the birth of the pairs on show that are new. */
    int newBirth() {
        return isPreview ? JUST_SEEN : (int) space.world.tick();
    }

    /** Ends, within the tick, the contacts of entities that have just died. */
    void closeDead() {
        hasClosed = space.storage.destructions() != destructionsAtTick;
        for (int index = 0; hasClosed && index < space.blockCount; index++) {
            ContactList list = space.blocks[index].touches;
            for (int contact = 0; contact < list.size; contact++) {
                int other = Codes.entity(list.other(contact));
                if (space.storage.versionAt(list.self(contact)) != list.get(contact, ContactList.SELF_VERSION)
                        || (other >= 0
                                && space.storage.versionAt(other) != list.get(contact, ContactList.OTHER_VERSION))) {
                    list.flag(contact, ContactList.CLOSED);
                }
            }
        }
    }
}
