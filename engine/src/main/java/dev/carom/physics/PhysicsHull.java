package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.ecs.FieldProblem;
import dev.carom.ecs.Validated;
import dev.carom.math.Vec3;
import java.util.List;
import java.util.Optional;

/** A convex hull. The default is a wedge. */
@Component(help = "A shape wrapped tightly around some points.")
public record PhysicsHull(
        @Field(
                unit = "m",
                min = -PhysicsLimits.MAX_SIZE,
                max = PhysicsLimits.MAX_SIZE,
                help = "Local points. Those inside the hull do no harm.")
        List<Vec3> points)
        implements Validated {
    public static final PhysicsHull DEFAULT = new PhysicsHull(List.of(
            new Vec3(-1, -0.5, -1),
            new Vec3(1, -0.5, -1),
            new Vec3(-1, 0.5, -1),
            new Vec3(-1, -0.5, 1),
            new Vec3(1, -0.5, 1),
            new Vec3(-1, 0.5, 1)));

    public PhysicsHull {
        points = List.copyOf(points);
    }

    @Override
    public Optional<FieldProblem> problem() {
        return points.isEmpty()
                ? Optional.of(new FieldProblem("points", "must hold at least one point"))
                : Optional.empty();
    }
}
