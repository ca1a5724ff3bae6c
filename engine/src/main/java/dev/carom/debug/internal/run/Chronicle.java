package dev.carom.debug.internal.run;

import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Keys;
import dev.carom.debug.internal.frame.Solid;
import dev.carom.debug.internal.frame.Statistics;
import dev.carom.debug.internal.moment.Happenings;
import dev.carom.debug.internal.moment.HitLog;
import dev.carom.debug.internal.moment.Moment;
import dev.carom.debug.internal.moment.NameCache;
import dev.carom.debug.internal.moment.Sheet;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.gameplay.PlayerBodyRef;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsBody;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;

/** Turns what happened in a tick into lines of the event log. */
final class Chronicle {
    /** Caps that go on dropping get one line in so many ticks. */
    private static final int TICKS_PER_DROP_LINE = 60;

    private final EventQueue events;
    private final NameCache names = new NameCache();
    private List<Solid> statics = List.of();
    private Set<ColliderId> registryTriggers = Set.of();
    private long lastDropLine = -TICKS_PER_DROP_LINE;

    Chronicle(EventQueue events) {
        this.events = events;
    }

    void write(Moment moment) {
        // Asked in every tick, so that it knows who was there just before.
        NameCache.Roll roll = names.roll(moment);
        Happenings happenings = moment.happenings();
        if (!happenings.hits.isEmpty()) {
            writeHits(moment, roll);
        }
        events.add(moment.tick(), happenings, roll, happenings.count == 0 ? key -> false : triggersOf(moment));
        if (Math.abs(moment.tick() - lastDropLine) >= TICKS_PER_DROP_LINE) {
            writeDrops(moment);
        }
    }

    /** Hears that the lines after a tick were taken back. */
    void takeBack(long tick) {
        lastDropLine = lastDropLine > tick ? -TICKS_PER_DROP_LINE : lastDropLine;
    }

    @SuppressWarnings("ReferenceEquality") // The list is the same one until a static changes.
    private LongPredicate triggersOf(Moment moment) {
        if (moment.statics() != statics) {
            statics = moment.statics();
            registryTriggers =
                    statics.stream().filter(Solid::trigger).map(Solid::id).collect(Collectors.toSet());
        }
        Sheet bodies = moment.sheet(PhysicsBody.class);
        int[] flags = bodies == null ? new int[0] : bodies.ints("trigger");
        return key -> {
            if (Keys.isStatic(key)) {
                return !registryTriggers.isEmpty() && registryTriggers.contains(Keys.id(key));
            }
            int index = Keys.index(key);
            boolean isAlive = key == Keys.ofEntity(index, moment.versionAt(index));
            int row = bodies != null && isAlive ? bodies.rowOf(index) : -1;
            return row >= 0 && flags[row] != 0;
        };
    }

    /** A hit is kept only in words, so its two sides are found among the contacts that the player began. */
    private void writeHits(Moment moment, NameCache.Roll roll) {
        Set<Long> players = playersOf(moment);
        Happenings happenings = moment.happenings();
        List<DebugEvent> contacts = new ArrayList<>();
        for (int at = 0; at < happenings.count; at++) {
            boolean isFirst = players.contains(happenings.first[at]);
            if (happenings.kinds[at] == Happenings.BEGIN && (isFirst || players.contains(happenings.second[at]))) {
                long player = isFirst ? happenings.first[at] : happenings.second[at];
                long other = isFirst ? happenings.second[at] : happenings.first[at];
                contacts.add(roll.event(moment.tick(), Happenings.BEGIN, other, player));
            }
        }
        for (String hit : happenings.hits) {
            Optional<DebugEvent> cause = contacts.stream()
                    .filter(contact -> HitLog.isFrom(hit, contact.names().get(0)))
                    .findFirst();
            cause.ifPresent(contacts::remove);
            events.add(new DebugEvent(
                    moment.tick(),
                    DebugEvent.Kind.PLAYER_HIT,
                    cause.map(DebugEvent::subjects).orElse(List.of()),
                    cause.map(DebugEvent::names).orElse(List.of()),
                    hit));
        }
    }

    private static Set<Long> playersOf(Moment moment) {
        Set<Long> players = new HashSet<>();
        Sheet references = moment.sheet(PlayerBodyRef.class);
        for (int row = 0; references != null && row < references.size(); row++) {
            Entity player = references
                    .get(row)
                    .as(ComponentType.of(PlayerBodyRef.class))
                    .value();
            players.add(Keys.ofEntity(player.index(), player.version()));
        }
        return players;
    }

    private void writeDrops(Moment moment) {
        List<Statistics.Figure> drops = moment.drops();
        if (!drops.isEmpty()) {
            String text = drops.stream()
                    .map(drop -> String.format(Locale.ROOT, "%,.0f by %s", drop.value(), drop.label()))
                    .collect(Collectors.joining(", ", "Dropped in this tick: ", ""));
            events.add(DebugEvent.of(moment.tick(), DebugEvent.Kind.DROP, text));
            lastDropLine = moment.tick();
        }
    }
}
