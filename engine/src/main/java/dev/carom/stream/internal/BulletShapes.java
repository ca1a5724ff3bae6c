package dev.carom.stream.internal;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.CompoundCollisionShape;
import com.jme3.bullet.collision.shapes.CylinderCollisionShape;
import com.jme3.bullet.collision.shapes.EmptyShape;
import com.jme3.bullet.collision.shapes.PlaneCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.util.DebugShapeFactory;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsCylinder;
import dev.carom.physics.PhysicsRadius;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;

/** Converts between Libbulletjme's shapes and vectors and Carom's. */
final class BulletShapes {
    private BulletShapes() {}

    /** Returns a compound's children in their order, or else the one shape. */
    static List<ShapePart> partsOf(CollisionShape shape) {
        if (shape instanceof CompoundCollisionShape compound) {
            // A compound has passed its scale on to its children's shapes, but not to these offsets.
            Vec3 scale = vector(shape.getScale(null));
            return Arrays.stream(compound.listChildren())
                    .map(child -> partOf(child.getShape())
                            .in(new Pose(
                                    vector(child.copyOffset(null)).times(scale), rotation(child.copyRotation(null)))))
                    .toList();
        }
        return shape instanceof EmptyShape ? List.of() : List.of(partOf(shape));
    }

    /** A shape that Carom lacks becomes the hull or the mesh by which Bullet draws it, with its margin. */
    private static ShapePart partOf(CollisionShape shape) {
        Vec3 scale = vector(shape.getScale(null));
        if (shape instanceof SphereCollisionShape sphere) {
            return ShapePart.of(new PhysicsRadius(sphere.getRadius())).scaled(scale);
        } else if (shape instanceof BoxCollisionShape box) {
            return ShapePart.of(new PhysicsBox(vector(box.getHalfExtents(null))))
                    .scaled(scale);
        } else if (shape instanceof CapsuleCollisionShape capsule) {
            double radius = capsule.getRadius();
            return along(capsule.getAxis(), new PhysicsCapsule(radius, capsule.getHeight() + 2 * radius))
                    .scaled(scale);
        } else if (shape instanceof CylinderCollisionShape cylinder) {
            double radius = cylinder.getHalfExtents(null).get(cylinder.getAxis() == PhysicsSpace.AXIS_X ? 1 : 0);
            return along(cylinder.getAxis(), new PhysicsCylinder(radius, cylinder.getHeight()))
                    .scaled(scale);
        } else if (shape instanceof PlaneCollisionShape plane) {
            Vec3 normal = vector(plane.getPlane().getNormal());
            return ShapePart.plane(normal, normal.times(plane.getPlane().getConstant()));
        }
        FloatBuffer corners = DebugShapeFactory.getDebugTriangles(shape, DebugShapeFactory.highResolution);
        return shape.isConvex() ? ShapePart.hull(corners) : ShapePart.mesh(corners);
    }

    private static ShapePart along(int axis, Record shape) {
        return new ShapePart(shape, new Pose(Vec3.ZERO, Quat.between(Vec3.Y, Vec3.ZERO.with(axis, 1))));
    }

    static CollisionShape create(Record shape) {
        if (shape instanceof PhysicsRadius sphere) {
            return new SphereCollisionShape((float) sphere.value());
        } else if (shape instanceof PhysicsBox box) {
            return new BoxCollisionShape(toBullet(box.halfExtents()));
        } else if (shape instanceof PhysicsCapsule capsule) {
            return new CapsuleCollisionShape(
                    (float) capsule.radius(), (float) Math.max(0, capsule.height() - 2 * capsule.radius()));
        } else if (shape instanceof PhysicsCylinder cylinder) {
            return new CylinderCollisionShape(
                    (float) cylinder.radius(), (float) cylinder.height(), PhysicsSpace.AXIS_Y);
        }
        throw new IllegalArgumentException("a shape can only become a sphere, a box, a capsule or a cylinder");
    }

    static Vec3 vector(Vector3f vector) {
        return new Vec3(vector.x, vector.y, vector.z);
    }

    static Quat rotation(Quaternion turn) {
        return new Quat(turn.getX(), turn.getY(), turn.getZ(), turn.getW());
    }

    static Pose pose(Transform transform) {
        return new Pose(vector(transform.getTranslation()), rotation(transform.getRotation()));
    }

    static Vector3f toBullet(Vec3 vector) {
        return new Vector3f((float) vector.x(), (float) vector.y(), (float) vector.z());
    }

    static Quaternion toBullet(Quat turn) {
        return new Quaternion((float) turn.x(), (float) turn.y(), (float) turn.z(), (float) turn.w());
    }
}
