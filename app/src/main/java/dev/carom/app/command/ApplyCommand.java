package dev.carom.app.command;

import dev.carom.app.terminal.CommandException;
import dev.carom.scene.OpenedScene;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneFiles;
import dev.carom.scene.internal.AtomicFile;
import dev.carom.scene.internal.Counts;
import dev.carom.scene.internal.SceneJson;
import dev.carom.scene.internal.levels.Levels;
import dev.carom.scene.internal.levels.godot.LevelUpdate;
import dev.carom.scene.internal.levels.merge.LevelChange;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "apply", description = "Writes a scene's edits into the Godot level that it came from.")
final class ApplyCommand extends Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "SCENE",
            description = "A scene file that was converted from the level, and edited.")
    private Path sceneFile = Path.of("");

    @Parameters(index = "1", paramLabel = "LEVEL.tscn", description = "The level. Only what was edited changes in it.")
    private Path level = Path.of("");

    @Option(names = "--dry-run", description = "List the changes, and write nothing.")
    private boolean dryRun;

    @Option(names = "--diff", description = "Also print the lines that the level loses and gains.")
    private boolean diff;

    @Option(
            names = "--with-art",
            description = "Move or remove a static's meshes too, when all its colliders moved or went.")
    private boolean withArt;

    @Option(names = "--overwrite", description = "In a conflict, replace the level's change with the scene's.")
    private boolean overwrite;

    @Override
    public Integer call() throws IOException {
        if (Levels.canRead(sceneFile)) {
            throw new CommandException(
                    sceneFile + ": this is a level. Give the edited scene file first, and the level second");
        }
        OpenedScene opened = SceneFiles.open(sceneFile);
        opened.warnings().forEach(this::warn);
        Scene scene = opened.scene();
        if (scene.levelLink().isEmpty()) {
            warn(
                    sceneFile
                            + " does not say what its entries were in the level, so they are paired by name and nothing is deleted");
        }
        LevelUpdate update = Levels.update(scene, level, new LevelUpdate.Options(withArt, overwrite));
        update.changes().forEach(change -> terminal().line(change.toString()));
        if (diff) {
            update.diff().forEach(terminal()::line);
        }
        if (!dryRun) {
            update.write();
            remember(scene, update);
        }
        summarize(update);
        return update.changes().stream().anyMatch(LevelChange::isLeftOut) ? ExitStatus.FINDING : ExitStatus.DONE;
    }

    /** Without this, the next edit of the same collider would conflict with this one. */
    private void remember(Scene scene, LevelUpdate update) {
        try {
            if (update.changesFile() && scene.levelLink().isPresent() && Files.isRegularFile(sceneFile)) {
                SceneJson.replaceLink(sceneFile, scene.withLevelLink(update.link()));
            }
        } catch (IOException failure) {
            warn(sceneFile + " could not note what was written, so convert the level again before further edits: "
                    + AtomicFile.reason(failure));
        }
    }

    private void summarize(LevelUpdate update) {
        long leftOut = update.changes().stream().filter(LevelChange::isLeftOut).count();
        terminal()
                .line((!update.changesFile() ? "Nothing to write to " : dryRun ? "Would write " : "Wrote ")
                        + level
                        + (leftOut == 0 ? "." : ". Left out: " + Counts.text(leftOut, "edit", "edits") + "."));
        if (update.leavesArt()) {
            terminal().line("Art stays where it is. With --with-art it goes with its colliders.");
        }
    }
}
