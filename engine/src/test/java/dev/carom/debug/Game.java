package dev.carom.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.run.Analyses;
import dev.carom.ecs.World;
import dev.carom.physics.ColliderId;
import dev.carom.scene.LoadedScene;
import dev.carom.scene.Scene;
import dev.carom.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** A game with a debugger and a stand-in for its window, all on the test's thread. It starts paused at tick 0. */
public final class Game implements AutoCloseable {
    public final Simulation simulation = Simulation.create(1);
    public final World world = simulation.world();
    public final Debugger debugger;
    public final Target window;
    private final List<DebugEvent> events = new ArrayList<>();
    private Frame frame = Frame.empty();

    public Game(Scene scene) {
        this(scene, Debugger.DEFAULT_HISTORY_BYTES);
    }

    public Game(Scene scene, long budget) {
        LoadedScene.load(scene, world);
        debugger = Debugger.attach(simulation, budget);
        debugger.nameLayers(scene.layerNames());
        window = Targets.of(debugger);
        window.want(FrameRequest.EVERYTHING);
        send(Command.Transport.PAUSE);
    }

    public Frame send(Command command) {
        window.send(command);
        return pump();
    }

    public Frame pump() {
        debugger.pump(() -> {});
        window.takeFrame().ifPresent(taken -> frame = taken);
        window.drainEvents(events::add);
        return frame;
    }

    public Frame step(int ticks) {
        for (int tick = 1; tick < ticks; tick++) {
            window.send(Command.Transport.STEP);
        }
        return send(Command.Transport.STEP);
    }

    public Frame seek(long tick) {
        return send(new Command.Seek(tick));
    }

    /** Plays until the run pauses by itself, or for so many ticks. */
    public Frame play(int mostTicks) {
        send(Command.Transport.PLAY);
        for (int tick = 1; tick < mostTicks && frame.status().mode() == RunStatus.Mode.PLAYING; tick++) {
            pump();
        }
        return frame;
    }

    public <T> T ask(Function<Analyses, CompletableFuture<T>> question) {
        CompletableFuture<T> answer = question.apply(window.ask());
        pump();
        assertThat(answer).isDone();
        return answer.join();
    }

    public ColliderId id(String name) {
        return frame.names().find(name).orElseThrow();
    }

    public List<DebugEvent> events(DebugEvent.Kind kind) {
        return events.stream().filter(event -> event.kind() == kind).toList();
    }

    @Override
    public void close() {
        debugger.close();
        simulation.close();
    }
}
