package dev.carom.debug.internal.tick;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.ecs.Entity;
import dev.carom.gameplay.Death;
import dev.carom.physics.ColliderId;
import dev.carom.physics.internal.Probe;
import dev.carom.physics.internal.events.ContactReader;
import dev.carom.simulation.Simulation;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gathers a tick's events. The physics reports a contact once, to whichever step or detection sees it first. This puts
 * those of a detection with the next tick's, so that a tick has the same events whether or not somebody paused before it.
 */
final class EventCollector {
    final TickEvents events = new TickEvents();

    private final Simulation simulation;
    private final Map<Pair, Integer> heldBack = new LinkedHashMap<>();
    private Set<Entity> broken = Set.of();

    private record Pair(long first, long second) {}

    EventCollector(Simulation simulation) {
        this.simulation = simulation;
    }

    static long selfKey(ContactReader contact) {
        return ColliderKeys.ofEntity(contact.selfIndex(), contact.selfVersion());
    }

    static long otherKey(ContactReader contact) {
        return contact.otherIndex() < 0
                ? ColliderKeys.ofStatic(contact.otherStaticId())
                : ColliderKeys.ofEntity(contact.otherIndex(), contact.otherVersion());
    }

    void afterTick() {
        events.clear();
        if (heldBack.isEmpty()) {
            forEachEvent(events::add);
        } else {
            mergeHeldBack();
        }
        for (Death death : simulation.deaths()) {
            long key = ColliderKeys.of(ColliderId.of(death.entity()));
            events.add(TickEvents.DEATH, key, 0);
            events.departed.put(key, death.name());
        }
        for (Entity joint : simulation.physics().brokenJoints()) {
            events.add(TickEvents.BREAK, ColliderKeys.of(ColliderId.of(joint)), 0);
        }
        List<Entity> nowBroken = simulation.physics().brokenBodies();
        nowBroken.stream()
                .filter(entity -> !broken.contains(entity))
                .forEach(entity -> events.add(TickEvents.NOT_FINITE, ColliderKeys.of(ColliderId.of(entity)), 0));
        broken = nowBroken.isEmpty() ? Set.of() : new HashSet<>(nowBroken);
    }

    private void mergeHeldBack() {
        TickEvents fresh = new TickEvents();
        forEachEvent((kind, first, second) -> {
            if (heldBack.remove(new Pair(first, second)) == null) {
                fresh.add(kind, first, second);
            }
        });
        heldBack.forEach((pair, kind) -> events.add(kind, pair.first, pair.second));
        heldBack.clear();
        for (int at = 0; at < fresh.count; at++) {
            events.add(fresh.kinds[at], fresh.first[at], fresh.second[at]);
        }
    }

    /** A begin and an end of one pair that no tick saw cancel out. */
    boolean afterPreview() {
        forEachEvent((kind, first, second) -> heldBack.merge(new Pair(first, second), kind, (earlier, later) -> null));
        return !heldBack.isEmpty();
    }

    /** The next tick will report again what detections found. Tick 0 has listed its contacts, so those must cancel out. */
    void afterUndoneDetection() {
        heldBack.clear();
        for (int at = 0; simulation.tick() == 0 && at < events.count; at++) {
            if (events.kinds[at] == TickEvents.BEGIN) {
                heldBack.put(new Pair(events.first[at], events.second[at]), TickEvents.END);
            }
        }
    }

    void afterRestore() {
        events.clear();
        heldBack.clear();
        broken = simulation.tick() == 0
                ? Set.of()
                : new HashSet<>(simulation.physics().brokenBodies());
    }

    private interface Sink {
        void add(int kind, long first, long second);
    }

    private void forEachEvent(Sink sink) {
        Probe.of(simulation.world())
                .contacts()
                .forEachEvent(
                        contact -> sink.add(TickEvents.BEGIN, selfKey(contact), otherKey(contact)),
                        contact -> sink.add(TickEvents.END, selfKey(contact), otherKey(contact)));
    }
}
