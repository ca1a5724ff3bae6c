package dev.carom.debug.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.carom.debug.internal.recording.Recording;
import dev.carom.scene.SceneException;
import dev.carom.scene.SceneFiles;
import dev.carom.scene.internal.AtomicFile;
import dev.carom.scene.internal.Counts;
import dev.carom.scene.internal.levels.Levels;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/**
 * A kind of file that the commands and the window write. An output replaces a file of its own kind, judged by content,
 * and needs the user's consent to replace anything else.
 */
public enum OutputKind {
    /** A scene file or an exported level, whichever the extension names. */
    SCENE,
    RECORDING,
    PICTURE;

    /** Describes what writing this kind of output to the file would destroy, if the user must be asked first. */
    public Optional<String> loss(Path file) {
        try {
            long size = Files.isRegularFile(file) ? Files.size(file) : 0;
            if (size == 0) {
                return Optional.empty();
            }
            String other = "a file of " + Counts.text(size, "byte", "bytes") + " that is not ";
            return switch (this) {
                case SCENE ->
                    Levels.canWrite(file)
                            ? Levels.foreignContent(file)
                            : unless(isScene(file), other + "a scene that Carom can open");
                case RECORDING -> unless(startsWith(file, Recording.MAGIC), other + "a recording");
                case PICTURE ->
                    unless(startsWith(file, "\u0089PNG") || startsWith(file, "GIF8"), other + "a PNG or GIF picture");
            };
        } catch (IOException e) {
            return Optional.of("a file that cannot be read (" + AtomicFile.reason(e) + ")");
        }
    }

    private static Optional<String> unless(boolean isOwnKind, String description) {
        return isOwnKind ? Optional.empty() : Optional.of(description);
    }

    private static boolean isScene(Path file) {
        try {
            SceneFiles.open(file);
            return true;
        } catch (SceneException notAScene) {
            return false;
        }
    }

    private static boolean startsWith(Path file, String signature) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(signature.length()), signature.getBytes(ISO_8859_1));
        }
    }
}
