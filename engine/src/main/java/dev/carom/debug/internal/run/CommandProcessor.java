package dev.carom.debug.internal.run;

import dev.carom.debug.internal.Ability;
import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.ErrorText;
import dev.carom.debug.internal.analysis.ConditionMatcher;
import dev.carom.debug.internal.analysis.Finding;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.history.Timeline;
import dev.carom.debug.internal.listen.GameListener;
import dev.carom.debug.internal.recording.RecordingException;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.ecs.World;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Carries out commands and questions on the world's thread, and knows whether the run is edited, playing or paused. */
public final class CommandProcessor implements AutoCloseable {
    private static final double MIN_SPEED = 1.0 / 64;
    private static final double MAX_SPEED = 64;

    final TimelineHolder source;
    final HistoryAnalyses analyses;
    final RangeExport ranges;
    final Breakpoints breakpoints = new Breakpoints();
    final PlaybackState playback;
    private final CodeBreakpoints ofCode;

    private final Mailbox mailbox;
    private final Publisher publisher;
    private final TimelineScanner scanner;
    private final Seeker seeker;
    private Scene document = Scene.EMPTY;
    private long newTicks;

    private CommandProcessor(Mailbox mailbox, RunRecorder recorder, long budget, CodeBreakpoints ofCode) {
        this.ofCode = ofCode;
        this.mailbox = mailbox;
        source = new TimelineHolder(mailbox.events, recorder, budget, this::rewrite);
        playback = new PlaybackState(mailbox, source);
        publisher = new Publisher(mailbox);
        scanner = new TimelineScanner(mailbox, playback::showProgress, this::pass);
        seeker = new Seeker(mailbox, source, playback, publisher, scanner);
        analyses = new HistoryAnalyses(scanner);
        ranges = new RangeExport(source, scanner, mailbox.events);
    }

    public static CommandProcessor ofScene(Mailbox mailbox, Scene scene, long budget) {
        CommandProcessor processor =
                new CommandProcessor(mailbox, new RunRecorder(mailbox.events), budget, new CodeBreakpoints());
        try {
            processor.stop(scene);
        } catch (SceneException e) {
            processor.stop(Scene.EMPTY);
            processor.document = scene;
            processor.playback.halt(e);
        }
        return processor;
    }

    /** Makes a processor that shows a recording, or a game in another process once that has sent a tick. */
    static CommandProcessor ofSource(Mailbox mailbox, FollowedSource first, Optional<GameListener> listener) {
        CommandProcessor processor =
                new CommandProcessor(mailbox, new RunRecorder(mailbox.events), 0, new CodeBreakpoints());
        processor.source.show(first.timeline());
        processor.source.follow(new Follower(processor, mailbox, first, listener));
        processor.logTick();
        return processor;
    }

    /** Logs the events of the tick in view, unless they are in the log already. */
    void logTick() {
        publisher.log(timeline().view());
    }

    /** Makes a processor that plays the run which a game attaches to its holder. */
    static CommandProcessor ofGame(
            Mailbox mailbox,
            RunRecorder recorder,
            long budget,
            CodeBreakpoints ofCode,
            Consumer<TimelineHolder> attach) {
        CommandProcessor processor = new CommandProcessor(mailbox, recorder, budget, ofCode);
        attach.accept(processor.source);
        processor.startRun();
        processor.playback.enter(RunStatus.Mode.PLAYING);
        return processor;
    }

    Timeline timeline() {
        return source.timeline();
    }

    /** Counts the ticks that ran for the first time. */
    long newTicks() {
        return newTicks;
    }

    private void startRun() {
        source.recorder.writePresent(source.live().timeline);
        logTick();
    }

    /** Invalidates the events, trails and plots after a tick, or all of them at -1. */
    void rewrite(long tick) {
        if (tick < 0) {
            breakpoints.jumped();
        }
        playback.markHistoryChanged();
        publisher.rewrite(tick);
        analyses.dropAfter(tick);
    }

    /**
     * Carries out what is waiting. What comes in meanwhile waits for the next call, so that a run is never starved. In a
     * game it stops after a new tick, which the game must see before the world moves again.
     */
    void serve() {
        long before = newTicks;
        for (int left = mailbox.waitingCount();
                left > 0 && (newTicks == before || mailbox.can(Ability.DOCUMENT));
                left--) {
            Mailbox.Message message = mailbox.next();
            if (message != null && !message.isSeek()) {
                seeker.catchUp();
            }
            if (message instanceof Mailbox.QueuedCommand order) {
                execute(order);
            } else if (message instanceof Mailbox.Question<?> question) {
                answer(question);
            }
        }
    }

