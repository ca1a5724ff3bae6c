package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.ecs.FieldProblem;
import dev.carom.ecs.Validated;
import java.util.Optional;

/** A capsule along its local Y axis. */
@Component(help = "A capsule along its local Y axis.")
public record PhysicsCapsule(
        @Field(
                unit = "m",
                min = PhysicsLimits.MIN_SIZE,
                max = PhysicsLimits.MAX_SIZE,
                help = "The radius of the shaft and the caps.")
        double radius,

        @Field(
                unit = "m",
                min = PhysicsLimits.MIN_SIZE,
                max = PhysicsLimits.MAX_SIZE,
                help = "From tip to tip: at least twice the radius.")
        double height)
        implements Validated {
    public static final PhysicsCapsule DEFAULT = new PhysicsCapsule(0.5, 2);

    @Override
    public Optional<FieldProblem> problem() {
        return height >= 2 * radius * (1 - 1e-9)
                ? Optional.empty()
                : Optional.of(new FieldProblem(
                        "height", "must be at least twice the radius, " + 2 * radius + ", but is " + height));
    }
}
