package dev.carom.physics;

import dev.carom.ecs.Field;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Triangle;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.util.List;

/**
 * A piece of level geometry in the {@link StaticRegistry}. It is no entity, and has no mask.
 *
 * @param id names it in contacts, and lasts through edits; 0 lets the registry choose
 * @param points a hull's points or a mesh's vertices
 * @param body its material, offset and whether it is a trigger
 */
public record StaticCollider(
        int id,
        String name,
        StaticShapeKind kind,
        Vec3 center,
        Quat rotation,
        Vec3 halfExtents,
        double radius,
        double height,
        List<Vec3> points,
        List<Triangle> triangles,
        @Field(bits = true) int layer,
        PhysicsBody body) {
    public StaticCollider {
        points = List.copyOf(points);
        triangles = List.copyOf(triangles);
    }

    /**
     * Returns a collider on layer 1 with the default material.
     *
     * @throws IllegalArgumentException for a plane or a reverse sphere, which only a surface can be
     */
    public static StaticCollider of(String name, Shape shape, Pose pose) {
        Record part = PhysicsShapes.componentOf(shape);
        if (part instanceof PhysicsRadius sphere) {
            return of(name, pose, StaticShapeKind.SPHERE, Vec3.ZERO, sphere.value(), 0, List.of(), List.of());
        } else if (part instanceof PhysicsBox box) {
            return of(name, pose, StaticShapeKind.BOX, box.halfExtents(), 0, 0, List.of(), List.of());
        } else if (part instanceof PhysicsCapsule capsule) {
            return of(
                    name,
                    pose,
                    StaticShapeKind.CAPSULE,
                    Vec3.ZERO,
                    capsule.radius(),
                    capsule.height(),
                    List.of(),
                    List.of());
        } else if (part instanceof PhysicsCylinder cylinder) {
            return of(
                    name,
                    pose,
                    StaticShapeKind.CYLINDER,
                    Vec3.ZERO,
                    cylinder.radius(),
                    cylinder.height(),
                    List.of(),
                    List.of());
        } else if (part instanceof PhysicsHull hull) {
            return of(name, pose, StaticShapeKind.HULL, Vec3.ZERO, 0, 0, hull.points(), List.of());
        } else if (part instanceof PhysicsMesh mesh) {
            return of(name, pose, StaticShapeKind.MESH, Vec3.ZERO, 0, 0, mesh.vertices(), mesh.triangles());
        }
        throw new IllegalArgumentException(name + ": only a CollisionSurface can be a " + shape);
    }

    private static StaticCollider of(
            String name,
            Pose pose,
            StaticShapeKind kind,
            Vec3 halfExtents,
            double radius,
            double height,
            List<Vec3> points,
            List<Triangle> triangles) {
        return new StaticCollider(
                0,
                name,
                kind,
                pose.position(),
                pose.rotation(),
                halfExtents,
                radius,
                height,
                points,
                triangles,
                1,
                PhysicsBody.DEFAULT);
    }

    /** Returns the shape as the component that an entity would have. */
    public Record shapeComponent() {
        return switch (kind) {
            case SPHERE -> new PhysicsRadius(radius);
            case BOX -> new PhysicsBox(halfExtents);
            case CAPSULE -> new PhysicsCapsule(radius, height);
            case CYLINDER -> new PhysicsCylinder(radius, height);
            case HULL -> new PhysicsHull(points);
            case MESH -> new PhysicsMesh(points, triangles);
        };
    }

    public StaticCollider withId(int id) {
        return new StaticCollider(
                id, name, kind, center, rotation, halfExtents, radius, height, points, triangles, layer, body);
    }

    public StaticCollider withName(String name) {
        return new StaticCollider(
                id, name, kind, center, rotation, halfExtents, radius, height, points, triangles, layer, body);
    }

    public StaticCollider withCenter(Vec3 center) {
        return new StaticCollider(
                id, name, kind, center, rotation, halfExtents, radius, height, points, triangles, layer, body);
    }

    public StaticCollider withRotation(Quat rotation) {
        return new StaticCollider(
                id, name, kind, center, rotation, halfExtents, radius, height, points, triangles, layer, body);
    }

    public StaticCollider withLayer(int layer) {
        return new StaticCollider(
                id, name, kind, center, rotation, halfExtents, radius, height, points, triangles, layer, body);
    }

    public StaticCollider withBody(PhysicsBody body) {
        return new StaticCollider(
                id, name, kind, center, rotation, halfExtents, radius, height, points, triangles, layer, body);
    }
}
