package dev.carom.views.internal.files;

import dev.carom.debug.internal.ErrorText;
import dev.carom.debug.internal.Target;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.Counts;
import dev.carom.scene.internal.levels.LevelArt;
import dev.carom.scene.internal.levels.Levels;
import dev.carom.scene.internal.levels.ModelUse;
import dev.carom.scene.internal.levels.merge.LevelChange;
import dev.carom.scene.internal.levels.merge.LevelReload;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.session.Document;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Question;
import dev.carom.views.internal.session.Session;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;

/** Notices when the scene's level changes on disk, and brings the changes in while keeping the edits. */
final class LevelReloader {
    private final Session session;
    private final OpenFile openFile;
    private final ImportReport report;
    private boolean isLooking;
    private boolean isOwnWrite;

    /** The state of the level that was last acted on. For a scene file that was just opened there is none. */
    private Optional<FileStamp> seen = Optional.empty();

    /** A level as it is now, and the scene that would come of it. */
    private record Reading(Scene mine, SceneWithReport level, Optional<List<SceneEntry>> art, LevelReload merged) {
        static Reading of(Scene mine, Path file) {
            SceneWithReport level = SceneWithReport.ofLevel(file);
            return new Reading(
                    mine,
                    level,
                    LevelArt.isIn(mine) ? Optional.of(artOf(file)) : Optional.empty(),
                    LevelReload.of(mine, level.scene()));
        }

        Scene withArt(Scene scene) {
            return art.map(pieces -> LevelArt.replaced(scene, pieces)).orElse(scene);
        }
    }

    LevelReloader(Session session, OpenFile openFile, ImportReport report) {
        this.session = session;
        this.openFile = openFile;
        this.report = report;
        session.playback().targetProperty().addListener((source, old, target) -> {
            seen = Optional.empty();
            isOwnWrite = false;
        });
    }

    static Optional<Path> levelOf(Scene scene) {
        try {
            return scene.levelLink().map(link -> Path.of(link.file()));
        } catch (InvalidPathException fromAnotherSystem) {
            return Optional.empty();
        }
    }

    private static List<SceneEntry> artOf(Path level) {
        return Levels.read(level, ModelUse.REFERENCE_ART).scene().entries();
    }

    void addActions(Actions actions) {
        ObservableValue<Scene> scene = session.document().committedProperty();
        actions.add(Action.of("Reload and Keep Edits", this::reload)
                .enabledWhen(scene.map(now -> now.levelLink().isPresent()))
                .in(MenuGroup.FILE_EXCHANGE, "Level"));
        actions.add(Action.of("Add the Level's Art", this::addArt)
                .enabledWhen(scene.map(LevelSaver::isFromGodot))
                .in(MenuGroup.FILE_EXCHANGE, "Level"));
        actions.add(Action.of(
                        "Remove the Level's Art",
                        () -> changeArt("Remove the Level's Art", now -> LevelArt.replaced(now, List.of())))
                .enabledWhen(scene.map(now -> now.levelLink().isPresent() && LevelArt.isIn(now)))
                .in(MenuGroup.FILE_EXCHANGE, "Level"));
    }

    /** Notes that the next change on disk is this window's. Only the art may have to follow it. */
    void noteOwnWrite() {
        isOwnWrite = true;
    }

    /** Looks at the level in the writers' queue, after any save that is under way. */
    void check() {
        Optional<Path> level = levelOf(session.document().authored());
        if (isLooking
                || level.isEmpty()
                || session.questions().current() != null
                || session.document().isInGesture()) {
            return;
        }
        isLooking = true;
        Optional<Target> shown = session.playback().target();
        session.work()
                .writeQuietly(
                        () -> FileStamp.of(level.get()),
                        found -> {
                            isLooking = false;
                            if (shown.equals(session.playback().target())) {
                                compare(level.get(), found);
                            }
                        },
                        failure -> isLooking = false);
    }

    private void compare(Path level, FileStamp found) {
        boolean isOpenFile = openFile.origin().source().map(Path::normalize).equals(Optional.of(level));
        boolean changed = !seen.or(() -> Optional.of(openFile.stamp()).filter(stamp -> isOpenFile))
                .equals(Optional.of(found));
        boolean own = isOwnWrite;
        seen = Optional.of(found);
        isOwnWrite = false;
        if (changed && found.equals(FileStamp.MISSING)) {
            session.notices().warn("The level " + level + " is no longer on disk.");
            if (isOpenFile) {
                session.document().markUnsaved();
            }
        } else if (changed) {
            read(level, reading -> offer(reading, level, isOpenFile, own));
        }
    }

