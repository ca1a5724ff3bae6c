package dev.carom.views.internal.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Asks for a file. The platform's dialogs do it in the app; tests answer in their place. */
public interface FileChoosers {
    /**
     * A kind of file.
     *
     * @param endings such as {@code .csv}, the usual one first
     */
    record Kind(String name, List<String> endings) {
        public static Kind of(String name, String... endings) {
            return new Kind(name, List.of(endings));
        }

        public boolean matches(Path file) {
            return endings.stream().anyMatch(file.toString().toLowerCase(Locale.ROOT)::endsWith);
        }
    }

    Optional<Path> open(String title, List<Kind> kinds);

    /** Asks where to write, and for consent if the file exists. */
    Optional<Path> save(String title, String suggestedName, Kind kind);
}
