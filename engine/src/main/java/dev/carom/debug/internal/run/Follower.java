package dev.carom.debug.internal.run;

import dev.carom.debug.internal.Ability;
import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.ErrorText;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Overlays;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.frame.SourceStatus;
import dev.carom.debug.internal.listen.GameConnection;
import dev.carom.debug.internal.listen.GameListener;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.debug.internal.recording.RecordingCopy;
import dev.carom.debug.internal.recording.RecordingException;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * Follows a recording as it grows, and a second one as its ghosts. While the view is live it shows each tick as it
 * comes, and pause, step, breakpoints and edits go to the games. Anywhere else it plays as a finished recording does.
 */
final class Follower implements AutoCloseable {
    /** New ticks and the comparison each get this long between two frames. */
    private static final long SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(25);

    private static final long GROWING_POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(15);
    private static final long IDLE_POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** A live view that is further behind skips ahead, unless a breakpoint could be missed. */
    private static final int MAX_LAG_TICKS = 120;

    /** A live view waits for a second source that is at most this far behind, so that its ghosts show. */
    private static final int MAX_GHOST_LAG_TICKS = 30;

    private final CommandProcessor processor;
    private final PlaybackState playback;
    private final Mailbox mailbox;
    private final SourcePair sources;
    private final RemoteEditor editor = new RemoteEditor();
    private Optional<RecordingCopy> copy = Optional.empty();
    private List<Object> published = List.of();
    private long publishedNanos = System.nanoTime();
    private boolean isLive;
    private boolean hasMoved;
    private boolean checksDamage = true;

    Follower(CommandProcessor processor, Mailbox mailbox, FollowedSource first, Optional<GameListener> listener) {
        this.processor = processor;
        this.mailbox = mailbox;
        playback = processor.playback;
        sources = new SourcePair(first, listener);
        isLive = listener.isPresent();
        hasMoved = isLive;
        playback.enter(isLive ? RunStatus.Mode.PLAYING : RunStatus.Mode.PAUSED);
        tellOfDamage();
        updateAbilities();
    }

    private RecordedTimeline timeline() {
        return sources.shown().timeline();
    }

    boolean isLive() {
        return isLive;
    }

    SourceStatus status() {
        return new SourceStatus(
                sources.shown().state(),
                sources.shown().name(),
                isLive,
                sources.comparison().map(Comparison::status));
    }

    List<Overlays.Ghost> ghosts() {
        return sources.comparison().map(Comparison::ghosts).orElse(List.of());
    }

    String copyName() {
        return copy.map(open -> open.file().toString()).orElse("");
    }

    /** Takes in what the sources have added, and returns how many nanoseconds may pass until the next call. */
    long poll() {
        boolean isBusy = false;
        try {
            sources.takeNews(this::hear);
            // Read first, so that a source that counts as ended has no ticks left.
            boolean wasActive = sources.shown().isActive();
            isBusy = takeTicks();
            isBusy |= sources.updateComparison(slice());
            isBusy |= isLive && showNewTicks(wasActive || sources.shown().isActive());
        } catch (RecordingException e) {
            isLive = false;
            sources.stopComparing();
            if (!playback.hasFailed()) {
                playback.halt(e);
            }
        }
        tellOfDamage();
        updateAbilities();
        publishNowAndThen();
        return isBusy
                ? 0
                : sources.all().anyMatch(each -> each.state() == SourceStatus.State.GROWING)
                        ? GROWING_POLL_NANOS
                        : IDLE_POLL_NANOS;
    }

    private static BooleanSupplier slice() {
        long end = System.nanoTime() + SLICE_NANOS;
        return () -> System.nanoTime() - end < 0;
    }

    private void hear(GameListener.News news) {
        if (news.trouble().isPresent()) {
            playback.tell(DebugEvent.Kind.ERROR, news.trouble().get());
        } else if (news instanceof GameListener.Left left) {
            playback.tell(
                    DebugEvent.Kind.NOTICE,
                    left.slot().name() + " has disconnected. Its ticks are kept, and it may connect again.");
        } else if (news instanceof GameListener.Joined joined
                && sources.shown().slot().equals(Optional.of(joined.slot()))) {
            goLive();
        }
    }

