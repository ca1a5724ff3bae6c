package dev.carom.stream.internal;

import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.CapsuleShape;
import com.github.stephengold.joltjni.CompoundShape;
import com.github.stephengold.joltjni.CylinderShape;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.OffsetCenterOfMassShape;
import com.github.stephengold.joltjni.PlaneShape;
import com.github.stephengold.joltjni.RotatedTranslatedShape;
import com.github.stephengold.joltjni.ScaledShape;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.SubShape;
import com.github.stephengold.joltjni.enumerate.EShapeType;
import com.github.stephengold.joltjni.readonly.ConstShape;
import com.github.stephengold.joltjni.readonly.QuatArg;
import com.github.stephengold.joltjni.readonly.RVec3Arg;
import com.github.stephengold.joltjni.readonly.Vec3Arg;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsCylinder;
import dev.carom.physics.PhysicsRadius;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The leaves of a Jolt shape, about the body's origin. A contact names its leaf by a sub-shape id, whose low bits are
 * the child's number in each compound on the way there.
 */
final class JoltParts {
    private record Leaf(ShapePart part, int path, int bits) {}

    private final List<Leaf> leaves = new ArrayList<>();

    JoltParts(ConstShape shape) {
        add(shape, UnaryOperator.identity(), 0, 0);
    }

    List<ShapePart> parts() {
        return leaves.stream().map(Leaf::part).toList();
    }

    int indexOf(int subShapeId) {
        for (int index = 0; leaves.size() > 1 && index < leaves.size(); index++) {
            if ((subShapeId & (int) ((1L << leaves.get(index).bits) - 1)) == leaves.get(index).path) {
                return index;
            }
        }
        return 0;
    }

    private void add(ConstShape shape, UnaryOperator<ShapePart> toBody, int path, int bits) {
        if (shape instanceof CompoundShape compound) {
            int count = compound.getNumSubShapes();
            int ownBits = Integer.SIZE - Integer.numberOfLeadingZeros(count - 1);
            for (int index = 0; index < count; index++) {
                SubShape child = compound.getSubShape(index);
                ConstShape inner = child.getShape();
                // Jolt has the child's centre of mass about the compound's.
                Pose center = new Pose(
                        vector(child.getPositionCom()).plus(vector(shape.getCenterOfMass())),
                        rotation(child.getRotation()));
                Pose origin =
                        center.times(Pose.at(vector(inner.getCenterOfMass()).negated()));
                add(inner, part -> toBody.apply(part.in(origin)), path | index << bits, bits + ownBits);
            }
        } else if (shape instanceof RotatedTranslatedShape moved) {
            Pose pose = new Pose(vector(moved.getPosition()), rotation(moved.getRotation()));
            add(moved.getInnerShape(), part -> toBody.apply(part.in(pose)), path, bits);
        } else if (shape instanceof ScaledShape scaled) {
            add(scaled.getInnerShape(), part -> toBody.apply(part.scaled(vector(scaled.getScale()))), path, bits);
        } else if (shape instanceof OffsetCenterOfMassShape offset) {
            add(offset.getInnerShape(), toBody, path, bits);
        } else if (shape.getType() != EShapeType.Empty) {
            leaves.add(new Leaf(toBody.apply(leaf(shape)), path, bits));
        }
    }

    /** A shape that Carom lacks becomes the hull or the mesh by which Jolt draws it. */
    private static ShapePart leaf(ConstShape shape) {
        if (shape instanceof SphereShape sphere) {
            return ShapePart.of(new PhysicsRadius(sphere.getRadius()));
        } else if (shape instanceof BoxShape box) {
            return ShapePart.of(new PhysicsBox(vector(box.getHalfExtent())));
        } else if (shape instanceof CapsuleShape capsule) {
            double radius = capsule.getRadius();
            return ShapePart.of(new PhysicsCapsule(radius, 2 * (capsule.getHalfHeightOfCylinder() + radius)));
        } else if (shape instanceof CylinderShape cylinder) {
            return ShapePart.of(new PhysicsCylinder(cylinder.getRadius(), 2.0 * cylinder.getHalfHeight()));
        } else if (shape instanceof PlaneShape plane) {
            Vec3 normal = vector(plane.getPlane().getNormal());
            return ShapePart.plane(normal, normal.times(-plane.getPlane().getConstant()));
        }
        FloatBuffer corners = Jolt.newDirectFloatBuffer(9 * shape.countDebugTriangles());
        shape.copyDebugTriangles(corners);
        ShapePart drawn = shape.getType() == EShapeType.Convex ? ShapePart.hull(corners) : ShapePart.mesh(corners);
        return drawn.in(Pose.at(vector(shape.getCenterOfMass())));
    }

    static ConstShape create(Record shape) {
        if (shape instanceof PhysicsRadius sphere) {
            return new SphereShape((float) sphere.value());
        } else if (shape instanceof PhysicsBox box) {
            return new BoxShape(toJolt(box.halfExtents()), 0);
        } else if (shape instanceof PhysicsCapsule capsule && capsule.height() > 2 * capsule.radius()) {
            return new CapsuleShape((float) (capsule.height() / 2 - capsule.radius()), (float) capsule.radius());
        } else if (shape instanceof PhysicsCylinder cylinder) {
            return new CylinderShape((float) cylinder.height() / 2, (float) cylinder.radius(), 0);
        }
        throw new IllegalArgumentException("a shape can only become a sphere, a box, a capsule or a cylinder");
    }

    static Vec3 vector(Vec3Arg vector) {
        return new Vec3(vector.getX(), vector.getY(), vector.getZ());
    }

    static Vec3 point(RVec3Arg point) {
        return new Vec3(point.xx(), point.yy(), point.zz());
    }

    static Quat rotation(QuatArg turn) {
        return new Quat(turn.getX(), turn.getY(), turn.getZ(), turn.getW());
    }

    static Vec3Arg toJolt(Vec3 vector) {
        return new com.github.stephengold.joltjni.Vec3(vector.x(), vector.y(), vector.z());
    }

    static QuatArg toJolt(Quat turn) {
        return new com.github.stephengold.joltjni.Quat(
                (float) turn.x(), (float) turn.y(), (float) turn.z(), (float) turn.w());
    }
}
