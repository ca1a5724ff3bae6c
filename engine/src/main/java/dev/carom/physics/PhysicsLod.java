package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.ecs.FieldProblem;
import dev.carom.ecs.Validated;
import java.util.List;
import java.util.Optional;

/** The singleton that caps the work for each body by its distance from a camera. With no tiers, nothing is dropped. */
@Component(help = "Caps the contacts of bodies by their distance from the scene's camera.")
public record PhysicsLod(
        @Field(help = "Up to four, nearest first. The last takes every body that is left.")
        List<PhysicsLodData> tiers) implements Validated {
    public static final PhysicsLod DEFAULT = new PhysicsLod(List.of());

    public PhysicsLod {
        tiers = List.copyOf(tiers);
    }

    @Override
    public Optional<FieldProblem> problem() {
        return tiers.size() <= 4
                ? Optional.empty()
                : Optional.of(new FieldProblem("tiers", "must hold at most 4 tiers, but holds " + tiers.size()));
    }
}
