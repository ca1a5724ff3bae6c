package dev.carom.debug.internal.tick;

import dev.carom.ecs.World;
import dev.carom.math.Aabb;
import dev.carom.physics.Collider;
import dev.carom.physics.ColliderId;
import dev.carom.physics.Explanation;
import dev.carom.physics.internal.Probe;
import dev.carom.simulation.Simulation;
import java.util.List;
import java.util.Optional;

/** What an analysis may ask Carom's engine about the tick in view. It is their only way to a simulation. */
public final class PhysicsQueries {
    final Simulation simulation;

    public PhysicsQueries(Simulation simulation) {
        this.simulation = simulation;
    }

    /** Returns the world, for a script to read. */
    public World world() {
        return simulation.world();
    }

    public Explanation explain(ColliderId a, ColliderId b) {
        return simulation.physics().explain(a, b);
    }

    public Optional<Collider> collider(ColliderId id) {
        return simulation.physics().collider(id);
    }

    public String name(ColliderId id) {
        return simulation.physics().name(id);
    }

    public boolean isDisabled(ColliderId id) {
        return !id.isRegistryStatic()
                && Probe.of(world()).isDisabled(id.entity().index());
    }

    public boolean isNotFinite(ColliderId id) {
        return simulation.physics().brokenBodies().contains(id.entity());
    }

    /** Tells whether something is a living dynamic or kinematic body. */
    public boolean moves(ColliderId id) {
        Probe probe = Probe.of(world());
        int index = id.entity().index();
        return world().isAlive(id.entity())
                && index < probe.entityCapacity()
                && (probe.isDynamic(index) || probe.isKinematic(index));
    }

    /** Returns what the broadphase will pair with a moving body in the next pass. */
    public List<ColliderId> candidates(ColliderId body) {
        return Probe.of(world()).candidates(body.entity().index());
    }

    public List<Aabb> searchedCells(ColliderId body) {
        return Probe.of(world()).searchedCells(body.entity().index());
    }
}
