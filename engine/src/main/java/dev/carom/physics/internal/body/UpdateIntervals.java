package dev.carom.physics.internal.body;

import dev.carom.ecs.internal.Table;
import dev.carom.physics.PhysicsBodyUpdate;

/** Counts down each {@link PhysicsBodyUpdate}, and marks the entities that sit a pass out. */
public final class UpdateIntervals {
    private static final int INTERVAL = BodyReader.column(PhysicsBodyUpdate.class, "interval");
    private static final int LOD_INDEX = BodyReader.column(PhysicsBodyUpdate.class, "lodIndex");
    private static final int COUNTDOWN = BodyReader.column(PhysicsBodyUpdate.class, "timeElapsed");
    private static final int ENABLED = BodyReader.column(PhysicsBodyUpdate.class, "enabled");

    private final PhysicsContext context;
    private final Table<PhysicsBodyUpdate> updates;

    public UpdateIntervals(PhysicsContext context) {
        this.context = context;
        updates = context.storage.table(PhysicsBodyUpdate.class);
    }

    /** Starts a pass, and tells whether any entity has an interval. */
    public boolean advance() {
        double[] intervals = updates.columns().doubles(INTERVAL);
        double[] countdowns = updates.columns().doubles(COUNTDOWN);
        double seconds = context.settings.passSeconds;
        boolean hasInterval = false;
        for (int row = 0; row < updates.size(); row++) {
            int entity = updates.entityIndexAt(row);
            boolean isIdle = intervals[row] > 0 && countdowns[row] > 0;
            context.bodies.setFlag(entity, Bodies.IDLE, isIdle);
            if (intervals[row] > 0) {
                double left = (isIdle ? Math.min(countdowns[row], intervals[row]) : intervals[row]) - seconds;
                countdowns[row] = left < seconds / 2 ? 0 : left;
                hasInterval = true;
            } else {
                countdowns[row] = context.bodies.has(entity, Bodies.FIXED) ? -1 : 0;
            }
        }
        return hasInterval;
    }

    /** Lets every entity take part, as a detection outside a tick does. */
    public void suspend() {
        for (int row = 0; row < updates.size(); row++) {
            context.bodies.setFlag(updates.entityIndexAt(row), Bodies.IDLE, false);
        }
    }

    public double interval(int entity) {
        return number(INTERVAL, entity);
    }

    public double countdown(int entity) {
        return number(COUNTDOWN, entity);
    }

    private double number(int column, int entity) {
        int row = updates.rowOf(entity);
        return row < 0 ? 0 : updates.columns().doubles(column)[row];
    }

    public int authoredTier(int entity) {
        int row = updates.rowOf(entity);
        return row < 0 ? 0 : updates.columns().ints(LOD_INDEX)[row];
    }

    /** Reports whether each entity is enabled, and its tier if a camera has picked one. */
    public void export(boolean withTiers) {
        for (int row = 0; row < updates.size(); row++) {
            int entity = updates.entityIndexAt(row);
            updates.columns().ints(ENABLED)[row] = context.bodies.has(entity, Bodies.DISABLED) ? 0 : 1;
            if (withTiers && context.bodies.isActive(entity)) {
                updates.columns().ints(LOD_INDEX)[row] = context.bodies.tiers[entity];
            }
        }
    }
}
