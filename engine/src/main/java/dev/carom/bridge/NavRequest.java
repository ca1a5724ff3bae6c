package dev.carom.bridge;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsLimits;

/** Asks the {@link NavBridge} for a path from the entity to a target. The answer fills its {@link NavPath} buffer. */
@Component(help = "Asks for a path from the entity to a target.")
public record NavRequest(
        @Field(
                unit = "m",
                min = -PhysicsLimits.MAX_COORDINATE,
                max = PhysicsLimits.MAX_COORDINATE,
                help = "Where the path should end.")
        Vec3 target,

        @Field(help = "A number for the asker's own use.") int requestId,
        @Field(help = "On until a path has been found.") boolean pending) {
    public static final NavRequest DEFAULT = to(Vec3.ZERO);

    /** Returns a pending request. */
    public static NavRequest to(Vec3 target) {
        return new NavRequest(target, 0, true);
    }
}
