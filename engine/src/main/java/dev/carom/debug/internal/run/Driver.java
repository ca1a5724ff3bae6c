package dev.carom.debug.internal.run;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Status;
import dev.carom.debug.internal.history.LiveTimeline;
import dev.carom.debug.internal.history.Timeline;
import dev.carom.debug.internal.inquiry.Condition;
import dev.carom.debug.internal.inquiry.Finding;
import dev.carom.debug.internal.inquiry.Watcher;
import dev.carom.debug.internal.moment.Moment;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.debug.internal.recording.RecordingException;
import dev.carom.ecs.World;
import dev.carom.scene.LoadedScene;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneException;
import dev.carom.simulation.Simulation;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Carries out commands and questions on the world's thread, and knows whether the run is edited, playing or paused. */
public final class Driver implements AutoCloseable {
    private static final double MIN_SPEED = 1.0 / 64;
    private static final double MAX_SPEED = 64;

    private final Mailbox mailbox;
    private final Target.Kind kind;
    private final Tape tape;
    private final long budget;
    private final Publisher publisher;
    private final Walker walker;
    private final Speakers speakers;
    private final Studies studies;
    private @Nullable Timeline timeline;
    private @Nullable LiveRun live;
    private Scene document = Scene.EMPTY;
    private List<Condition> breakpoints = List.of();
    private @Nullable Watcher watcher;

    private Status.Mode mode = Status.Mode.PAUSED;
    private Status shown = Status.INITIAL;
    private double speed = 1;
    private int run;
    private long lastCommand;
    private long newTicks;
    private String notice = "";
    private boolean failed;
    private boolean changed = true;

    private Driver(Mailbox mailbox, Target.Kind kind, Tape tape, long budget) {
        this.mailbox = mailbox;
        this.kind = kind;
        this.tape = tape;
        this.budget = budget;
        publisher = new Publisher(mailbox);
        walker = new Walker(mailbox, this::showProgress, this::pass);
        studies = new Studies(walker);
        speakers = new Speakers(text -> mailbox.events.add(DebugEvent.of(0, DebugEvent.Kind.NOTICE, text)));
    }

    public static Driver ofScene(Mailbox mailbox, Scene scene, long budget) {
        Driver driver = new Driver(mailbox, Target.Kind.SCENE, new Tape(mailbox.events), budget);
        try {
            driver.load(scene, Status.Mode.EDITING);
        } catch (SceneException e) {
            driver.load(Scene.EMPTY, Status.Mode.EDITING);
            driver.halt(e);
        }
        driver.document = scene;
        return driver;
    }

    public static Driver ofRecording(Mailbox mailbox, RecordedTimeline recording) {
        Driver driver = new Driver(mailbox, Target.Kind.RECORDING, new Tape(mailbox.events), 0);
        driver.timeline = recording;
        recording.flaw().ifPresent(flaw -> {
            driver.notice = flaw;
            driver.tell(DebugEvent.Kind.NOTICE, flaw);
        });
        driver.publisher.log(recording.moment());
        return driver;
    }

    static Driver ofGame(
            Mailbox mailbox, Tape tape, Simulation simulation, long budget, Map<Integer, String> layerNames) {
        Driver driver = new Driver(mailbox, Target.Kind.GAME, tape, budget);
        driver.begin(simulation, LoadedScene.NOTHING, Status.Mode.PLAYING);
        driver.nameLayers(layerNames);
        driver.recordFromNow();
        return driver;
    }

    Timeline timeline() {
        return Objects.requireNonNull(timeline);
    }

    Studies studies() {
        return studies;
    }

    private LiveRun live() {
        if (live == null) {
            throw new IllegalStateException("A recording cannot be changed");
        }
        return live;
    }

    boolean isPlaying() {
        return mode == Status.Mode.PLAYING;
    }

    double speed() {
        return speed;
    }

    /** Counts the ticks that ran for the first time. */
    long newTicks() {
        return newTicks;
    }

