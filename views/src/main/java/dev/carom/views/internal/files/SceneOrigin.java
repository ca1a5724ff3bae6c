package dev.carom.views.internal.files;

import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Where the open scene came from.
 *
 * @param source the file that was read: none for a sample or a new scene
 * @param saveTo the file that Save replaces: none for those, and none for an imported level
 */
public record SceneOrigin(String name, Optional<Path> source, Optional<Path> saveTo) {

    private static final Pattern ENDING = Pattern.compile("(?i)(?<=.)(\\.carom)?\\.[^.]+$");

    public static SceneOrigin named(String name) {
        return new SceneOrigin(name, Optional.empty(), Optional.empty());
    }

    static SceneOrigin of(Path source, Optional<Path> saveTo) {
        String name = ENDING.matcher(String.valueOf(source.getFileName())).replaceFirst("");
        return new SceneOrigin(name, Optional.of(source.toAbsolutePath()), saveTo.map(Path::toAbsolutePath));
    }
}
