package dev.carom.stream.internal;

import com.jme3.bullet.joints.ConeJoint;
import com.jme3.bullet.joints.Constraint;
import com.jme3.bullet.joints.HingeJoint;
import com.jme3.bullet.joints.JointEnd;
import com.jme3.bullet.joints.New6Dof;
import com.jme3.bullet.joints.SixDofJoint;
import com.jme3.bullet.joints.SliderJoint;
import com.jme3.bullet.joints.motors.MotorParam;
import com.jme3.bullet.objects.PhysicsRigidBody;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.JointType;
import dev.carom.physics.PhysicsJoint;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Describes Bullet's constraints as the nearest of Carom's joints. Bullet's angles are those of A against B. */
final class BulletJoints {
    /** Radians. Nearer to 0 or to half a turn, an angle is too like its opposite. */
    private static final double MIN_TELLING_ANGLE = 0.02;

    /** The hinges that measure their angle the other way round. */
    private final Set<HingeJoint> reversed = Collections.newSetFromMap(new WeakHashMap<>());

    ForeignBodies.JointTraits describe(Constraint joint, ForeignBodies bodies) {
        return new ForeignBodies.JointTraits(
                "joint",
                settings(joint).withCollide(joint.countEnds() == 2 && joint.isCollisionBetweenLinkedBodies()),
                sent(joint.getBodyA(), bodies),
                frame(joint, JointEnd.A),
                sent(joint.getBodyB(), bodies),
                frame(joint, JointEnd.B));
    }

    private static ForeignBodies.@Nullable SentBody sent(@Nullable PhysicsRigidBody body, ForeignBodies bodies) {
        return body == null ? null : bodies.find(body.nativeId());
    }

    private static Pose frame(Constraint joint, JointEnd end) {
        if (joint.getBody(end) == null) {
            return Pose.IDENTITY;
        } else if (joint instanceof HingeJoint hinge) {
            return BulletShapes.pose(hinge.getFrameTransform(end, null));
        } else if (joint instanceof SliderJoint slider) {
            return BulletShapes.pose(slider.getFrameTransform(end, null));
        } else if (joint instanceof ConeJoint cone) {
            return BulletShapes.pose(cone.getFrameTransform(end, null));
        } else if (joint instanceof New6Dof sixAxes) {
            return BulletShapes.pose(sixAxes.getFrameTransform(end, null));
        } else if (joint instanceof SixDofJoint sixAxes) {
            return BulletShapes.pose(sixAxes.getFrameTransform(end, null));
        }
        return Pose.at(BulletShapes.vector(joint.getPivot(end, null)));
    }

    /** A hinge to the world may have either end as its reference. Bullet does not say which, but the angle shows it. */
    private boolean isReversed(HingeJoint hinge) {
        double angle = hinge.getHingeAngle();
        if (hinge.countEnds() == 1 && Math.abs(Math.sin(angle)) > MIN_TELLING_ANGLE) {
            Quat inWorld = BulletShapes.rotation(hinge.getBodyA().getPhysicsRotation(null))
                    .times(frame(hinge, JointEnd.A).rotation());
            Quat start =
                    BulletShapes.pose(hinge.getFrameTransform(JointEnd.B, null)).rotation();
            if (start.inverse().times(inWorld).rotate(Vec3.X).y() * angle < 0) {
                reversed.add(hinge);
            }
        }
        return reversed.contains(hinge);
    }

    private PhysicsJoint settings(Constraint joint) {
        if (joint instanceof HingeJoint hinge) {
            return isReversed(hinge)
                    ? turning(JointType.HINGE, 2, -hinge.getUpperLimit(), -hinge.getLowerLimit())
                    : turning(JointType.HINGE, 2, hinge.getLowerLimit(), hinge.getUpperLimit());
        } else if (joint instanceof SliderJoint slider) {
            return sliding(0, slider.getLowerLinLimit(), slider.getUpperLinLimit());
        } else if (joint instanceof ConeJoint cone) {
            double swing = Math.toDegrees(Math.max(cone.getSwingSpan1(), cone.getSwingSpan2()));
            return turning(JointType.BALL, 0, -cone.getTwistSpan(), cone.getTwistSpan())
                    .withSwing(Math.min(swing, 180));
        } else if (joint instanceof New6Dof sixAxes) {
            return nearest(
                    axis -> sixAxes.get(MotorParam.LowerLimit, axis), axis -> sixAxes.get(MotorParam.UpperLimit, axis));
        } else if (joint instanceof SixDofJoint old) {
            return nearest(
                    axis -> (axis < 3 ? old.getLinearLowerLimit(null) : old.getAngularLowerLimit(null)).get(axis % 3),
                    axis -> (axis < 3 ? old.getLinearUpperLimit(null) : old.getAngularUpperLimit(null)).get(axis % 3));
        }
        return PhysicsJoint.DEFAULT.withType(JointType.BALL);
    }

    /** Three linear axes come first, then three angular. Equal limits lock one. */
    private static PhysicsJoint nearest(IntToDoubleFunction lower, IntToDoubleFunction upper) {
        int[] free = IntStream.range(0, 6)
                .filter(axis -> lower.applyAsDouble(axis) != upper.applyAsDouble(axis))
                .toArray();
        if (free.length != 1) {
            return PhysicsJoint.DEFAULT.withType(free.length == 0 ? JointType.FIXED : JointType.BALL);
        }
        double low = lower.applyAsDouble(free[0]);
        double high = upper.applyAsDouble(free[0]);
        return free[0] < 3 ? sliding(free[0], low, high) : turning(JointType.HINGE, free[0] - 3, low, high);
    }

    /** A lower limit above the upper one frees the axis. */
    private static PhysicsJoint turning(JointType type, int axis, double lower, double upper) {
        PhysicsJoint joint = PhysicsJoint.DEFAULT.withType(type).withAxis(Vec3.ZERO.with(axis, 1));
        return lower > upper || upper - lower > 2 * Math.PI
                ? joint
                : joint.withLimits(Math.toDegrees(lower), Math.toDegrees(upper));
    }

    /** Bullet's distances are those of B against A. */
    private static PhysicsJoint sliding(int axis, double lower, double upper) {
        PhysicsJoint joint = PhysicsJoint.DEFAULT.withType(JointType.SLIDER).withAxis(Vec3.ZERO.with(axis, 1));
        return lower > upper ? joint : joint.withLimits(0 - upper, 0 - lower);
    }
}
