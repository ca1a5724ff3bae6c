package dev.carom.debug.internal.run;

import dev.carom.debug.internal.listen.GameConnection;
import dev.carom.debug.internal.listen.GameListener;
import dev.carom.debug.internal.listen.GameSlot;
import dev.carom.debug.internal.recording.RecordedTimeline;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The source in view, and the second one that it is compared with: another file, or a second game that has connected. */
final class SourcePair implements AutoCloseable {
    /** In metres. */
    private static final double DEFAULT_TOLERANCE = 0.01;

    private final Optional<GameListener> listener;
    private FollowedSource shown;
    private Optional<Comparison> comparison = Optional.empty();
    private double tolerance = DEFAULT_TOLERANCE;

    /** The slot of a game that becomes the second source with its first tick. */
    private Optional<GameSlot> awaited;

    SourcePair(FollowedSource first, Optional<GameListener> listener) {
        this.listener = listener;
        shown = first;
        preferShown();
        awaited = listener.map(open -> open.slots().get(1));
    }

    FollowedSource shown() {
        return shown;
    }

    Optional<Comparison> comparison() {
        return comparison;
    }

    Stream<FollowedSource> all() {
        return Stream.concat(Stream.of(shown), comparison.stream().map(open -> open.other));
    }

    Stream<GameConnection> games() {
        return all().flatMap(source -> source.game().stream());
    }

    void takeNews(Consumer<GameListener.News> reader) {
        for (Optional<GameListener.News> news = nextNews(); news.isPresent(); news = nextNews()) {
            if (news.get() instanceof GameListener.Joined joined
                    && all().noneMatch(source -> source.slot().equals(Optional.of(joined.slot())))) {
                awaited = Optional.of(joined.slot());
            }
            reader.accept(news.get());
        }
        if (awaited.filter(slot -> slot.recording().hasTicks()).isPresent()) {
            compareWith(new FollowedSource(awaited.get()));
            awaited = Optional.empty();
        }
    }

    private Optional<GameListener.News> nextNews() {
        return listener.flatMap(GameListener::poll);
    }

    /** Takes in the second source's new ticks, and compares while there is time. Returns whether work is left. */
    boolean updateComparison(BooleanSupplier hasTime) {
        if (comparison.isEmpty()) {
            return false;
        }
        FollowedSource other = comparison.get().other;
        RecordedTimeline before = other.timeline();
        if (other.reopenIfReplaced()) {
            before.close();
        }
        boolean hasGrown = other.catchUp();
        if (!comparison.get().isOf(shown.timeline(), other.timeline())) {
            restart(other);
        }
        return comparison.get().update(hasTime) || hasGrown;
    }

    private void restart(FollowedSource other) {
        comparison = Optional.of(new Comparison(shown.timeline(), other, tolerance));
    }

    void compareWith(FollowedSource other) {
        stopComparing();
        restart(other);
    }

    void setTolerance(double metres) {
        tolerance = metres;
        comparison.ifPresent(open -> restart(open.other));
    }

    void stopComparing() {
        comparison.ifPresent(open -> open.other.close());
        comparison = Optional.empty();
    }

    void swap() {
        FollowedSource before = shown;
        shown = comparison.orElseThrow().other;
        restart(before);
        preferShown();
    }

    private void preferShown() {
        listener.ifPresent(open -> shown.slot().ifPresent(open::prefer));
    }

    @Override
    public void close() {
        try {
            all().forEach(FollowedSource::close);
        } finally {
            listener.ifPresent(GameListener::close);
        }
    }
}
