package dev.carom.physics.internal;

import dev.carom.ecs.internal.Table;
import dev.carom.physics.PhysicsBodyUpdate;

/** Counts down each {@link PhysicsBodyUpdate}, and marks the entities that sit a pass out. */
final class Cadence {
    private static final int INTERVAL = BodyReader.column(PhysicsBodyUpdate.class, "interval");
    private static final int LOD_INDEX = BodyReader.column(PhysicsBodyUpdate.class, "lodIndex");
    private static final int COUNTDOWN = BodyReader.column(PhysicsBodyUpdate.class, "timeElapsed");
    private static final int ENABLED = BodyReader.column(PhysicsBodyUpdate.class, "enabled");

    private final Space space;
    private final Table<PhysicsBodyUpdate> updates;

    Cadence(Space space) {
        this.space = space;
        updates = space.storage.table(PhysicsBodyUpdate.class);
    }

    /** Starts a pass, and tells whether any entity has an interval. */
    boolean advance() {
        double[] intervals = updates.columns().doubles(INTERVAL);
        double[] countdowns = updates.columns().doubles(COUNTDOWN);
        double seconds = space.settings.passSeconds;
        boolean hasInterval = false;
        for (int row = 0; row < updates.size(); row++) {
            int entity = updates.entityIndexAt(row);
            boolean isIdle = intervals[row] > 0 && countdowns[row] > 0;
            space.bodies.setFlag(entity, Bodies.IDLE, isIdle);
            if (intervals[row] > 0) {
                double left = (isIdle ? Math.min(countdowns[row], intervals[row]) : intervals[row]) - seconds;
                countdowns[row] = left < seconds / 2 ? 0 : left;
                hasInterval = true;
            } else {
                countdowns[row] = space.bodies.has(entity, Bodies.FIXED) ? -1 : 0;
            }
        }
        return hasInterval;
    }

    /** Lets every entity take part, as a detection outside a tick does. */
    void suspend() {
        for (int row = 0; row < updates.size(); row++) {
            space.bodies.setFlag(updates.entityIndexAt(row), Bodies.IDLE, false);
        }
    }

    double interval(int entity) {
        return number(INTERVAL, entity);
    }

    double countdown(int entity) {
        return number(COUNTDOWN, entity);
    }

    private double number(int column, int entity) {
        int row = updates.rowOf(entity);
        return row < 0 ? 0 : updates.columns().doubles(column)[row];
    }

    int authoredTier(int entity) {
        int row = updates.rowOf(entity);
        return row < 0 ? 0 : updates.columns().ints(LOD_INDEX)[row];
    }

    /** Reports whether each entity is enabled, and its tier if a camera has picked one. */
    void export(boolean withTiers) {
        for (int row = 0; row < updates.size(); row++) {
            int entity = updates.entityIndexAt(row);
            updates.columns().ints(ENABLED)[row] = space.bodies.has(entity, Bodies.DISABLED) ? 0 : 1;
            if (withTiers && space.bodies.isActive(entity)) {
                updates.columns().ints(LOD_INDEX)[row] = space.bodies.tiers[entity];
            }
        }
    }
}
