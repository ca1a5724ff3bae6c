package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Field;
import dev.carom.ecs.Role;
import dev.carom.math.Vec3;
import java.util.List;

/** What the physics reports of a {@link CharacterController}'s last move, on the same entity. */
@Component(help = "How the character last moved.", role = Role.RUNTIME)
public record CharacterState(
        @Field(help = "Whether it stands on walkable ground.")
        boolean grounded,

        @Field(help = "What it stands on.") ColliderId ground,

        @Field(unit = "m", help = "Where it touches the ground.")
        Vec3 groundPoint,

        @Field(help = "The ground's normal.") Vec3 groundNormal,

        @Field(unit = "m/s", help = "Its fall or jump, and the velocity of the platform that it left.")
        Vec3 airVelocity,

        @Field(help = "What kept it from walking as far as it wanted.")
        Obstacle obstacle,

        @Field(help = "The collider that did.") ColliderId blocker,

        @Field(help = "The step's height in metres, the slope in degrees, or the body's mass in kilograms.")
        double measure,

        @Field(unit = "m/s", help = "The speed that it last gave to the bodies that it pushes.")
        double pushSpeed,

        @Field(help = "Each sweep of the move, in order.") List<CharacterSweep> sweeps) {
    public static final CharacterState DEFAULT = new CharacterState(
            false,
            ColliderId.of(Entity.NULL),
            Vec3.ZERO,
            Vec3.Y,
            Vec3.ZERO,
            Obstacle.NONE,
            ColliderId.of(Entity.NULL),
            0,
            0,
            List.of());

    /** What stops a walk. */
    public enum Obstacle {
        NONE,
        WALL,
        /** A step above {@code stepHeight}. */
        STEP,
        /** Ground steeper than {@code maxSlope}. */
        SLOPE,
        /** A step that is low enough, with no room above it. */
        CEILING,
        /** A dynamic body, which it pushes with at most {@code pushForce}. */
        BODY
    }

    public CharacterState {
        sweeps = List.copyOf(sweeps);
    }
}