    long tickNanos() {
        return (long) (1e9 / (Math.max(1e-3, timeline().config().tickRate()) * speed));
    }

    /** Builds a fresh world, as the command line does. If the scene is refused, the old world stays. */
    private void load(Scene scene, Status.Mode next) {
        Simulation simulation = Simulation.create();
        LoadedScene loaded;
        try {
            loaded = LoadedScene.load(scene, simulation.world());
        } catch (RuntimeException | OutOfMemoryError e) {
            simulation.close();
            throw e;
        }
        if (live != null) {
            live.close();
        }
        begin(simulation, loaded, next);
        if (next != Status.Mode.EDITING) {
            recordFromNow();
        }
    }

    private void begin(Simulation simulation, LoadedScene loaded, Status.Mode next) {
        // The old history goes before the new one is made: both may not fit the heap.
        live = null;
        timeline = null;
        live = new LiveRun(
                simulation, loaded, next == Status.Mode.EDITING ? 0 : budget, mailbox.events, tape, this::rewrite);
        timeline = live.timeline;
        mode = next;
        speakers.connect(simulation.world());
        rewrite(-1);
        if (next != Status.Mode.EDITING) {
            publisher.log(timeline.moment());
        }
    }

    private void rewrite(long tick) {
        run++;
        watcher = null;
        publisher.rewrite(tick);
        studies.dropAfter(tick);
    }

    /** Carries out what is waiting. What comes in meanwhile waits for the next call, so that a run is never starved. */
    void serve() {
        for (int left = mailbox.waitingCount(); left > 0; left--) {
            Mailbox.Letter letter = mailbox.next();
            if (letter instanceof Mailbox.Order order) {
                obey(order);
            } else if (letter instanceof Mailbox.Question<?> question) {
                answer(question);
            }
        }
    }

    private void obey(Mailbox.Order order) {
        Command next = mailbox.peekCommand();
        boolean isOutdated = (order.command() instanceof Command.Seek && next instanceof Command.Seek)
                || (order.command() instanceof Command.Follow && next instanceof Command.Follow);
        try {
            if (!isOutdated) {
                obey(order.command());
            }
        } catch (IllegalArgumentException | IllegalStateException | SceneException | RecordingException e) {
            tell(DebugEvent.Kind.ERROR, describe(e));
        } catch (RuntimeException e) {
            halt(e);
        }
        lastCommand = order.number();
        changed |= !(order.command() instanceof Command.Listen);
    }

    private <T> void answer(Mailbox.Question<T> question) {
        try {
            if (!question.answer().isDone()) {
                studies.setCancelled(question.answer()::isDone);
                question.answer().complete(question.work().apply(this));
            }
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            question.answer().completeExceptionally(e);
        }
    }

    private void obey(Command command) {
        if (command instanceof Command.Transport transport) {
            transport(transport);
        } else if (command instanceof Command.Edit edit) {
            edit(edit);
        } else if (command instanceof Command.Seek seek) {
            seek(seek.tick());
        } else if (command instanceof Command.Open open) {
            stop(open.scene());
        } else if (command instanceof Command.Speed next) {
            speed = next.factor() > MIN_SPEED ? Math.min(next.factor(), MAX_SPEED) : MIN_SPEED;
        } else if (command instanceof Command.SetBreakpoints set) {
            new Watcher(set.conditions()).look(timeline().moment());
            breakpoints = set.conditions();
            watcher = null;
        } else if (command instanceof Command.StartRecording start) {
            recordHistory(start.file());
        } else if (command instanceof Command.StopRecording) {
            tape.finish();
        } else if (kind == Target.Kind.SCENE) {
            // A game decides on its own sound, and a recording has none.
            if (command instanceof Command.Mute mute) {
                speakers.setMuted(mute.muted());
            } else if (command instanceof Command.Listen listen) {
                speakers.setEar(listen.ear());
            }
            speakers.connect(live().world());
        }
    }

