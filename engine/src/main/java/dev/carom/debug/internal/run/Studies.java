package dev.carom.debug.internal.run;

import dev.carom.debug.internal.frame.Keys;
import dev.carom.debug.internal.history.Timeline;
import dev.carom.debug.internal.history.Track;
import dev.carom.debug.internal.inquiry.Approach;
import dev.carom.debug.internal.inquiry.BodyNumber;
import dev.carom.debug.internal.inquiry.CandidateRow;
import dev.carom.debug.internal.inquiry.Candidates;
import dev.carom.debug.internal.inquiry.Condition;
import dev.carom.debug.internal.inquiry.ContactRow;
import dev.carom.debug.internal.inquiry.ContactRows;
import dev.carom.debug.internal.inquiry.Finding;
import dev.carom.debug.internal.inquiry.Plot;
import dev.carom.debug.internal.inquiry.Predictor;
import dev.carom.debug.internal.inquiry.RowFilter;
import dev.carom.debug.internal.inquiry.TickStages;
import dev.carom.debug.internal.inquiry.Watcher;
import dev.carom.debug.internal.moment.Happenings;
import dev.carom.debug.internal.moment.Moment;
import dev.carom.debug.internal.moment.NameCache;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.Physics;
import dev.carom.physics.internal.Probe;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The questions that need the history: searches, the closest approach, and the plots of single bodies. */
final class Studies implements AutoCloseable {
    private static final int MAX_PLOTS = 8;
    private static final int FIRST_LOOK_BACK = 64;

    private final Walker walker;
    private final Predictor predictor = new Predictor();
    /** For each number that was plotted lately: its value in each tick, and a 1 where the tick was looked at. */
    private final Map<BodyNumber, Track> plots = new LinkedHashMap<>();

    private BooleanSupplier cancelled = () -> false;

    Studies(Walker walker) {
        this.walker = walker;
    }

    /** Says how to tell that the question at hand is no longer wanted. */
    void setCancelled(BooleanSupplier cancelled) {
        this.cancelled = cancelled;
    }

    void pass(Moment moment) {
        plots.forEach((number, track) -> track.set(moment.tick(), (float) number.read(moment), 1));
    }

    void dropAfter(long tick) {
        plots.values().forEach(track -> track.dropAfter(tick));
    }

    private void scan(Timeline timeline, long from, long to, Predicate<Moment> visitor) {
        walker.scan(timeline, from, to, cancelled, visitor);
    }

    List<Finding> search(Timeline timeline, Condition condition) {
        Watcher watcher = new Watcher(List.of(condition));
        List<Finding> found = new ArrayList<>();
        scan(timeline, timeline.first(), timeline.last(), moment -> {
            watcher.look(moment).ifPresent(found::add);
            return found.size() < Inquiries.MOST_FINDINGS;
        });
        return found;
    }

    Optional<Finding> nextContact(Timeline timeline, ColliderId body) {
        List<Finding> found = new ArrayList<>();
        NameCache names = new NameCache();
        if (timeline.tick() < timeline.last()) {
            scan(timeline, timeline.tick() + 1, timeline.last(), moment -> {
                beginning(moment, body, names).ifPresent(found::add);
                return found.isEmpty();
            });
        }
        return found.stream().findFirst();
    }

    /** Looks back in stretches that double, so that a recent contact is found at once. */
    Optional<Finding> previousContact(Timeline timeline, ColliderId body) {
        long here = timeline.tick();
        NameCache names = new NameCache();
        return walker.excursion(timeline, () -> {
            Deque<Finding> found = new ArrayDeque<>();
            long to = here - 1;
            for (long length = FIRST_LOOK_BACK; found.isEmpty() && to >= timeline.first(); length *= 2) {
                long from = Math.max(timeline.first(), to - length);
                walker.visit(timeline, from, to, cancelled, moment -> {
                    beginning(moment, body, names).ifPresent(found::add);
                    return true;
                });
                to = from - 1;
            }
            return Optional.ofNullable(found.peekLast());
        });
    }

