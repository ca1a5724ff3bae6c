package dev.carom.views.internal.session;

import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;

/** Puts an exception into words for a person. */
public final class Failures {
    private Failures() {}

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
        String message = failure.getMessage();
        if (failure instanceof NoSuchFileException) {
            return message + ": there is no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return message + ": permission denied";
        }
        return message == null ? failure.toString() : message;
    }
}
