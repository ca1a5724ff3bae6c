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
public record Origin(String name, Optional<Path> source, Optional<Path> saveTo) {

    private static final Pattern ENDING = Pattern.compile("(?i)(?<=.)(\\.carom)?\\.[^.]+$");

    public static Origin named(String name) {
        return new Origin(name, Optional.empty(), Optional.empty());
    }

    static Origin of(Path source, Optional<Path> saveTo) {
        String name = ENDING.matcher(String.valueOf(source.getFileName())).replaceFirst("");
        return new Origin(name, Optional.of(source.toAbsolutePath()), saveTo.map(Path::toAbsolutePath));
    }
}
