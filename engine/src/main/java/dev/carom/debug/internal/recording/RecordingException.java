package dev.carom.debug.internal.recording;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A recording that cannot be read or written. The message is for people, and names the file. */
public final class RecordingException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public RecordingException(Path file, String reason) {
        super(file + ": " + reason);
    }

    RecordingException(Path file, String reason, Throwable cause) {
        super(file + ": " + reason, cause);
    }

    static RecordingException of(Path file, String attempt, IOException cause) {
        return new RecordingException(file, attempt + ": " + reason(cause), cause);
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            return "permission denied";
        } else if (cause instanceof FileSystemException refusal && refusal.getReason() != null) {
            return refusal.getReason();
        }
        return String.valueOf(cause.getMessage());
    }
}