    private void offer(Reading reading, Path level, boolean isOpenFile, boolean own) {
        Document document = session.document();
        boolean isEditing = session.playback().mode() == Mode.EDITING;
        if (reading.merged.scene().equals(reading.mine)
                && reading.merged.conflicts().isEmpty()) {
            document.relink(reading.merged.scene().levelLink().orElseThrow());
            if (isEditing) {
                changeArt("Update the Level's Art", reading::withArt);
            }
        } else if (isOpenFile && isEditing && !document.isSceneModified()) {
            apply(reading, level);
            document.markSaved(document.authored());
        } else if (!own) {
            int conflicts = reading.merged.conflicts().size();
            session.questions()
                    .ask(new Question(
                            level.getFileName() + " has changed on disk",
                            "Reloading brings its changes in and keeps your edits."
                                    + (isEditing ? "" : " It stops the run.")
                                    + (conflicts == 0
                                            ? ""
                                            : " " + Counts.text(conflicts, "entry was", "entries were")
                                                    + " changed on both sides."),
                            reading.merged.conflicts().stream()
                                    .map(LevelChange::toString)
                                    .toList(),
                            List.of(
                                    new Question.Answer("Reload and Keep Edits", this::reload),
                                    Question.Answer.closing("Not Now"))));
        }
    }

    private void reload() {
        session.playback().stop(true);
        levelOf(session.document().authored()).ifPresent(level -> read(level, reading -> apply(reading, level)));
    }

    /** Reads the level in the background, and again if the scene is edited meanwhile. */
    private void read(Path level, Consumer<Reading> use) {
        Scene mine = session.document().authored();
        Optional<Target> shown = session.playback().target();
        session.work()
                .start(
                        "Reading " + level.getFileName(),
                        job -> Reading.of(mine, level),
                        reading -> {
                            if (shown.equals(session.playback().target())
                                    && mine.equals(session.document().authored())) {
                                use.accept(reading);
                            } else if (shown.equals(session.playback().target())) {
                                read(level, use);
                            }
                        },
                        failure ->
                                session.notices().error(ErrorText.describe(failure) + " The open scene is as it was."));
    }

    private void apply(Reading reading, Path level) {
        Document document = session.document();
        session.playback().stop(true);
        Scene merged = reading.withArt(reading.merged.scene());
        Optional<String> problem = reading.mine.equals(document.authored())
                ? document.tryEdit("Reload " + level.getFileName(), scene -> merged)
                : Optional.of("it was edited meanwhile");
        if (problem.isPresent()) {
            session.notices()
                    .error("The changes of " + level.getFileName() + " do not fit into the scene: " + problem.get());
            return;
        }
        document.relink(merged.levelLink().orElseThrow());
        report.set(Stream.concat(
                        reading.level.report().stream(),
                        reading.merged.conflicts().stream()
                                .map(conflict -> new ImportReport.Row(
                                        ImportReport.Effect.CONFLICT, conflict.name(), conflict.text())))
                .toList());
        if (!reading.merged.conflicts().isEmpty()) {
            report.show();
        }
        session.notices().info(level.getFileName() + " was read again.");
    }

    private void addArt() {
        Optional<Target> shown = session.playback().target();
        levelOf(session.document().authored())
                .ifPresent(level -> session.work()
                        .start("Reading the art of " + level.getFileName(), job -> artOf(level), art -> {
                            if (art.isEmpty()) {
                                session.notices().info(level.getFileName() + " has no meshes that Carom can read.");
                            } else if (shown.equals(session.playback().target())) {
                                changeArt("Add the Level's Art", scene -> LevelArt.replaced(scene, art));
                            }
                        }));
    }

    /** In a level that has no scene file, art is no work that could be lost. */
    private void changeArt(String label, UnaryOperator<Scene> change) {
        Document document = session.document();
        boolean wasSaved =
                !document.isSceneModified() && openFile.origin().saveTo().isEmpty();
        document.edit(label, change);
        if (wasSaved) {
            document.markSaved(document.authored());
        }
    }
}
