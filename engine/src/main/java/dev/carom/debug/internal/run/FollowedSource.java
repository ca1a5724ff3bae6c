package dev.carom.debug.internal.run;

import dev.carom.debug.internal.frame.SourceStatus;
import dev.carom.debug.internal.listen.GameConnection;
import dev.carom.debug.internal.listen.GameSlot;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.debug.internal.recording.RecordingException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A recording that may grow: a file, or that of a game which has connected. */
final class FollowedSource implements AutoCloseable {
    /** A file that has not changed for this long counts as no longer being written. */
    private static final Duration IDLE_AFTER = Duration.ofSeconds(1);

    private final Optional<GameSlot> slot;
    private final Optional<Path> file;
    private RecordedTimeline timeline;
    private Optional<Object> fileKey;
    private @Nullable Instant grewAt;

    FollowedSource(Path file, RecordedTimeline timeline) {
        slot = Optional.empty();
        this.file = Optional.of(file);
        this.timeline = timeline;
        fileKey = attributes().map(BasicFileAttributes::fileKey);
    }

    FollowedSource(GameSlot slot) {
        this.slot = Optional.of(slot);
        file = Optional.empty();
        fileKey = Optional.empty();
        timeline = slot.recording().open();
    }

    RecordedTimeline timeline() {
        return timeline;
    }

    Optional<GameSlot> slot() {
        return slot;
    }

    Optional<GameConnection> game() {
        return slot.flatMap(GameSlot::game);
    }

    String name() {
        return slot.map(GameSlot::name)
                .orElseGet(() -> String.valueOf(file.orElseThrow().getFileName()));
    }

    SourceStatus.State state() {
        if (slot.isPresent()) {
            return game().map(game -> game.isPaused() ? SourceStatus.State.PAUSED : SourceStatus.State.RUNNING)
                    .orElse(SourceStatus.State.DISCONNECTED);
        }
        return grewAt == null
                ? SourceStatus.State.NONE
                : timeline.isWhole() || isPast(grewAt) ? SourceStatus.State.IDLE : SourceStatus.State.GROWING;
    }

    /** Tells whether more ticks are to be expected without a restart. */
    boolean isActive() {
        return game().isPresent() || state() == SourceStatus.State.GROWING;
    }

    /** Tells whether it is a file that nothing has written to lately. */
    boolean isAtRest() {
        return file.isPresent()
                && attributes()
                        .map(now -> isPast(now.lastModifiedTime().toInstant()))
                        .orElse(true);
    }

    private static boolean isPast(Instant time) {
        return Duration.between(time, Instant.now()).abs().compareTo(IDLE_AFTER) > 0;
    }

    /** Takes in new ticks, and tells whether there were any. */
    boolean catchUp() {
        boolean hasGrown = timeline.catchUp();
        grewAt = hasGrown ? Instant.now() : grewAt;
        return hasGrown;
    }

    /** Opens the file that has taken the place of one that was growing, as after a restart. The caller closes the old timeline. */
    boolean reopenIfReplaced() {
        Optional<Object> key = grewAt == null ? fileKey : attributes().map(BasicFileAttributes::fileKey);
        if (key.isEmpty() || key.equals(fileKey)) {
            return false;
        }
        try {
            timeline = RecordedTimeline.open(file.orElseThrow());
        } catch (RecordingException hasNoTickYet) {
            return false;
        }
        fileKey = key;
        grewAt = Instant.now();
        return true;
    }

    private Optional<BasicFileAttributes> attributes() {
        try {
            return file.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Files.readAttributes(file.get(), BasicFileAttributes.class));
        } catch (IOException removed) {
            return Optional.empty();
        }
    }

    /** A game's recording is its listener's to close, since the game may come back. */
    @Override
    public void close() {
        if (slot.isEmpty()) {
            timeline.close();
        } else {
            timeline.closeRebuilt();
        }
    }
}