    private void execute(Mailbox.QueuedCommand order) {
        Command next = mailbox.peekCommand();
        boolean isOutdated = (order.command() instanceof Command.Seek && next instanceof Command.Seek)
                || (order.command() instanceof Command.Follow && next instanceof Command.Follow);
        try {
            if (!isOutdated) {
                execute(order.command());
            }
        } catch (IllegalArgumentException | IllegalStateException | SceneException | RecordingException e) {
            playback.tell(DebugEvent.Kind.ERROR, ErrorText.describe(e));
        } catch (RuntimeException e) {
            playback.halt(e);
        }
        playback.applied(order);
    }

    private <T> void answer(Mailbox.Question<T> question) {
        try {
            if (!question.answer().isDone()) {
                analyses.setCancelled(question.answer()::isDone);
                ranges.setCancelled(question.answer()::isDone);
                question.answer().complete(question.work().apply(this));
            }
        } catch (RuntimeException | Error e) {
            question.answer().completeExceptionally(e);
        }
    }

    private void execute(Command command) {
        if (source.follower().filter(follower -> follower.execute(command)).isPresent()) {
            return;
        }
        if (command instanceof Command.Transport move) {
            move(move);
        } else if (command instanceof Command.Edit edit) {
            edit(edit);
        } else if (command instanceof Command.Seek seek) {
            seek(seek.tick());
        } else if (command instanceof Command.RunTo goal) {
            runTo(goal.tick());
        } else if (command instanceof Command.ShowRun show) {
            showRun(show.number());
        } else if (command instanceof Command.Speed speed) {
            playback.setSpeed(speed.factor() > MIN_SPEED ? Math.min(speed.factor(), MAX_SPEED) : MIN_SPEED);
        } else if (command instanceof Command.SetBreakpoints set) {
            breakpoints.set(set.conditions(), timeline());
        } else if (command instanceof Command.StartRecording start) {
            LiveRun running = source.live();
            source.recorder.open(start.file(), start.isLight());
            if (!playback.isEditing()) {
                source.recorder.writeHistory(
                        running, scanner, running.timeline.first(), running.timeline.last(), () -> false);
            }
        } else if (command instanceof Command.StopRecording) {
            source.recorder.finish();
        } else if (command instanceof Command.Compare) {
            throw new IllegalStateException("Only a recording or a game in another process can be compared");
        } else if (mailbox.can(Ability.DOCUMENT)) {
            // A game decides on its own sound, and a recording has none.
            source.audio.execute(command, source.live().world());
        }
    }

    private void move(Command.Transport move) {
        switch (move) {
            case PLAY, GO_LIVE -> {
                if (timeline().isFinished() && timeline().tick() == timeline().last()) {
                    seek(timeline().first());
                }
                run(RunStatus.Mode.PLAYING);
            }
            case PAUSE -> playback.pause();
            case STEP -> {
                run(RunStatus.Mode.PAUSED);
                tick();
            }
            case STEP_BACK -> seek(seeker.tickInView() - 1);
            case STOP -> stop(document);
            case CLEAR_GHOSTS -> source.ifLive().ifPresent(LiveRun::clearGhosts);
        }
    }

    /** Plays or pauses. From edit mode, that starts a run. */
    private void run(RunStatus.Mode mode) {
        if (playback.isEditing()) {
            source.load(document, true);
            startRun();
        }
        playback.enter(mode);
    }

    private void stop(Scene scene) {
        if (!mailbox.can(Ability.DOCUMENT)) {
            throw new IllegalStateException("Only a scene has a document to go back to");
        }
        source.recorder.finish();
        source.load(scene, false);
        document = scene;
        playback.enter(RunStatus.Mode.EDITING);
    }

    private void seek(long wanted) {
        if (playback.isEditing()) {
            return;
        }
        playback.enter(RunStatus.Mode.PAUSED);
        breakpoints.jumped();
        try {
            seeker.seek(wanted);
            if (timeline().isFinished()) {

                logTick();
            }
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            playback.halt(e);
        }
    }

    private void runTo(long wanted) {
        if (playback.isEditing() && wanted > 0) {
            run(RunStatus.Mode.PAUSED);
        }
        seek(wanted);
        seeker.catchUp();
        if (mailbox.can(Ability.DOCUMENT)
                && timeline().tick() == timeline().last()
                && wanted > timeline().last()) {
            try {
                source.live().beforeTick();
                scanner.seek(timeline(), timeline().tick(), wanted, publisher::log);
            } catch (RuntimeException | AssertionError | StackOverflowError e) {
                playback.halt(e);
            }
        } else if (wanted < timeline().first() || wanted > timeline().last()) {
            playback.tell(
                    DebugEvent.Kind.NOTICE,
                    "There is no tick " + wanted + ". The history holds ticks "
                            + timeline().first() + " to " + timeline().last());
        }
    }

