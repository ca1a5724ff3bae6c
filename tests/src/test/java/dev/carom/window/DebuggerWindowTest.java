package dev.carom.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.carom.debug.Debugger;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Field;
import dev.carom.ecs.Name;
import dev.carom.fixture.Fx;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsRadius;
import dev.carom.simulation.Simulation;
import dev.carom.simulation.Snapshot;
import dev.carom.views.DebuggerWindow;
import dev.carom.views.internal.session.UserSettings;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;

class DebuggerWindowTest {
    /** A component that Carom has never heard of. */
    public record Loot(@Field(min = 0) int coins) {}

    private final FxRobot robot = new FxRobot();

    @BeforeEach
    void useOwnSettings(@TempDir Path folder) {
        System.setProperty(UserSettings.FOLDER_PROPERTY, folder.toString());
    }

    @AfterEach
    void forgetOwnSettings() {
        System.clearProperty(UserSettings.FOLDER_PROPERTY);
    }

    @Test
    void aClosedDebuggerGetsNoWindow() {
        try (Simulation game = Simulation.create(1)) {
            Debugger debugger = Debugger.attach(game);
            debugger.close();

            assertThatIllegalStateException()
                    .isThrownBy(() -> DebuggerWindow.open(debugger))
                    .withMessageContaining("closed");
        }
    }

    @Test
    void aDebuggerHasOneWindowAtATime() {
        try (Simulation game = Simulation.create(1);
                Debugger debugger = Debugger.attach(game)) {
            try (DebuggerWindow first = DebuggerWindow.open(debugger)) {
                assertThat(DebuggerWindow.open(debugger)).isSameAs(first);
            }
            try (DebuggerWindow later = DebuggerWindow.open(debugger)) {
                assertThat(later.isOpen()).isTrue();
            }
        }
    }

    @Test
    void aGamesOwnComponentIsEditedAndClosingOnlyDetaches() {
        try (Simulation game = Simulation.create();
                Debugger debugger = Debugger.attach(game)) {
            Entity chest =
                    game.world().spawn(new Name("chest"), LocalTransform.DEFAULT, new PhysicsRadius(0.5), new Loot(7));
            Runnable loop = debugger::pump;
            try (DebuggerWindow window = DebuggerWindow.open(debugger, "Dungeon")) {
                robot.clickOn(whileRunning(loop, () -> robot.lookup("chest").tryQuery()));
                TextField coins = (TextField)
                        whileRunning(loop, () -> robot.lookup("#Loot-coins").tryQuery());
                assertThat(Fx.get(() -> coins.getText())).isEqualTo("7");
                assertThat(Fx.get(() -> ((Stage) coins.getScene().getWindow()).getTitle()))
                        .isEqualTo("Dungeon — Carom");

                Fx.run(() -> {
                    coins.setText("12");
                    coins.fireEvent(new ActionEvent());
                });
                Fx.await("the edit", () -> {
                    loop.run();
                    return game.world().get(chest, Loot.class).coins() == 12;
                });

                robot.push(KeyCode.SPACE);
                Fx.await("the pause", () -> !debugger.pump());
                robot.push(KeyCode.SHORTCUT, KeyCode.Q);
                Fx.await("the window to close", () -> !window.isOpen());
            }
            assertThat(debugger.pump()).as("the game goes on").isTrue();
        }
    }

    @Test
    void aGameThatRestartedOffersItsEarlierRun() {
        try (Simulation game = Simulation.create(1);
                Debugger debugger = Debugger.attach(game)) {
            game.world().spawn(LocalTransform.DEFAULT, new PhysicsRadius(0.5));
            Snapshot start = game.snapshot();
            game.step(300);
            game.restore(start);
            Runnable loop = debugger::pump;
            try (DebuggerWindow window = DebuggerWindow.open(debugger)) {
                robot.clickOn(
                        whileRunning(loop, () -> robot.lookup("Run 2 of 2").tryQuery()));
                robot.clickOn(whileRunning(loop, () -> robot.lookup("Run 1").tryQuery()));
                whileRunning(loop, () -> robot.lookup("Run 1 of 2").tryQuery());
                assertThat(window.isOpen()).isTrue();
                assertThat(game.tick()).isZero();
                assertThat(debugger.pump()).as("the game waits").isFalse();
            }
        }
    }

    private static Node whileRunning(Runnable loop, Supplier<Optional<Node>> query) {
        Fx.await("a node", () -> {
            loop.run();
            return query.get().isPresent();
        });
        Fx.awaitLayout();
        return Fx.get(query).orElseThrow();
    }
}
