package dev.carom.views.internal.shell;

import dev.carom.debug.internal.ErrorText;
import dev.carom.debug.internal.listen.GameListener;
import dev.carom.scene.Samples;
import dev.carom.views.internal.files.LoadedContent;
import dev.carom.views.internal.files.Opener;
import dev.carom.views.internal.session.UserSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.stage.Stage;

/** Opens the editor for the command line. */
public final class Launcher {
    /** A reading that takes longer gets a window with its progress, and any refusal shows there. */
    private static final long READ_TIMEOUT_MILLIS = 1500;

    private Launcher() {}

    /** Opens what was open last, or the default sample if there is none or it can no longer be read. */
    public static void resume(UnaryOperator<LoadedContent> opening, Consumer<String> messages) throws IOException {
        Optional<String> last = LastFile.address(new UserSettings(UserSettings.usualFolder()));
        Supplier<LoadedContent> reader = () -> {
            try {
                return read(last.orElse(Samples.DEFAULT));
            } catch (RuntimeException unreadable) {
                messages.accept("The last file cannot be reopened: " + ErrorText.describe(unreadable));
                return read(Samples.DEFAULT);
            }
        };
        run(last.orElse(Samples.DEFAULT), () -> opening.apply(reader.get()), messages);
    }

    /**
     * Opens a scene, a level, a recording or a sample, and returns when the window has closed. The file is read while
     * the window is being built, and if it is refused in that time no window shows.
     * @param opening says where to open what was read
     *
     * @param messages gets what the reading skipped or approximated, and a late refusal; the window shows them as well
     * @throws UnsupportedOperationException if there is no display
     */
    public static void run(String pathOrSample, UnaryOperator<LoadedContent> opening, Consumer<String> messages)
            throws IOException {
        run(pathOrSample, () -> opening.apply(read(pathOrSample)), messages);
    }

    /** Opens the window on the games that connect to a listener, and returns when it has closed. */
    public static void listen(GameListener listener, Consumer<String> messages) throws IOException {
        run("Listening", () -> LoadedContent.of(listener), messages);
    }

    private static void run(String pathOrSample, Supplier<LoadedContent> reader, Consumer<String> messages)
            throws IOException {
        CompletableFuture<MainWindow> building = FxStartup.call(() -> MainWindow.editor(new Stage()));
        CompletableFuture<LoadedContent> reading = CompletableFuture.supplyAsync(reader, FxStartup::runAsDaemon);
        Optional<LoadedContent> early = awaitBriefly(reading);
        CompletableFuture<LoadedContent> reported = reading.whenComplete((content, failure) ->
                (failure == null ? content.warnings() : List.of(ErrorText.describe(failure))).forEach(messages));
        MainWindow window = FxStartup.await(building);
        FxStartup.now(() -> {
                    Opener opener = window.files().opener();
                    early.ifPresentOrElse(opener::play, () -> {
                        opener.newScene();
                        opener.playWhenRead(pathOrSample, reported);
                    });
                    window.show();
                    Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> reportBug(window, failure));
                    return window.closed();
                })
                .join();
    }

    private static LoadedContent read(String pathOrSample) {
        try {
            return LoadedContent.read(pathOrSample);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static Optional<LoadedContent> awaitBriefly(CompletableFuture<LoadedContent> reading) throws IOException {
        try {
            return FxStartup.await(reading.thenApply(Optional::of)
                    .completeOnTimeout(Optional.empty(), READ_TIMEOUT_MILLIS, TimeUnit.MILLISECONDS));
        } catch (UncheckedIOException unreadable) {
            throw Objects.requireNonNull(unreadable.getCause());
        }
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
