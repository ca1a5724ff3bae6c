package dev.carom.views.internal.files;

import dev.carom.views.internal.session.UserSettings;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The files last opened or saved, the latest first. */
final class RecentFiles {
    static final int MAX_FILES = 8;

    private static final String KEY = "recent.";

    private final UserSettings settings;
    private final ObservableList<Path> files = FXCollections.observableArrayList();

    RecentFiles(UserSettings settings) {
        this.settings = settings;
        for (int index = 0; index < MAX_FILES; index++) {
            String text = settings.get(KEY + index, "");
            try {
                if (!text.isEmpty()) {
                    files.add(Path.of(text));
                }
            } catch (InvalidPathException damaged) {
                settings.put(KEY + index, "");
            }
        }
    }

    ObservableList<Path> files() {
        return files;
    }

    void add(Path file) {
        files.setAll(Stream.concat(Stream.of(file), files.stream())
                .distinct()
                .limit(MAX_FILES)
                .toList());
        for (int index = 0; index < files.size(); index++) {
            settings.put(KEY + index, files.get(index));
        }
    }
}
