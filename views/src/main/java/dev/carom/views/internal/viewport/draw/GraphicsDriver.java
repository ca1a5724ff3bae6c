package dev.carom.views.internal.viewport.draw;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;

/** What draws JavaFX's 3D. */
public enum GraphicsDriver {
    /** JavaFX has no 3D. */
    NONE,
    /** A driver that draws on the CPU, such as Mesa's llvmpipe. It is slower than Carom's rasterizer with many triangles. */
    SOFTWARE,
    CARD;

    private static final Path PROCESS = Path.of("/proc/self");

    /** Returns the driver in use, or the one that {@code -Dcarom.driver=card} or {@code software} names. JavaFX must be running. */
    public static GraphicsDriver detect() {
        if (!Platform.isSupported(ConditionalFeature.SCENE3D)) {
            return NONE;
        }
        return switch (System.getProperty("carom.driver", "")) {
            case "card" -> CARD;
            case "software" -> SOFTWARE;
            default -> Files.isDirectory(PROCESS) ? of(PROCESS) : CARD;
        };
    }

    /**
     * JavaFX does not tell which driver it has. On Linux, a card's driver keeps a device open, and llvmpipe names its threads.
     * Elsewhere JavaFX has 3D only with a card.
     */
    static GraphicsDriver of(Path process) {
        boolean hasDevice = list(
                        process.resolve("fd"),
                        link -> Files.readSymbolicLink(link).toString())
                .anyMatch(file ->
                        Stream.of("/dev/dri/", "/dev/nvidia", "/dev/dxg").anyMatch(file::startsWith));
        boolean hasLlvmpipe = list(process.resolve("task"), thread -> Files.readString(thread.resolve("comm")))
                .anyMatch(name -> name.startsWith("llvmpipe"));
        return hasDevice && !hasLlvmpipe ? CARD : SOFTWARE;
    }

    private interface Reader {
        String read(Path entry) throws IOException;
    }

    /** Entries come and go while they are read. */
    private static Stream<String> list(Path folder, Reader reader) {
        return Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
                .map(name -> {
                    try {
                        return reader.read(folder.resolve(name));
                    } catch (IOException gone) {
                        return "";
                    }
                });
    }
}
