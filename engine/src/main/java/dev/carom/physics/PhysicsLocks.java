package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.ecs.FieldProblem;
import dev.carom.ecs.Validated;
import java.util.List;
import java.util.Optional;

/** Keeps a dynamic body from moving along, or turning about, some of the world's axes. */
@Component(help = "Keeps a dynamic body from moving along, or turning about, the world's axes.")
public record PhysicsLocks(
        @Field(help = "For X, Y and Z: whether it cannot move along that axis.")
        List<Boolean> linear,

        @Field(help = "For X, Y and Z: whether it cannot turn about that axis.")
        List<Boolean> angular)
        implements Validated {
    public static final PhysicsLocks DEFAULT =
            new PhysicsLocks(List.of(false, false, false), List.of(false, false, false));

    public PhysicsLocks {
        linear = List.copyOf(linear);
        angular = List.copyOf(angular);
    }

    public PhysicsLocks withLinear(boolean x, boolean y, boolean z) {
        return new PhysicsLocks(List.of(x, y, z), angular);
    }

    public PhysicsLocks withAngular(boolean x, boolean y, boolean z) {
        return new PhysicsLocks(linear, List.of(x, y, z));
    }

    @Override
    public Optional<FieldProblem> problem() {
        return linear.size() == 3 && angular.size() == 3
                ? Optional.empty()
                : Optional.of(new FieldProblem(
                        linear.size() == 3 ? "angular" : "linear", "must hold three values, for X, Y and Z"));
    }
}
