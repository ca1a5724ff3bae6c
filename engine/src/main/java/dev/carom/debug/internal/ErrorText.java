package dev.carom.debug.internal;

import dev.carom.scene.internal.AtomicFile;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;

/** Turns an exception into a message for the user. */
public final class ErrorText {
    private ErrorText() {}

    public static String describe(Throwable failure) {
        Throwable cause = failure.getCause();
        boolean isWrapper = failure instanceof CompletionException
                || failure instanceof ExecutionException
                || failure instanceof UncheckedIOException;
        if (isWrapper && cause != null) {
            return describe(cause);
        }
        if (failure instanceof OutOfMemoryError) {
            return "There is not enough memory. Start Java with a larger -Xmx.";
        }
        if (failure instanceof FileSystemException refusal) {
            return refusal.getFile() + ": " + AtomicFile.reason(refusal);
        }
        return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    }
}
