package dev.carom.debug.internal.recording;

import dev.carom.scene.internal.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;

/** A recording that cannot be read or written. The message is for people, and names the file. */
public final class RecordingException extends RuntimeException {
    private static final long serialVersionUID = 1;

    RecordingException(Path file, String reason) {
        super(file + ": " + reason);
    }

    RecordingException(Path file, String reason, Throwable cause) {
        super(file + ": " + reason, cause);
    }

    static RecordingException of(Path file, String attempt, IOException cause) {
        return new RecordingException(file, attempt + ": " + AtomicFile.reason(cause), cause);
    }
}
