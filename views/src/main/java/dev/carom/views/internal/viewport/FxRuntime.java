package dev.carom.views.internal.viewport;

import java.util.logging.Filter;
import java.util.logging.Logger;
import javafx.application.Platform;

/** Starts JavaFX as the view needs it: with 3D on any driver, and without a complaint about the class path. */
public final class FxRuntime {
    private static final String CLASS_PATH_COMPLAINT = "Unsupported JavaFX configuration";

    private FxRuntime() {}

    /**
     * Starts JavaFX unless it runs. It cannot be started twice, so it then outlives its windows.
     *
     * @throws UnsupportedOperationException if there is no display
     */
    public static synchronized void start() {
        // Without it JavaFX refuses 3D on a driver that it does not know.
        System.getProperties().putIfAbsent("prism.forceGPU", "true");
        // JavaFX works as well on the class path. The logger is the game's too, so it is left as it was found.
        Logger log = Logger.getLogger("javafx");
        Filter usual = log.getFilter();
        log.setFilter(entry -> !String.valueOf(entry.getMessage()).startsWith(CLASS_PATH_COMPLAINT)
                && (usual == null || usual.isLoggable(entry)));
        try {
            Platform.startup(() -> Platform.setImplicitExit(false));
        } catch (IllegalStateException alreadyRunning) {
            // JavaFX has no way to ask whether it runs but to start it.
        } finally {
            log.setFilter(usual);
        }
    }
}