    private static Optional<Finding> beginning(Moment moment, ColliderId body, NameCache names) {
        Happenings events = moment.happenings();
        long key = Keys.of(body);
        for (int at = 0; at < events.count; at++) {
            if (events.kinds[at] == Happenings.BEGIN && (events.first[at] == key || events.second[at] == key)) {
                return Optional.of(Finding.of(names.roll(moment)
                        .event(moment.tick(), Happenings.BEGIN, events.first[at], events.second[at])));
            }
        }
        return Optional.empty();
    }

    Optional<Approach> closestApproach(Timeline timeline, ColliderId a, ColliderId b) {
        Deque<Approach> closest = new ArrayDeque<>();
        scan(timeline, timeline.first(), timeline.last(), moment -> {
            Approach.in(moment, a, b)
                    .filter(now ->
                            closest.isEmpty() || now.gap() < closest.element().gap())
                    .ifPresent(now -> {
                        closest.clear();
                        closest.add(now);
                    });
            return true;
        });
        return Optional.ofNullable(closest.peek());
    }

    Plot plot(Timeline timeline, BodyNumber number) {
        Track track = Objects.requireNonNullElseGet(plots.remove(number), () -> new Track(2));
        plots.put(number, track);
        if (plots.size() > MAX_PLOTS) {
            plots.remove(plots.keySet().iterator().next());
        }
        track.dropBefore(timeline.first());
        pass(timeline.moment());
        long[] unseen = LongStream.rangeClosed(timeline.first(), timeline.last())
                .filter(tick -> Float.isNaN(track.get(tick, 1)))
                .toArray();
        if (unseen.length > 0) {
            scan(timeline, unseen[0], unseen[unseen.length - 1], moment -> true);
        }
        return new Plot(timeline.first(), track.column(0, timeline.first(), timeline.last()));
    }

    TickStages stages(Timeline timeline, ColliderId body) {
        if (body.isRegistryStatic() || !timeline.moment().isAlive(body)) {
            throw new IllegalArgumentException("Choose a body that is alive in tick " + timeline.tick());
        }
        long tick = timeline.tick();
        Offer offer = tick == timeline.first()
                ? Offer.of(timeline, body)
                : walker.excursion(timeline, () -> {
                    timeline.goTo(tick - 1);
                    return timeline.moment().isAlive(body)
                            ? Offer.of(timeline, body)
                            : offerInTick(timeline, tick, body);
                });
        Physics physics = timeline.simulation().physics();
        List<ContactRow> contacts = new ContactRows(timeline.moment())
                .list(new RowFilter(Set.of(body), "", Inquiries.MOST_FINDINGS))
                .rows();
        // An edit or a later pass of the tick may have brought a partner that the first pass was not offered.
        List<CandidateRow> candidates = Stream.concat(
                        offer.partners.stream(),
                        contacts.stream().map(row -> row.a().equals(body) ? row.b() : row.a()))
                .distinct()
                .limit(Inquiries.MOST_FINDINGS)
                .flatMap(partner -> Candidates.row(physics, body, partner).stream())
                .toList();
        TickStages.Motion after = TickStages.Motion.of(timeline.moment(), body);
        Aabb now = physics.collider(body)
                .map(collider -> collider.shape().bounds(collider.pose()))
                .orElse(Aabb.around(after.position(), Vec3.ZERO));
        Aabb then = Aabb.around(now.center().plus(offer.motion.position()).minus(after.position()), now.halfExtents());
        return new TickStages(
                tick,
                body,
                physics.name(body),
                offer.motion,
                now.union(then),
                offer.cells,
                candidates,
                contacts,
                after);
    }

    private static Offer offerInTick(Timeline timeline, long tick, ColliderId body) {
        timeline.goTo(tick);
        return Offer.of(timeline, body);
    }

    /** What the grid has for a body at the start of a tick. */
    private record Offer(TickStages.Motion motion, List<Aabb> cells, List<ColliderId> partners) {
        static Offer of(Timeline timeline, ColliderId body) {
            Probe probe = Probe.of(timeline.simulation().world());
            int entity = body.entity().index();
            return new Offer(
                    TickStages.Motion.of(timeline.moment(), body),
                    probe.searchedCells(entity),
                    probe.candidates(entity));
        }
    }

    List<Vec3> predict(Timeline timeline, List<Record> ball, int ticks) {
        return predictor.path(timeline.simulation(), ball, ticks, cancelled);
    }

    @Override
    public void close() {
        predictor.close();
    }
}