    private void transport(Command.Transport transport) {
        switch (transport) {
            case PLAY -> {
                if (kind == Target.Kind.RECORDING
                        && timeline().tick() == timeline().last()) {
                    seek(timeline().first());
                }
                enter(Status.Mode.PLAYING);
            }
            case PAUSE -> mode = isPlaying() ? Status.Mode.PAUSED : mode;
            case STEP -> {
                enter(Status.Mode.PAUSED);
                tick();
            }
            case STEP_BACK -> seek(timeline().tick() - 1);
            case STOP -> stop(document);
            case CLEAR_GHOSTS -> Optional.ofNullable(live).ifPresent(LiveRun::clearGhosts);
        }
    }

    private void enter(Status.Mode next) {
        if (mode == Status.Mode.EDITING && next != Status.Mode.EDITING) {
            load(document, next);
        }
        mode = next;
        notice = "";
        failed = false;
    }

    private void stop(Scene scene) {
        if (kind != Target.Kind.SCENE) {
            throw new IllegalStateException("Only a scene has a document to go back to");
        }
        tape.finish();
        load(scene, Status.Mode.EDITING);
        document = scene;
        enter(Status.Mode.EDITING);
    }

    private void seek(long wanted) {
        if (mode == Status.Mode.EDITING) {
            return;
        }
        enter(Status.Mode.PAUSED);
        long target = Math.max(timeline().first(), Math.min(wanted, timeline().last()));
        watcher = null;
        try {
            walker.seek(timeline(), target);
            if (kind == Target.Kind.RECORDING) {
                // A recording is entered anywhere, so its log holds the ticks that were seen on the way here.
                publisher.takeBackLog(timeline().tick() - 1);
                publisher.log(timeline().moment());
            }
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            halt(e);
        }
    }

    private void edit(Command.Edit edit) {
        if (edit instanceof Command.Follow && kind == Target.Kind.GAME) {
            throw new IllegalStateException("A game has no document to follow");
        }
        if (mode == Status.Mode.EDITING && edit instanceof Command.Follow follow) {
            document = follow.scene();
            live().follow(document);
            live().timeline.forgetEdits();
            return;
        }
        if (mode == Status.Mode.EDITING) {
            if (!(edit instanceof Command.Spawn)) {
                throw new IllegalStateException(
                        "That can be changed only while playing, since it is not in the document");
            }
            enter(Status.Mode.PLAYING);
        }
        live().edit(edit);
    }

    <T> T write(String label, Function<World, T> writer) {
        if (mode == Status.Mode.EDITING) {
            enter(Status.Mode.PAUSED);
        }
        changed = true;
        T result = live().timeline.edit(writer);
        live().log(label);
        return result;
    }

    /** Goes on by one tick, and pauses at a breakpoint, an exception or the end of a recording. */
    void tick() {
        changed = true;
        try {
            Watcher watching = watcher();
            long last = timeline().last();
            Optional.ofNullable(live).ifPresent(LiveRun::beforeTick);
            if (!timeline().advance()) {
                mode = Status.Mode.PAUSED;
                return;
            }
            newTicks += timeline().last() > last ? 1 : 0;
            Moment moment = timeline().moment();
            pass(moment);
            publisher.log(moment);
            watching.look(moment).ifPresent(this::stopAt);
            Optional.ofNullable(live).ifPresent(LiveRun::compareWithOldFuture);
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            if (kind == Target.Kind.GAME && !mailbox.isViewed()) {
                throw e;
            }
            halt(e);
        }
    }

    private Watcher watcher() {
        if (watcher == null) {
            watcher = new Watcher(breakpoints);
            if (!breakpoints.isEmpty()) {
                watcher.look(timeline().moment());
            }
        }
        return watcher;
    }

    private void pass(Moment moment) {
        publisher.pass(moment);
        studies.pass(moment);
    }

