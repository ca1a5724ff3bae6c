package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.ecs.Role;

/** How often a collider looks for contacts, and what the physics reports back about it. */
@Component(help = "How often the collider looks for contacts, and its level of detail.")
public record PhysicsBodyUpdate(
        @Field(
                unit = "s",
                min = 0,
                max = 3600,
                help = "The time between its checks for contacts. 0 checks in every pass.")
        double interval,

        @Field(min = 0, max = 3, help = "Its LOD tier, 0 being the finest. A camera in the scene overwrites it.")
        int lodIndex,

        @Field(
                unit = "s",
                role = Role.RUNTIME,
                help = "Counts down to the next check. -1 on a static that is registered once.")
        double timeElapsed,

        @Field(role = Role.DERIVED, help = "Off when the body is past maxBodies, or has turned NaN.")
        boolean enabled) {
    public static final PhysicsBodyUpdate DEFAULT = new PhysicsBodyUpdate(0, 0, 0, true);

    /** Returns the cadence of one check in so many seconds. */
    public static PhysicsBodyUpdate every(double seconds) {
        return new PhysicsBodyUpdate(seconds, 0, 0, true);
    }

    public PhysicsBodyUpdate withLodIndex(int lodIndex) {
        return new PhysicsBodyUpdate(interval, lodIndex, timeElapsed, enabled);
    }
}
