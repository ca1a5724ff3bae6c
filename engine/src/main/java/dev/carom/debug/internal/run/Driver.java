package dev.carom.debug.internal.run;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Failures;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Status;
import dev.carom.debug.internal.history.Timeline;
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
import java.util.Map;
import java.util.function.Function;

/** Carries out commands and questions on the world's thread, and knows whether the run is edited, playing or paused. */
public final class Driver implements AutoCloseable {
    private static final double MIN_SPEED = 1.0 / 64;
    private static final double MAX_SPEED = 64;

    final Source source;
    final Studies studies;
    final Breakpoints breakpoints = new Breakpoints();
    final Transport transport;

    private final Mailbox mailbox;
    private final Publisher publisher;
    private final Walker walker;
    private Scene document = Scene.EMPTY;
    private long newTicks;

    private Driver(Mailbox mailbox, Target.Kind kind, Tape tape, long budget) {
        this.mailbox = mailbox;
        source = new Source(kind, mailbox.events, tape, budget, this::rewrite);
        transport = new Transport(mailbox, source);
        publisher = new Publisher(mailbox);
        walker = new Walker(mailbox, transport::showProgress, this::pass);
        studies = new Studies(walker);
    }

    public static Driver ofScene(Mailbox mailbox, Scene scene, long budget) {
        Driver driver = new Driver(mailbox, Target.Kind.SCENE, new Tape(mailbox.events), budget);
        try {
            driver.stop(scene);
        } catch (SceneException e) {
            driver.stop(Scene.EMPTY);
            driver.document = scene;
            driver.transport.halt(e);
        }
        return driver;
    }

    public static Driver ofRecording(Mailbox mailbox, RecordedTimeline recording) {
        Driver driver = new Driver(mailbox, Target.Kind.RECORDING, new Tape(mailbox.events), 0);
        driver.source.show(recording);
        recording.flaw().ifPresent(flaw -> {
            driver.transport.pause(flaw);
            driver.transport.tell(DebugEvent.Kind.NOTICE, flaw);
        });
        driver.publisher.log(recording.moment());
        return driver;
    }

    static Driver ofGame(
            Mailbox mailbox, Tape tape, Simulation simulation, long budget, Map<Integer, String> layerNames) {
        Driver driver = new Driver(mailbox, Target.Kind.GAME, tape, budget);
        driver.source.attach(simulation, LoadedScene.NOTHING, true);
        driver.source.live().timeline.setLayerNames(layerNames);
        driver.startRun();
        driver.transport.enter(Status.Mode.PLAYING);
        return driver;
    }

    Timeline timeline() {
        return source.timeline();
    }

    /** Counts the ticks that ran for the first time. */
    long newTicks() {
        return newTicks;
    }

    private void startRun() {
        source.tape.writePresent(source.live().timeline);
        publisher.log(timeline().moment());
    }

