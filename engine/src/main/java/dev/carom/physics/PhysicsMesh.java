package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.ecs.FieldProblem;
import dev.carom.ecs.Validated;
import dev.carom.geometry.Triangle;
import dev.carom.math.Vec3;
import java.util.List;
import java.util.Optional;

/** A static or kinematic mesh of two-sided triangles. It is a shell, with no inside. The default is a square. */
@Component(help = "A static or kinematic mesh of two-sided triangles.")
public record PhysicsMesh(
        @Field(unit = "m", min = -PhysicsLimits.MAX_SIZE, max = PhysicsLimits.MAX_SIZE, help = "Local points.")
        List<Vec3> vertices,

        @Field(help = "Three vertex numbers each, counted from 0.")
        List<Triangle> triangles)
        implements Validated {
    public static final PhysicsMesh DEFAULT = new PhysicsMesh(
            List.of(new Vec3(-1, 0, -1), new Vec3(1, 0, -1), new Vec3(1, 0, 1), new Vec3(-1, 0, 1)),
            List.of(new Triangle(0, 2, 1), new Triangle(0, 3, 2)));

    public PhysicsMesh {
        vertices = List.copyOf(vertices);
        triangles = List.copyOf(triangles);
    }

    @Override
    public Optional<FieldProblem> problem() {
        if (triangles.isEmpty()) {
            return Optional.of(new FieldProblem("triangles", "must hold at least one triangle"));
        }
        for (int index = 0; index < triangles.size(); index++) {
            Triangle triangle = triangles.get(index);
            int lowest = Math.min(triangle.a(), Math.min(triangle.b(), triangle.c()));
            int highest = Math.max(triangle.a(), Math.max(triangle.b(), triangle.c()));
            if (lowest < 0 || highest >= vertices.size()) {
                return Optional.of(new FieldProblem(
                        "triangles",
                        "item " + (index + 1) + " names vertex " + (lowest < 0 ? lowest : highest) + ", but there are "
                                + vertices.size() + " vertices, counted from 0"));
            }
        }
        return Optional.empty();
    }
}
