package dev.carom.scene;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.ecs.FieldProblem;
import dev.carom.ecs.Validated;
import dev.carom.geometry.Triangle;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsLimits;
import dev.carom.physics.PhysicsMesh;
import java.util.List;
import java.util.Optional;

/** A piece of a model that the editor shows, to place colliders against. It never collides and is never exported. */
@Component(help = "A piece of a model to place colliders against. It is drawn, and never collides.")
public record ReferenceArt(
        @Field(unit = "m", min = -PhysicsLimits.MAX_SIZE, max = PhysicsLimits.MAX_SIZE, help = "Local points.")
        List<Vec3> vertices,

        @Field(help = "Three vertex numbers each, counted from 0.")
        List<Triangle> triangles)
        implements Validated {
    public static final ReferenceArt DEFAULT =
            new ReferenceArt(PhysicsMesh.DEFAULT.vertices(), PhysicsMesh.DEFAULT.triangles());

    public ReferenceArt {
        vertices = List.copyOf(vertices);
        triangles = List.copyOf(triangles);
    }

    @Override
    public Optional<FieldProblem> problem() {
        return new PhysicsMesh(vertices, triangles).problem();
    }
}
