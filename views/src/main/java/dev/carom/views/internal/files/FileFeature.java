package dev.carom.views.internal.files;

import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.session.FileChoosers;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.Workbench;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.ObservableList;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.feather.Feather;

/** The File menu, and the watch that is kept over unsaved work. */
public final class FileFeature {
    private static final List<FileChoosers.Kind> KINDS = List.of(
            FileChoosers.Kind.of(
                    "Scenes, levels and recordings",
                    ".json",
                    ".carom-rec",
                    ".jsonl",
                    ".tscn",
                    ".scn",
                    ".escn",
                    ".gltf",
                    ".glb",
                    ".obj"),
            FileChoosers.Kind.of("Carom scenes", ".json"),
            FileChoosers.Kind.of("Godot scenes", ".tscn", ".scn", ".escn"),
            FileChoosers.Kind.of("Models", ".gltf", ".glb", ".obj"),
            FileChoosers.Kind.of("Recordings", ".carom-rec", ".jsonl"));

    private final Session session;
    private final OpenFile openFile = new OpenFile();
    private final Saver saver;
    private final RecordingSaver recordings;
    private final Opener opener;
    private final Exchange exchange;
    private final Autosave autosave;
    private final FileWatcher watch;
    private final LevelReloader levelWatch;
    private final LevelSaver levelSaver;
    private final RecentFiles recent;

    public FileFeature(Session session) {
        this.session = session;
        recordings = new RecordingSaver(session, openFile);
        saver = new Saver(session, openFile, recordings);
        opener = new Opener(session, openFile, saver);
        exchange = new Exchange(session, openFile, opener);
        autosave = new Autosave(session, openFile, opener, saver);
        watch = new FileWatcher(session, openFile, opener);
        levelWatch = new LevelReloader(session, openFile, opener.report());
        levelSaver = new LevelSaver(session, openFile, levelWatch);
        saver.setLevelSaver(levelSaver::save);
        recent = new RecentFiles(session.settings());
        openFile.originProperty()
                .addListener((source, old, origin) -> origin.source().ifPresent(this::noteRecent));
    }

    public OpenFile openFile() {
        return openFile;
    }

    public Opener opener() {
        return opener;
    }

    public Saver saver() {
        return saver;
    }

    /** Writes a draft of any unsaved work, and looks whether the file has changed. Call it about once a second. */
    public void check() {
        autosave.check();
        watch.check();
        levelWatch.check();
    }

    public void offerRecovery() {
        autosave.offerRecovery();
    }

    /** Removes the draft. Call it when the user has saved, or agreed to lose the rest. */
    public void close() {
        autosave.discard();
    }

    /** Opens a file that was chosen, or dropped on the window. */
    public void open(Path file) {
        exchange.open(file);
    }

    /** Adds the actions that a window on a game has too. */
    public void addRecording(Actions actions) {
        new RecordActions(session, openFile).install(actions);
    }

    /** Adds the actions that save a range of ticks. */
    public void addRanges(Workbench workbench) {
        new RangeActions(workbench, openFile, recordings).install(workbench.actions());
    }

    /** Adds the actions for documents. */
    public void addActions(Actions actions, Runnable showGallery) {
        actions.add(Action.of("New", opener::newScene)
                .icon(Feather.FILE)
                .shortcut(KeyCode.N)
                .in(MenuGroup.FILE_OPEN));
        actions.add(
                Action.of("Open…", () -> session.choosers().open("Open", KINDS).ifPresent(this::open))
                        .icon(Feather.FOLDER)
                        .shortcut(KeyCode.O)
                        .in(MenuGroup.FILE_OPEN));
        addRecent(actions);
        actions.add(Action.of("Samples…", showGallery)
                .icon(Feather.GRID)
                .shiftShortcut(KeyCode.O)
                .in(MenuGroup.FILE_OPEN));
        actions.add(Action.of("Save", () -> saver.settleRunEditsThen(saver::save))
                .icon(Feather.SAVE)
                .shortcut(KeyCode.S)
                .in(MenuGroup.FILE_SAVE));
        actions.add(Action.of("Save As…", () -> saver.settleRunEditsThen(saver::saveAs))
                .shiftShortcut(KeyCode.S)
                .in(MenuGroup.FILE_SAVE));
        actions.add(Action.of("Save to Level…", () -> saver.settleRunEditsThen(levelSaver::save))
                .shiftShortcut(KeyCode.L)
                .help("Writes the edits into the Godot level that the scene came from, after showing them.")
                .enabledWhen(session.document().committedProperty().map(LevelSaver::isFromGodot))
                .in(MenuGroup.FILE_SAVE));
        levelWatch.addActions(actions);
        exchange.addActions(actions);
        AddonActions.install(session, actions);
        new StreamActions(session, openFile, opener, saver).addTo(actions);
        actions.add(Action.of("Import Report", opener.report()::show)
                .enabledWhen(opener.report().rowsProperty().map(lines -> !lines.isEmpty()))
                .in(MenuGroup.FILE_EXCHANGE));
    }

    private void addRecent(Actions actions) {
        ObservableList<Path> files = recent.files();
        for (int index = 0; index < RecentFiles.MAX_FILES; index++) {
            ObjectBinding<Path> file = Bindings.valueAt(files, index);
            actions.add(Action.of("Recent " + (index + 1), () -> opener.open(file.get()))
                    .labelled(file.map(path -> path.getFileName() + "   " + path.getParent())
                            .orElse("No recent files"))
                    .enabledWhen(file.isNotNull())
                    .listedWhen(file.isNotNull().or(new SimpleBooleanProperty(index == 0)))
                    .in(MenuGroup.FILE_OPEN, "Open Recent"));
        }
    }

    private void noteRecent(Path file) {
        recent.add(file);
        session.work().writeQuietly(session.settings()::save, saved -> {}, failure -> {});
    }
}
