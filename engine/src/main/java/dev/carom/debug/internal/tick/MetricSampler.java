package dev.carom.debug.internal.tick;

import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.internal.Probe;
import dev.carom.physics.internal.events.ContactReport;
import dev.carom.simulation.Simulation;
import dev.carom.simulation.StageTime;

/** Takes the {@link Metric}s of a simulation's ticks. */
final class MetricSampler {
    /** In a larger world, a pass over all bodies in every tick would be most of what the debugger costs. */
    private static final int MAX_ENTITIES_FOR_EVERY_TICK = 2000;

    private static final int TICKS_PER_ENERGY = 8;

    private final Simulation simulation;
    private long nextEnergyTick;
    private double kinetic;
    private double potential;
    private double deepest;

    MetricSampler(Simulation simulation) {
        this.simulation = simulation;
    }

    /** Says that the next tick does not follow the last that was measured. */
    void forget() {
        nextEnergyTick = 0;
    }

    float[] measure(TickEvents events, int edits) {
        Probe probe = Probe.of(simulation.world());
        if (probe.entityCapacity() <= MAX_ENTITIES_FOR_EVERY_TICK || simulation.tick() >= nextEnergyTick) {
            nextEnergyTick = simulation.tick() + TICKS_PER_ENERGY;
            measureEnergy(probe);
        }
        ContactReport contacts = probe.contacts();
        deepest = 0;
        contacts.forEachContact(contact -> {
            if (contact.depth() > deepest && !contact.isTrigger()) {
                deepest = contact.depth();
            }
        });
        float[] values = new float[Metric.COUNT];
        values[Metric.KINETIC_ENERGY.column()] = (float) kinetic;
        values[Metric.TOTAL_ENERGY.column()] = (float) (kinetic + potential);
        values[Metric.CONTACTS.column()] = contacts.count();
        values[Metric.DEEPEST_OVERLAP.column()] = (float) deepest;
        values[Metric.BEGINS.column()] = events.countOf(TickEvents.BEGIN);
        values[Metric.ENDS.column()] = events.countOf(TickEvents.END);
        values[Metric.DEATHS.column()] = events.departed.size();
        values[Metric.EDITS.column()] = edits;
        values[Metric.DROPS.column()] = probe.drops().contacts();
        values[Metric.TICK_TIME.column()] =
                simulation.profile().stream().mapToLong(StageTime::nanoseconds).sum() / 1e6f;
        return values;
    }

    private void measureEnergy(Probe probe) {
        Vec3 gravity = simulation.world().singleton(PhysicsConfig.class).gravity();
        kinetic = 0;
        potential = 0;
        for (int body = 0; body < probe.entityCapacity(); body++) {
            if (probe.isDynamic(body) && !probe.isDisabled(body)) {
                kinetic += probe.isAsleep(body) ? 0 : probe.kineticEnergy(body);
                potential -= probe.mass(body)
                        * (gravity.x() * probe.centerOfMass(body, 0)
                                + gravity.y() * probe.centerOfMass(body, 1)
                                + gravity.z() * probe.centerOfMass(body, 2));
            }
        }
    }
}