    private boolean takeTicks() {
        RecordedTimeline before = timeline();
        if (sources.shown().reopenIfReplaced()) {
            finishCopy();
            before.close();
            showAnew();
        }
        long revision = timeline().revision();
        long last = timeline().last();
        long tick = timeline().tick();
        if (!sources.shown().catchUp()) {
            return false;
        }
        long unchanged = timeline().lastUnchangedSince(revision);
        if (unchanged < last) {
            rollBack(unchanged, tick);
        }
        updateCopy();
        if (!hasMoved) {
            goLive();
        }
        return true;
    }

    /** A paused game repeats its tick to show an edit, which should not hit a breakpoint again. */
    private void rollBack(long unchanged, long tickInView) {
        processor.rewrite(unchanged);
        if (tickInView > unchanged) {
            processor.breakpoints.jumped();
            if (isLive && playback.isPlaying()) {
                timeline().jumpToward(unchanged);
            }
            processor.logTick();
        }
    }

    private void showAnew() {
        processor.source.show(timeline());
        processor.rewrite(-1);
        processor.logTick();
    }

    /** Returns whether there are more than there was time for. */
    private boolean showNewTicks(boolean isActive) {
        processor.showRun(timeline().runs().last());
        if (isActive && sources.shown().state() != SourceStatus.State.PAUSED && !playback.isPlaying()) {
            playback.enter(RunStatus.Mode.PLAYING);
        }
        long newest = newestToShow();
        for (BooleanSupplier hasTime = slice(); isLive && timeline().tick() < newest && hasTime.getAsBoolean(); ) {
            processor.tick();
            isLive &= !playback.hasFailed();
        }
        if (isLive && newest - timeline().tick() > MAX_LAG_TICKS && processor.breakpoints.isEmpty()) {
            jumpTo(newest);
        }
        if (!isActive && isAtEnd() && playback.isPlaying()) {
            playback.enter(RunStatus.Mode.PAUSED);
        }
        return timeline().tick() < newest;
    }

    private long newestToShow() {
        long last = timeline().last();
        return sources.comparison()
                .map(comparison -> comparison.other)
                .filter(other -> other.isActive() && playback.isPlaying())
                .map(other -> other.timeline().last())
                .filter(behind -> behind < last && behind >= last - MAX_GHOST_LAG_TICKS)
                .orElse(last);
    }

    private void jumpTo(long tick) {
        timeline().jumpToward(tick);
        processor.breakpoints.jumped();
        processor.logTick();
        playback.markChanged();
    }

    private boolean isAtEnd() {
        return timeline().runs().shown() == timeline().runs().last()
                && timeline().tick() == timeline().last();
    }

    /** A file that is being written has no end mark yet either, so it counts as damaged only once it is at rest. */
    private void tellOfDamage() {
        if (checksDamage && sources.shown().isAtRest()) {
            checksDamage = false;
            timeline().truncationNotice().ifPresent(flaw -> {
                playback.pause(flaw);
                playback.markChanged();
                playback.tell(DebugEvent.Kind.NOTICE, flaw);
            });
        }
    }

    private void updateAbilities() {
        Set<Ability> abilities = EnumSet.noneOf(Ability.class);
        if (sources.shown().isActive()) {
            abilities.add(Ability.STEP);
        }
        if (sources.shown().game().filter(game -> game.offers("set")).isPresent()) {
            abilities.add(Ability.SET);
        }
        mailbox.setAbilities(abilities);
    }

    /** The timeline's end and the comparison move on while the tick in view stands still. */
    private void publishNowAndThen() {
        List<Object> now = List.of(
                status(),
                timeline().last(),
                timeline().runs(),
                sources.comparison()
                        .map(comparison -> comparison.other.timeline().revision()));
        if (!now.equals(published) && System.nanoTime() - publishedNanos >= IDLE_POLL_NANOS) {
            published = now;
            publishedNanos = System.nanoTime();
            playback.markChanged();
        }
    }

