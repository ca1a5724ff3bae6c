package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.ecs.Role;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;

/**
 * What the physics reports of a {@link PhysicsJoint}, on the same entity. Each frame has its Y along the joint's axis,
 * and the two coincide at the start. Remove it to mend a broken joint, which then joins its bodies anew.
 */
@Component(help = "What the joint did in the last tick.", role = Role.RUNTIME)
public record JointState(
        @Field(help = "How far a has turned in degrees, or moved in metres, against b. For a distance: the length.")
        double value,

        @Field(unit = "N", help = "The size of its force on a.")
        double force,

        @Field(unit = "N·m", help = "The size of its torque on a, about the anchor.")
        double torque,

        @Field(unit = "m", help = "How far its anchors are from where it should hold them.")
        double error,

        @Field(unit = "m", help = "The anchor on a, in the world.")
        Vec3 anchorA,

        @Field(help = "The joint's axes on a, in the world.")
        Quat frameA,

        @Field(unit = "m", help = "The anchor on b, in the world.")
        Vec3 anchorB,

        @Field(help = "The joint's axes on b, in the world.")
        Quat frameB,

        @Field(help = "The tick in which it broke, or 0 while it holds.")
        long brokenAt) {
    public boolean isBroken() {
        return brokenAt != 0;
    }
}