    private void stopAt(Finding finding) {
        mode = Status.Mode.PAUSED;
        notice = "Breakpoint in tick " + finding.tick() + ": " + finding.text();
        mailbox.events.add(new DebugEvent(
                finding.tick(), DebugEvent.Kind.BREAKPOINT, finding.subjects(), finding.names(), finding.text()));
    }

    private void halt(Throwable failure) {
        mode = isPlaying() ? Status.Mode.PAUSED : mode;
        notice = describe(failure);
        failed = true;
        tell(DebugEvent.Kind.ERROR, notice);
    }

    static String describe(Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            return "Java is out of memory: give it a larger heap with -Xmx";
        }
        return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    }

    private void tell(DebugEvent.Kind type, String text) {
        mailbox.events.add(DebugEvent.of(timeline().tick(), type, text));
    }

    /** Writes the tick in view, unless edits have changed it since it ran. Then the recording starts with the next. */
    void recordFromNow() {
        LiveTimeline running = live().timeline;
        if (running.tick() == running.last() && !running.hasEdits()) {
            tape.write(running, List.of());
        }
    }

    private void recordHistory(Path file) {
        LiveTimeline running = live().timeline;
        tape.open(file);
        if (mode == Status.Mode.EDITING) {
            return;
        }
        try {
            walker.excursion(running, () -> {
                walker.visit(running, running.first(), running.last(), () -> !tape.isOpen(), moment -> {
                    tape.write(running, running.writesBefore());
                    return true;
                });
                return true;
            });
        } catch (CancellationException e) {
            tape.finish();
            tell(DebugEvent.Kind.NOTICE, "The recording was broken off. " + file + " holds the ticks written so far");
        }
    }

    void nameLayers(Map<Integer, String> names) {
        live().timeline.setLayerNames(names);
        changed = true;
    }

    /** Takes note of what a game did since its last pump. */
    void takeOverFromGame() {
        LiveTimeline running = live().timeline;
        if (!running.takeOver()) {
            live().clearGhosts();
            running.restart();
            rewrite(-1);
            tell(
                    DebugEvent.Kind.NOTICE,
                    "The game stepped or restored the simulation itself, so history starts again here."
                            + " Call debugger.pump() in place of simulation.step()");
        }
        changed |= running.isStale();
    }

    /** Gives a game back its present, with nothing left that could pause it. */
    boolean detachWindow() {
        breakpoints = List.of();
        watcher = null;
        speed = 1;
        live().letGo();
        live().clearGhosts();
        timeline().goTo(timeline().last());
        enter(Status.Mode.PLAYING);
        changed = true;
        return true;
    }

    /** Captures a frame if there is news. While playing it waits until the last was taken, and edits have had their tick. */
    void publish() {
        changed |= publisher.hasNewInterest();
        boolean waits = isPlaying()
                && shown.mode() == mode
                && (mailbox.frames.isWaiting() || (live != null && live.timeline.isStale()));
        if (!changed || waits || !mailbox.isViewed() || mailbox.isClosed()) {
            return;
        }
        changed = false;
        try {
            publisher.publish(timeline(), live == null ? Optional.empty() : live.whatIf(), this::status);
        } catch (RuntimeException e) {
            halt(e);
            mailbox.frames.publish(status());
        }
    }

    private Status status() {
        shown = new Status(
                mode,
                timeline().tick(),
                timeline().first(),
                timeline().last(),
                run,
                speed,
                lastCommand,
                0,
                notice,
                failed,
                live == null ? 0 : live.byteSize(),
                tape.fileName());
        return shown;
    }

    private void showProgress(double progress) {
        changed = true;
        shown = new Status(
                Status.Mode.SEEKING,
                shown.tick(),
                timeline().first(),
                timeline().last(),
                run,
                speed,
                lastCommand,
                progress,
                "",
                false,
                shown.historyBytes(),
                tape.fileName());
        mailbox.frames.publish(shown);
    }

    @Override
    public void close() {
        tape.finish();
        speakers.close();
        studies.close();
        if (live != null) {
            live.close();
        } else if (timeline != null) {
            timeline.close();
        }
    }
}