    /** Takes back all that was told of the ticks after one, or at -1 of the whole run. */
    void rewrite(long tick) {
        if (tick < 0) {
            breakpoints.jumped();
        }
        transport.nextRun();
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
            transport.tell(DebugEvent.Kind.ERROR, Failures.describe(e));
        } catch (RuntimeException e) {
            transport.halt(e);
        }
        transport.applied(order);
    }

    private <T> void answer(Mailbox.Question<T> question) {
        try {
            if (!question.answer().isDone()) {
                studies.setCancelled(question.answer()::isDone);
                question.answer().complete(question.work().apply(this));
            }
        } catch (RuntimeException | Error e) {
            question.answer().completeExceptionally(e);
        }
    }

    private void obey(Command command) {
        if (command instanceof Command.Transport move) {
            move(move);
        } else if (command instanceof Command.Edit edit) {
            edit(edit);
        } else if (command instanceof Command.Seek seek) {
            seek(seek.tick());
        } else if (command instanceof Command.Speed speed) {
            transport.setSpeed(speed.factor() > MIN_SPEED ? Math.min(speed.factor(), MAX_SPEED) : MIN_SPEED);
        } else if (command instanceof Command.SetBreakpoints set) {
            breakpoints.set(set.conditions(), timeline());
        } else if (command instanceof Command.StartRecording start) {
            LiveRun running = source.live();
            source.tape.open(start.file());
            if (!transport.isEditing()) {
                source.tape.writeHistory(running, walker);
            }
        } else if (command instanceof Command.StopRecording) {
            source.tape.finish();
        } else if (source.kind == Target.Kind.SCENE) {
            // A game decides on its own sound, and a recording has none.
            source.speakers.obey(command, source.live().world());
        }
    }

    private void move(Command.Transport move) {
        switch (move) {
            case PLAY -> {
                if (source.kind == Target.Kind.RECORDING
                        && timeline().tick() == timeline().last()) {
                    seek(timeline().first());
                }
                run(Status.Mode.PLAYING);
            }
            case PAUSE -> transport.pause();
            case STEP -> {
                run(Status.Mode.PAUSED);
                tick();
            }
            case STEP_BACK -> seek(timeline().tick() - 1);
            case STOP -> stop(document);
            case CLEAR_GHOSTS -> source.ifLive().ifPresent(LiveRun::clearGhosts);
        }
    }

    /** Plays or pauses. From edit mode, that starts a run. */
    private void run(Status.Mode mode) {
        if (transport.isEditing()) {
            source.load(document, true);
            startRun();
        }
        transport.enter(mode);
    }

    private void stop(Scene scene) {
        if (source.kind != Target.Kind.SCENE) {
            throw new IllegalStateException("Only a scene has a document to go back to");
        }
        source.tape.finish();
        source.load(scene, false);
        document = scene;
        transport.enter(Status.Mode.EDITING);
    }

    private void seek(long wanted) {
        if (transport.isEditing()) {
            return;
        }
        transport.enter(Status.Mode.PAUSED);
        breakpoints.jumped();
        try {
            walker.seek(
                    timeline(),
                    Math.max(timeline().first(), Math.min(wanted, timeline().last())));
            if (source.kind == Target.Kind.RECORDING) {

                publisher.log(timeline().moment());
            }
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            transport.halt(e);
        }
    }

    /** Logs the events of every tick that has not been seen yet, and returns the last tick. */
    long logAll() {
        walker.scan(timeline(), timeline().first(), timeline().last(), () -> false, moment -> {
            publisher.log(moment);
            return true;
        });
        return timeline().last();
    }

    private void edit(Command.Edit edit) {
        transport.markEdited();
        if (edit instanceof Command.Follow && source.kind == Target.Kind.GAME) {
            throw new IllegalStateException("A game has no document to follow");
        }
        if (transport.isEditing() && edit instanceof Command.Follow follow) {
            document = follow.scene();
            source.live().follow(document);
            source.live().timeline.forgetEdits();
            return;
        }
        if (transport.isEditing()) {
            if (!(edit instanceof Command.Spawn)) {
                throw new IllegalStateException(
                        "That can be changed only while playing, since it is not in the document");
            }
            run(Status.Mode.PLAYING);
        }
        breakpoints.ready(timeline());
        source.live().edit(edit);
    }

    <T> T write(String label, Function<World, T> writer) {
        if (transport.isEditing()) {
            run(Status.Mode.PAUSED);
        }
        transport.markEdited();
        breakpoints.ready(timeline());
        T result = source.live().timeline.edit(writer);
        source.live().log(label);
        return result;
    }

    /** Goes on by one tick, and pauses at a breakpoint, an exception or the end of a recording. */
    void tick() {
        transport.markChanged();
        try {
            Watcher watcher = breakpoints.ready(timeline());
            long last = timeline().last();
            source.ifLive().ifPresent(LiveRun::beforeTick);
            if (!timeline().advance()) {
                transport.pause();
                return;
            }
            newTicks += timeline().last() > last ? 1 : 0;
            Moment moment = timeline().moment();
            pass(moment);
            publisher.log(moment);
            watcher.look(moment).ifPresent(this::stopAt);
            source.ifLive().ifPresent(LiveRun::compareWithOldFuture);
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            if (source.kind == Target.Kind.GAME && !mailbox.isViewed()) {
                throw e;
            }
            transport.halt(e);
        }
    }

    private void pass(Moment moment) {
        publisher.pass(moment);
        studies.pass(moment);
    }

    private void stopAt(Finding finding) {
        transport.pause("Breakpoint in tick " + finding.tick() + ": " + finding.text());
        mailbox.events.add(new DebugEvent(
                finding.tick(), DebugEvent.Kind.BREAKPOINT, finding.subjects(), finding.names(), finding.text()));
    }

    /** Captures a frame, if there is news and somebody looks. */
    void publish() {
        if (publisher.hasNewInterest()) {
            transport.markChanged();
        }
        if (!transport.takeNews()) {
            return;
        }
        try {
            publisher.publish(timeline(), source.ifLive().flatMap(LiveRun::whatIf), transport::status);
        } catch (RuntimeException e) {
            transport.halt(e);
            transport.showStatus();
        }
    }

    @Override
    public void close() {
        studies.close();
        source.close();
    }
}
