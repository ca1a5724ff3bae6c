package dev.carom.scene;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.ecs.FieldProblem;
import dev.carom.ecs.Validated;
import dev.carom.geometry.Triangle;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsLimits;
import dev.carom.physics.PhysicsMesh;
import java.util.List;
import java.util.Optional;

/** Art to build colliders against. It is saved and drawn, and never reaches a world. */
@Component(help = "A model that is only drawn, to build colliders against. Nothing collides with it.")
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

    /** Returns the art as a shape, for drawing and picking. Asking again is cheap. */
    public TriangleMesh shape() {
        return TriangleMesh.of(vertices, triangles);
    }

    @Override
    public Optional<FieldProblem> problem() {
        return new PhysicsMesh(vertices, triangles).problem();
    }
}
