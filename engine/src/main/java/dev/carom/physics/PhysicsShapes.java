package dev.carom.physics;

import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Plane;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Vec3;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Says what shape and what kind of body a set of components describes, by the rules that the physics itself uses. */
public final class PhysicsShapes {
    /** The components that give a shape. Where an entity has several, the first in this list counts. */
    public static final List<Class<? extends Record>> COMPONENTS = List.of(
            CollisionSurface.class,
            PhysicsRadius.class,
            PhysicsBox.class,
            PhysicsCapsule.class,
            PhysicsCylinder.class,
            PhysicsHull.class,
            PhysicsMesh.class);

    private PhysicsShapes() {}

    /** Returns the shape that these components give. Sizes below 0 count as 0. */
    public static Optional<Shape> shapeOf(Collection<? extends Record> components) {
        return shapeComponent(components).map(PhysicsShapes::shape);
    }

    /** Returns how an entity with these components moves, if it collides at all. An untagged box, say, is static. */
    public static Optional<BodyType> bodyTypeOf(Collection<? extends Record> components) {
        if (isTemplate(components)) {
            return Optional.empty();
        }
        return shapeComponent(components).map(shape -> {
            if (shape instanceof CollisionSurface) {
                return BodyType.SURFACE;
            }
            if (has(components, PhysicsStaticTag.class) || has(components, WorldStatic.class)) {
                return BodyType.STATIC;
            }
            if (has(components, PhysicsKinematicTag.class)) {
                return BodyType.KINEMATIC;
            }
            boolean isTagged = has(components, PhysicsDynamicTag.class) || has(components, PhysicsPart.class);
            return shape instanceof PhysicsRadius || (isTagged && !(shape instanceof PhysicsMesh))
                    ? BodyType.DYNAMIC
                    : BodyType.STATIC;
        });
    }

    private static boolean isTemplate(Collection<? extends Record> components) {
        return has(components, PhysicsDynamicTag.class) && has(components, BodyTemplate.class);
    }

    /** Returns the component for a shape. A plane or a reverse sphere gives a {@link CollisionSurface}. */
    public static Record componentOf(Shape shape) {
        if (shape instanceof Sphere sphere) {
            return new PhysicsRadius(sphere.radius());
        } else if (shape instanceof Box box) {
            return new PhysicsBox(box.halfExtents());
        } else if (shape instanceof Capsule capsule) {
            return new PhysicsCapsule(capsule.radius(), capsule.height());
        } else if (shape instanceof Cylinder cylinder) {
            return new PhysicsCylinder(cylinder.radius(), cylinder.height());
        } else if (shape instanceof ConvexHull hull) {
            return new PhysicsHull(hull.vertices());
        } else if (shape instanceof TriangleMesh mesh) {
            return new PhysicsMesh(mesh.vertices(), mesh.triangles());
        } else if (shape instanceof ReverseSphere bowl) {
            return CollisionSurface.DEFAULT
                    .withShape(SurfaceShape.REVERSE_SPHERE)
                    .withRadius(bowl.radius());
        }
        return CollisionSurface.DEFAULT;
    }

    private static Optional<Record> shapeComponent(Collection<? extends Record> components) {
        for (Class<? extends Record> type : COMPONENTS) {
            for (Record component : components) {
                if (type.isInstance(component)) {
                    return Optional.of(component);
                }
            }
        }
        return Optional.empty();
    }

    private static boolean has(Collection<? extends Record> components, Class<?> type) {
        return components.stream().anyMatch(type::isInstance);
    }

    private static Shape shape(Record component) {
        if (component instanceof PhysicsRadius sphere) {
            return new Sphere(size(sphere.value()));
        } else if (component instanceof PhysicsBox box) {
            return box(box.halfExtents());
        } else if (component instanceof PhysicsCapsule capsule) {
            return new Capsule(size(capsule.radius()), Math.max(size(capsule.height()), 2 * size(capsule.radius())));
        } else if (component instanceof PhysicsCylinder cylinder) {
            return new Cylinder(size(cylinder.radius()), size(cylinder.height()));
        } else if (component instanceof PhysicsHull hull) {
            return ConvexHull.of(hull.points());
        } else if (component instanceof PhysicsMesh mesh) {
            return TriangleMesh.of(mesh.vertices(), mesh.triangles());
        }
        CollisionSurface surface = (CollisionSurface) component;
        return switch (surface.shape()) {
            case PLANE -> new Plane();
            case BOX -> box(surface.halfExtents());
            case SPHERE -> new Sphere(size(surface.radius()));
            case REVERSE_SPHERE -> new ReverseSphere(size(surface.radius()));
        };
    }

    private static Box box(Vec3 half) {
        return new Box(new Vec3(size(half.x()), size(half.y()), size(half.z())));
    }

    private static double size(double value) {
        return value > 0 ? Math.min(value, PhysicsLimits.MAX_SIZE) : 0;
    }
}
