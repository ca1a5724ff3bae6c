package dev.carom.bridge;

import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Deaths and player hits, queued during a tick and dispatched to listeners in one batch. Use it on the world's thread. */
public final class EcsSignals {
    /** How many of the latest deaths, and of the latest hits, are remembered after they were emitted. */
    public static final int REMEMBERED = 1024;

    private final Bridges bridges;
    private final List<SignalListener> listeners = new CopyOnWriteArrayList<>();
    private final Deque<Entity> emittedDeaths = new ArrayDeque<>();
    private final Deque<Integer> emittedHits = new ArrayDeque<>();
    private List<Died> deaths = new ArrayList<>();
    private List<PlayerHit> hits = new ArrayList<>();
    private Consumer<RuntimeException> errorHandler = EcsSignals::log;

    private record Died(Entity entity, String name) {}

    private record PlayerHit(int damage, String source) {}

    private EcsSignals(World world) {
        bridges = Bridges.of(world);
    }

    public static EcsSignals of(World world) {
        return world.resource(EcsSignals.class, EcsSignals::new);
    }

    public void addListener(SignalListener listener) {
        listeners.add(listener);
    }

    public void removeListener(SignalListener listener) {
        listeners.remove(listener);
    }

    /** Says what to do with an exception from a listener. At first it goes to the system's log. */
    public void setErrorHandler(Consumer<RuntimeException> errorHandler) {
        this.errorHandler = errorHandler;
    }

    /** Queues a death. The null entity is ignored. */
    public void enqueueDeath(Entity entity, String name) {
        if (!entity.isNull()) {
            deaths.add(new Died(entity, name));
        }
    }

    /** Queues a hit on the player. */
    public void enqueueHit(int damage, String source) {
        hits.add(new PlayerHit(damage, source));
    }

    /**
     * Tells every listener of the queued hits and then of the deaths, each in order. A listener that throws stops
     * nothing, and what a listener queues waits for the next batch. During a replay the queues are only emptied.
     *
     * @return the number of signals emitted
     */
    public int emitPending() {
        if (deaths.isEmpty() && hits.isEmpty()) {
            return 0;
        }
        List<PlayerHit> batchOfHits = hits;
        List<Died> batchOfDeaths = deaths;
        hits = new ArrayList<>();
        deaths = new ArrayList<>();
        if (bridges.isReplaying()) {
            return 0;
        }
        List<RuntimeException> failures = new ArrayList<>();
        for (PlayerHit hit : batchOfHits) {
            remember(emittedHits, hit.damage);
            tell(listener -> listener.playerHit(hit.damage, hit.source), failures);
        }
        for (Died death : batchOfDeaths) {
            remember(emittedDeaths, death.entity);
            tell(listener -> listener.entityDied(death.entity, death.name), failures);
        }
        failures.forEach(errorHandler);
        return batchOfHits.size() + batchOfDeaths.size();
    }

    /** Returns the latest deaths emitted, oldest first. */
    public List<Entity> emittedDeaths() {
        return List.copyOf(emittedDeaths);
    }

    /** Returns the damage of the latest hits emitted, oldest first. */
    public List<Integer> emittedHits() {
        return List.copyOf(emittedHits);
    }

    private void tell(Consumer<SignalListener> signal, List<RuntimeException> failures) {
        for (SignalListener listener : listeners) {
            try {
                signal.accept(listener);
            } catch (RuntimeException e) {
                failures.add(e);
            }
        }
    }

    private static <T> void remember(Deque<T> latest, T signal) {
        if (latest.size() == REMEMBERED) {
            latest.removeFirst();
        }
        latest.addLast(signal);
    }

    private static void log(RuntimeException failure) {
        System.getLogger(EcsSignals.class.getName()).log(System.Logger.Level.WARNING, "A listener failed", failure);
    }
}
