package dev.carom.scene;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A scene that was read, and what people should be told about it.
 *
 * @param warnings one line each, such as an unknown component, or what an import skipped or approximated
 * @param saveTo the file that Save may replace: none for a sample, for text, and for a level in another format
 */
public record OpenedScene(Scene scene, List<String> warnings, Optional<Path> saveTo) {
    public OpenedScene {
        warnings = List.copyOf(warnings);
    }
}
