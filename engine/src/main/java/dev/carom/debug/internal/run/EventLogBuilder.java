package dev.carom.debug.internal.run;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.frame.Statistics;
import dev.carom.debug.internal.tick.ComponentColumns;
import dev.carom.debug.internal.tick.HitLog;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickEvents;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.gameplay.PlayerBodyRef;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsBody;
import dev.carom.stream.internal.TickOutput;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;

/** Turns what happened in a tick into lines of the event log. */
final class EventLogBuilder {
    /** A cap that keeps dropping contacts is logged once in this many ticks. */
    private static final int TICKS_PER_DROP_LINE = 60;

    private final EventQueue queue;
    private final NameCache names = new NameCache();
    private List<PosedCollider> statics = List.of();
    private Set<ColliderId> registryTriggers = Set.of();
    private long lastDropLine = -TICKS_PER_DROP_LINE;

    EventLogBuilder(EventQueue queue) {
        this.queue = queue;
    }

    void write(TickView view) {
        // Called in every tick, so that the cache has the names of entities that have just been destroyed.
        NameCache.NameResolver resolver = names.resolver(view);
        TickEvents events = view.events();
        if (!events.hits.isEmpty()) {
            writeHits(view, resolver);
        }
        queue.add(view.tick(), events, resolver, events.count == 0 ? key -> false : triggersOf(view));
        TickOutput output = view.output();
        output.log().forEach(line -> queue.add(DebugEvent.of(view.tick(), DebugEvent.Kind.LOG, line)));
        output.marks().forEach(mark -> queue.add(DebugEvent.of(view.tick(), DebugEvent.Kind.MARK, mark)));
        if (Math.abs(view.tick() - lastDropLine) >= TICKS_PER_DROP_LINE) {
            writeDrops(view);
        }
    }

    /** Resets the rate limit when the log after a tick is replaced. */
    void takeBack(long tick) {
        lastDropLine = lastDropLine > tick ? -TICKS_PER_DROP_LINE : lastDropLine;
    }

    @SuppressWarnings("ReferenceEquality") // The list is the same one until a static changes.
    private LongPredicate triggersOf(TickView view) {
        if (view.statics() != statics) {
            statics = view.statics();
            registryTriggers = statics.stream()
                    .filter(PosedCollider::trigger)
                    .map(PosedCollider::id)
                    .collect(Collectors.toSet());
        }
        ComponentColumns bodies = view.columns(PhysicsBody.class);
        int[] flags = bodies == null ? new int[0] : bodies.ints("trigger");
        return key -> {
            if (ColliderKeys.isStatic(key)) {
                return !registryTriggers.isEmpty() && registryTriggers.contains(ColliderKeys.id(key));
            }
            int index = ColliderKeys.index(key);
            boolean isAlive = key == ColliderKeys.ofEntity(index, view.versionAt(index));
            int row = bodies != null && isAlive ? bodies.rowOf(index) : -1;
            return row >= 0 && flags[row] != 0;
        };
    }

    /** A hit is stored only as text, so its two sides are found among the contacts that the player began. */
    private void writeHits(TickView view, NameCache.NameResolver resolver) {
        Set<Long> players = playersOf(view);
        TickEvents events = view.events();
        List<DebugEvent> contacts = new ArrayList<>();
        for (int at = 0; at < events.count; at++) {
            boolean isFirst = players.contains(events.first[at]);
            if (events.kinds[at] == TickEvents.BEGIN && (isFirst || players.contains(events.second[at]))) {
                long player = isFirst ? events.first[at] : events.second[at];
                long other = isFirst ? events.second[at] : events.first[at];
                contacts.add(resolver.event(view.tick(), TickEvents.BEGIN, other, player));
            }
        }
        for (String hit : events.hits) {
            Optional<DebugEvent> cause = contacts.stream()
                    .filter(contact -> HitLog.isFrom(hit, contact.names().get(0)))
                    .findFirst();
            cause.ifPresent(contacts::remove);
            queue.add(new DebugEvent(
                    view.tick(),
                    DebugEvent.Kind.PLAYER_HIT,
                    cause.map(DebugEvent::subjects).orElse(List.of()),
                    cause.map(DebugEvent::names).orElse(List.of()),
                    hit));
        }
    }

    private static Set<Long> playersOf(TickView view) {
        Set<Long> players = new HashSet<>();
        ComponentColumns references = view.columns(PlayerBodyRef.class);
        for (int row = 0; references != null && row < references.size(); row++) {
            Entity player = references
                    .get(row)
                    .as(ComponentType.of(PlayerBodyRef.class))
                    .value();
            players.add(ColliderKeys.ofEntity(player.index(), player.version()));
        }
        return players;
    }

    private void writeDrops(TickView view) {
        List<Statistics.Figure> drops = view.drops();
        if (!drops.isEmpty()) {
            String text = drops.stream()
                    .map(drop -> String.format(Locale.ROOT, "%,.0f by %s", drop.value(), drop.label()))
                    .collect(Collectors.joining(", ", "Dropped in this tick: ", ""));
            queue.add(DebugEvent.of(view.tick(), DebugEvent.Kind.DROP, text));
            lastDropLine = view.tick();
        }
    }
}
