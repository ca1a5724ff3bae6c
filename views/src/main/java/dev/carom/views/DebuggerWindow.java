package dev.carom.views;

import dev.carom.debug.Debugger;
import dev.carom.debug.internal.Targets;
import dev.carom.views.internal.session.UserSettings;
import dev.carom.views.internal.shell.FxStartup;
import dev.carom.views.internal.shell.MainWindow;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javafx.stage.Stage;

/**
 * Carom's window on a game's own simulation. The game keeps its loop, and its own components show in the inspector.
 *
 * <pre>{@code
 * Debugger debugger = Debugger.attach(simulation);
 * DebuggerWindow.open(debugger);
 * }</pre>
 *
 * <p>Closing the window only detaches it: the game goes on. Any thread may open and close one. A debugger has one
 * window at a time, so opening it again brings that one to the front and returns it. JavaFX is started if the game has
 * not started it, and then does not keep the program alive once the window is closed.
 */
public final class DebuggerWindow implements AutoCloseable {
    /** A debugger's frames and events are for one reader. Only the JavaFX thread touches this. */
    private static final Map<Debugger, DebuggerWindow> SHOWN = new HashMap<>();

    private final MainWindow window;

    private DebuggerWindow(MainWindow window) {
        this.window = window;
    }

    /**
     * Opens a window, and returns when it shows.
     *
     * @throws IllegalStateException if the debugger is closed
     * @throws UnsupportedOperationException if there is no display
     */
    public static DebuggerWindow open(Debugger debugger) {
        return open(debugger, "Game");
    }

    /**
     * Opens a window with a name in its title, and returns when it shows.
     *
     * @throws IllegalStateException if the debugger is closed
     * @throws UnsupportedOperationException if there is no display
     */
    public static DebuggerWindow open(Debugger debugger, String name) {
        return FxStartup.now(() -> {
            DebuggerWindow shown = SHOWN.computeIfAbsent(debugger, game -> create(game, name));
            shown.window.toFront();
            return shown;
        });
    }

    private static DebuggerWindow create(Debugger debugger, String name) {
        UserSettings settings = new UserSettings(UserSettings.usualFolder());
        MainWindow window = MainWindow.attached(new Stage(), settings, name, Targets.of(debugger));
        window.show();
        CompletableFuture<?> forgotten = window.closed().thenRun(() -> SHOWN.remove(debugger));
        Thread keeper = new Thread(forgotten::join, "carom-window");
        keeper.setDaemon(false);
        keeper.start();
        return new DebuggerWindow(window);
    }

    /** Tells whether the window still shows. */
    public boolean isOpen() {
        return !window.closed().isDone();
    }

    /** Closes the window, if the user has not, and returns when it has let go of the game. */
    @Override
    public void close() {
        if (isOpen()) {
            FxStartup.now(() -> {
                window.close();
                return window;
            });
        }
    }
}
