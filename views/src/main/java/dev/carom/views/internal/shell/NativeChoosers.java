package dev.carom.views.internal.shell;

import dev.carom.views.internal.session.FileChoosers;
import dev.carom.views.internal.session.UserSettings;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The platform's own file dialogs. They start in the folder that was used last. */
final class NativeChoosers implements FileChoosers {
    private static final String FOLDER_KEY = "files.folder";

    private final Window owner;
    private final UserSettings settings;

    NativeChoosers(Window owner, UserSettings settings) {
        this.owner = owner;
        this.settings = settings;
    }

    @Override
    public Optional<Path> open(String title, List<Kind> kinds) {
        return remember(chooser(title, kinds).showOpenDialog(owner));
    }

    @Override
    public Optional<Path> save(String title, String suggestedName, Kind kind) {
        FileChooser chooser = chooser(title, List.of(kind));
        chooser.setInitialFileName(suggestedName);
        return remember(chooser.showSaveDialog(owner));
    }

    private FileChooser chooser(String title, List<Kind> kinds) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        for (Kind kind : kinds) {
            List<String> patterns =
                    kind.endings().stream().map(ending -> "*" + ending).toList();
            chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(kind.name(), patterns));
        }
        File folder = new File(settings.get(FOLDER_KEY, "")).getAbsoluteFile();
        if (folder.isDirectory()) {
            chooser.setInitialDirectory(folder);
        }
        return chooser;
    }

    private Optional<Path> remember(@Nullable File chosen) {
        Optional<Path> file = Optional.ofNullable(chosen).map(File::toPath);
        file.map(Path::getParent).ifPresent(folder -> settings.put(FOLDER_KEY, folder));
        return file;
    }
}
