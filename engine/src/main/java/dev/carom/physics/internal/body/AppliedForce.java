package dev.carom.physics.internal.body;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.ecs.Role;
import dev.carom.math.Vec3;

/** The sum of the forces that a game has applied to a body for the coming tick. */
@Component(help = "The forces applied for the next tick.", role = Role.RUNTIME)
public record AppliedForce(
        @Field(unit = "N") Vec3 force, @Field(unit = "N·m") Vec3 torque) {}
