package dev.carom.views.internal.shell;

import dev.carom.views.internal.files.Content;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.stage.Stage;

/** Opens the editor for the command line. */
public final class Launcher {
    private Launcher() {}

    /**
     * Opens a scene, a level, a recording or a sample, and returns when the window has closed. The file is read while
     * the window is being built, and if it is refused no window shows.
     *
     * @param warnings gets what the reading skipped or approximated, which the window shows as well
     * @throws UnsupportedOperationException if there is no display
     */
    public static void run(String pathOrSample, Consumer<String> warnings) throws IOException {
        CompletableFuture<MainWindow> building = FxStartup.call(() -> MainWindow.editor(new Stage()));
        Content content = Content.read(pathOrSample);
        content.warnings().forEach(warnings);
        MainWindow window = FxStartup.await(building);
        FxStartup.now(() -> {
                    window.files().opener().play(content);
                    window.show();
                    Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> reportBug(window, failure));
                    return window.closed();
                })
                .join();
    }

    /** The window goes on after a fault of its own, so that the user can still save. */
    private static void reportBug(MainWindow window, Throwable failure) {
        System.getLogger("dev.carom").log(System.Logger.Level.ERROR, "A fault in the window", failure);
        window.workbench()
                .session()
                .notices()
                .error("Something went wrong in Carom itself: " + failure
                        + ". Save your work; the details are in the terminal.");
    }
}
