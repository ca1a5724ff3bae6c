package dev.carom.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.Debugger;
import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.recording.Recording;
import dev.carom.fixture.Fx;
import dev.carom.physics.ColliderId;
import dev.carom.simulation.Simulation;
import dev.carom.views.DebuggerWindow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;

class BallPitTest {
    @TempDir
    Path folder;

    private final String home = System.getProperty("user.home");

    /** The window remembers its layout in the user's folder, which a test must leave alone. */
    @BeforeEach
    void moveHome() {
        System.setProperty("user.home", folder.toString());
    }

    @AfterEach
    void restoreHome() {
        System.setProperty("user.home", home);
    }

    @Test
    void theWindowPausesAndRewindsTheGameAndClosingItOnlyDetaches() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        Platform.setImplicitExit(false);
        FxRobot robot = new FxRobot();
        try (Simulation simulation = BallPit.create();
                Debugger debugger = Debugger.attach(simulation)) {
            long paused;
            try (DebuggerWindow window = DebuggerWindow.open(debugger, "Ball pit")) {
                Stage stage = Fx.get(() -> (Stage) Window.getWindows().stream()
                        .filter(each -> each instanceof Stage titled
                                && String.valueOf(titled.getTitle()).contains("Ball pit"))
                        .findFirst()
                        .orElseThrow());
                Fx.run(stage::requestFocus);
                Fx.await("the window's focus", stage::isFocused);
                playUntil(simulation, debugger, ran -> simulation.tick() == 70);

                robot.targetWindow(stage).push(KeyCode.SPACE);
                playUntil(simulation, debugger, ran -> !ran);
                paused = simulation.tick();
                robot.push(KeyCode.COMMA);
                playUntil(simulation, debugger, ran -> simulation.tick() < paused);
                assertThat(window.isOpen()).isTrue();
            }
            playUntil(simulation, debugger, ran -> ran);
            assertThat(simulation.tick()).isEqualTo(paused + 1);
        }
    }

    private static void playUntil(Simulation simulation, Debugger debugger, Predicate<Boolean> isDone) {
        for (int turn = 0; turn < 20_000; turn++) {
            boolean ran = debugger.pump();
            if (ran) {
                BallPit.update(simulation.world());
            }
            if (isDone.test(ran)) {
                return;
            }
            LockSupport.parkNanos(2_000_000);
        }
        throw new AssertionError("The game never got there");
    }

    @Test
    void recordsWithoutAWindow() throws IOException {
        Path file = folder.resolve("pit.carom-rec");
        try (Simulation simulation = BallPit.create();
                Debugger debugger = Debugger.attach(simulation)) {
            debugger.record(file);
            playUntil(simulation, debugger, ran -> simulation.tick() == 70);
        }
        ColliderId first = Targets.frameAt(file, Recording.LAST_RUN, 41, FrameRequest.NOTHING)
                .names()
                .find("ball#1")
                .orElseThrow();
        Frame frame = Targets.frameAt(file, Recording.LAST_RUN, 41, FrameRequest.NOTHING.withWatched(List.of(first)));

        assertThat(frame.bodies().count).isEqualTo(2);
        assertThat(frame.watched().get(0).find(BallPit.Heat.class)).hasValue(new BallPit.Heat(90));
    }
}