    /** Carries out a command that concerns the sources, and tells whether nothing is left to do. */
    boolean execute(Command command) {
        if (command instanceof Command.Transport
                || command instanceof Command.Seek
                || command instanceof Command.RunTo
                || command instanceof Command.ShowRun) {
            hasMoved = true;
            boolean isDone = moveGames(command);
            isLive &= isDone;
            return isDone;
        } else if (command instanceof Command.Edit edit
                && sources.shown().slot().isPresent()) {
            edit(edit);
        } else if (command instanceof Command.Compare change) {
            compare(change);
        } else if (command instanceof Command.StartRecording start) {
            finishCopy();
            copy = Optional.of(new RecordingCopy(timeline(), start.file()));
        } else if (command instanceof Command.StopRecording) {
            finishCopy();
        } else {
            return false;
        }
        return true;
    }

    private boolean moveGames(Command command) {
        boolean isAtGame = sources.shown().isActive() && (isLive || isAtEnd());
        if (command == Command.Transport.GO_LIVE || (command == Command.Transport.PLAY && isAtGame)) {
            goLive();
            return true;
        } else if (command == Command.Transport.PAUSE && isLive) {
            sources.games().forEach(GameConnection::pause);
            playback.pause();
            // The ticks that a game ran before it heard of the pause still show.
            return sources.shown().state() == SourceStatus.State.PAUSED;
        } else if (command == Command.Transport.STEP
                && isAtGame
                && sources.shown().game().filter(game -> game.offers("step")).isPresent()) {
            sources.games().forEach(GameConnection::step);
            playback.enter(RunStatus.Mode.PAUSED);
            isLive = true;
            return true;
        }
        return false;
    }

    private void goLive() {
        processor.showRun(timeline().runs().last());
        if (!isLive) {
            jumpTo(timeline().last());
        }
        hasMoved = true;
        isLive = true;
        sources.games().forEach(GameConnection::resume);
        playback.enter(RunStatus.Mode.PLAYING);
    }

    /** Is told that playing or a step has found no next tick. */
    void reachedEnd() {
        if (playback.isPlaying() && isAtEnd() && sources.shown().state().isFollowed()) {
            goLive();
        } else {
            playback.pause();
        }
    }

    /** Keeps the view at the tick of a breakpoint. The games stop as soon as they hear of it. */
    void haltAtBreakpoint() {
        if (isLive) {
            isLive = false;
            sources.games().forEach(GameConnection::pause);
        }
    }

    private void edit(Command.Edit edit) {
        GameConnection game = sources.shown()
                .game()
                .filter(connected -> connected.offers("set"))
                .orElseThrow(() -> new IllegalStateException(sources.shown().name() + " takes no edits now"));
        if (!isLive && !isAtEnd()) {
            throw new IllegalStateException("The game is past this tick. Go to its last tick to change it");
        }
        editor.send(edit, timeline().view(), game);
    }

    private void compare(Command.Compare change) {
        if (change instanceof Command.CompareWith with) {
            sources.compareWith(new FollowedSource(with.file(), RecordedTimeline.open(with.file())));
        } else if (change instanceof Command.Tolerance tolerance) {
            sources.setTolerance(tolerance.metres());
        } else if (change instanceof Command.StopComparing) {
            sources.stopComparing();
        } else if (sources.comparison().isPresent()) {
            long tick = timeline().tick();
            finishCopy();
            sources.swap();
            timeline()
                    .jumpToward(Math.max(
                            timeline().first(), Math.min(tick, timeline().last())));
            showAnew();
        }
    }

    private void updateCopy() {
        try {
            copy.ifPresent(RecordingCopy::update);
        } catch (RecordingException e) {
            playback.tell(DebugEvent.Kind.ERROR, e.getMessage() + ". The recording keeps the ticks before");
            finishCopy();
        }
    }

    private void finishCopy() {
        try {
            copy.ifPresent(RecordingCopy::close);
        } catch (RecordingException e) {
            playback.tell(DebugEvent.Kind.ERROR, ErrorText.describe(e));
        }
        copy = Optional.empty();
    }

    @Override
    public void close() {
        try (sources) {
            finishCopy();
        }
    }
}