    void showRun(int number) {
        if (!timeline().runs().has(number)) {
            throw new IllegalArgumentException("There is no run " + number);
        }
        if (number != timeline().runs().shown()) {
            playback.enter(RunStatus.Mode.PAUSED);
            source.ifLive().ifPresent(LiveRun::clearGhosts);
            timeline().showRun(number);
            rewrite(-1);
            logTick();
        }
    }

    /** Logs the events of every tick that has not been seen yet, and returns the last tick. */
    long logAll() {
        scanner.scan(timeline(), timeline().first(), timeline().last(), () -> false, view -> {
            publisher.log(view);
            return true;
        });
        return timeline().last();
    }

    private void edit(Command.Edit edit) {
        playback.markEdited();
        if (edit instanceof Command.Follow && !mailbox.can(Ability.DOCUMENT)) {
            throw new IllegalStateException("Only a scene has a document to follow");
        }
        if (playback.isEditing() && edit instanceof Command.Follow follow) {
            document = follow.scene();
            source.live().follow(document);
            source.live().timeline.forgetEdits();
            return;
        }
        if (playback.isEditing()) {
            if (!(edit instanceof Command.Spawn)) {
                throw new IllegalStateException(
                        "That can be changed only while playing, since it is not in the document");
            }
            run(RunStatus.Mode.PLAYING);
        }
        breakpoints.ready(timeline());
        source.live().edit(edit);
    }

    <T> T write(String label, Function<World, T> writer) {
        if (playback.isEditing()) {
            run(RunStatus.Mode.PAUSED);
        }
        playback.markEdited();
        breakpoints.ready(timeline());
        T result = source.live().timeline.edit(writer);
        source.live().log(label);
        return result;
    }

    /** Goes on by one tick, and pauses at a breakpoint, an exception or the end of a recording. */
    void tick() {
        try {
            advance();
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            if (!mailbox.isViewed()) {
                throw e;
            }
            playback.halt(e);
        }
    }

    /** As {@link #tick}, but throws what a system throws. */
    void advance() {
        playback.markChanged();
        ConditionMatcher matcher = breakpoints.ready(timeline());
        boolean isNew = timeline().tick() == timeline().last();
        source.ifLive().ifPresent(LiveRun::beforeTick);
        ofCode.beforeTick();
        if (!timeline().advance()) {
            source.follower().ifPresentOrElse(Follower::reachedEnd, playback::pause);
            return;
        }
        newTicks += isNew ? 1 : 0;
        TickView view = timeline().view();
        pass(view);
        publisher.log(view);
        matcher.match(view).ifPresent(this::stopAt);
        source.ifLive().ifPresent(LiveRun::compareWithOldFuture);
        if (isNew) {
            ofCode.afterNewTick(view).ifPresent(this::stopForGame);
        }
    }

    private void pass(TickView view) {
        publisher.pass(view);
        analyses.pass(view);
    }

    /** Pauses for the game's own code. Without a window nobody could resume, so it then does nothing. */
    void stopForGame(String reason) {
        stopForGame(new Finding(timeline().tick(), List.of(), List.of(), reason));
    }

    void stopForGame(Finding finding) {
        if (mailbox.isViewed()) {
            stopAt(finding);
            playback.markChanged();
        }
    }

    private void stopAt(Finding finding) {
        source.follower().ifPresent(Follower::haltAtBreakpoint);
        playback.pause("Breakpoint in tick " + finding.tick() + ": " + finding.text());
        mailbox.events.add(new DebugEvent(
                finding.tick(), DebugEvent.Kind.BREAKPOINT, finding.subjects(), finding.names(), finding.text()));
    }

    /** Captures a frame, if something changed and a window is open. */
    void publish() {
        if (publisher.hasNewRequest()) {
            playback.markChanged();
        }
        if (!playback.takeFrameDue()) {
            return;
        }
        try {
            seeker.publish();
            if (!playback.isPlaying()) {
                mailbox.announceStillFrame();
            }
        } catch (RuntimeException e) {
            playback.halt(e);
            playback.showStatus();
        }
    }

    @Override
    public void close() {
        analyses.close();
        source.close();
    }
}
