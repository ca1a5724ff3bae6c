package dev.carom.physics.internal.body;

import dev.carom.ecs.Component;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Field;
import dev.carom.ecs.Role;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;

/**
 * What the physics remembers of a kinematic entity from one tick to the next.
 *
 * @param main the entity that {@code relative} refers to
 */
@Component(help = "How the kinematic moved in the last tick.", role = Role.RUNTIME)
public record KinematicMotion(
        @Field(unit = "m/s", help = "Derived from its change of position.")
        Vec3 linear,

        @Field(unit = "rad/s", help = "Derived from its change of rotation.")
        Vec3 angular,

        @Field(unit = "m", help = "Where the last tick left it.")
        Vec3 position,

        @Field(help = "How the last tick left it turned.") Quat rotation,

        @Field(help = "The entity that it rides along with.")
        Entity main,

        @Field(unit = "m", help = "Its position relative to that entity.")
        Vec3 relativePosition,

        @Field(help = "Its rotation relative to that entity.")
        Quat relativeRotation) {}
