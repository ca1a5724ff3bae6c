package dev.carom.app.command;

import dev.carom.app.terminal.CliNumbers;
import dev.carom.app.terminal.CommandException;
import dev.carom.debug.internal.OutputKind;
import dev.carom.debug.internal.analysis.TickScene;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneFiles;
import dev.carom.scene.internal.Spelling;
import dev.carom.scene.internal.levels.ImportedLevel;
import dev.carom.scene.internal.levels.LevelNote;
import dev.carom.scene.internal.levels.Levels;
import dev.carom.scene.internal.levels.ModelUse;
import dev.carom.scene.internal.levels.merge.LevelComparison;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "convert", description = "Converts between formats, by file extension.")
final class ConvertCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "IN", description = SCENE_HELP + " Or a recording.")
    private String input = "";

    @Parameters(index = "1", paramLabel = "OUT", description = "A .json, .tscn, .gltf or .glb file.")
    private Path output = Path.of("");

    @Option(names = "--godot", paramLabel = "3|4", description = "The Godot version of a .tscn; 4 unless given.")
    private @Nullable Integer godot;

    @Option(
            names = "--reference-art",
            description = "Import a model as a visual guide for placing colliders. It does not collide.")
    private boolean referenceArt;

    @Option(
            names = "--ticks",
            paramLabel = "N",
            converter = CliNumbers.ZeroOrMore.class,
            description = "Make the scene from this tick of a recording instead of its first.")
    private @Nullable Integer ticks;

    @Option(
            names = "--only",
            paramLabel = "NAME",
            description = "Write only this entry, or this folder of entries. Give it again for more.")
    private List<String> only = new ArrayList<>();

    @Option(names = "--new", description = "Write only what was added to a scene since it was converted from a level.")
    private boolean onlyNew;

    @Mixin
    private RunOption run = new RunOption();

    @Mixin
    private ForceOption force = new ForceOption();

    @Override
    public Integer call() throws IOException {
        requireFittingOptions();
        Scene scene = narrowed(read());
        force.requireReplaceable(output, OutputKind.SCENE);
        List<String> notes = godot == null
                ? SceneFiles.save(scene, output)
                : LevelNote.summarize(Levels.write(scene, output, godot));
        notes.forEach(this::warn);
        return ExitStatus.DONE;
    }

    private void requireFittingOptions() throws IOException {
        if (godot != null && godot != 3 && godot != 4) {
            throw new CommandException("--godot must be 3 or 4, not " + godot);
        }
        if (godot != null && !endsIn(output.toString(), ".tscn")) {
            throw new CommandException("--godot is for writing a .tscn file, which " + output + " is not");
        }
        if (referenceArt && !Levels.canRead(Path.of(input))) {
            throw new CommandException("--reference-art is for reading a model or a level, which " + input + " is not");
        }
        requireSceneName(output);
        // A scene file may be rewritten in place. A level may not: it holds much more than its colliders.
        if (onlyNew || !only.isEmpty() || !endsIn(input, ".json") || !endsIn(output.toString(), ".json")) {
            requireOtherFile(input, output);
        }
    }

    private Scene narrowed(Scene scene) {
        if (only.isEmpty() && !onlyNew) {
            return scene;
        } else if (onlyNew && scene.levelLink().isEmpty()) {
            throw new CommandException(
                    "--new is for a scene that was converted from a Godot level, which " + input + " was not");
        }
        List<String> names = scene.entries().stream().map(SceneEntry::name).toList();
        for (String wanted : only) {
            if (names.stream().noneMatch(name -> isIn(name, wanted))) {
                throw new CommandException(
                        "--only: no entry or folder is called \"" + wanted + '"' + Spelling.suggestion(wanted, names));
            }
        }
        Scene part =
                scene.only((onlyNew ? LevelComparison.newIn(scene).stream().map(scene::get) : scene.entries().stream())
                        .filter(entry -> only.isEmpty() || only.stream().anyMatch(wanted -> isIn(entry.name(), wanted)))
                        .map(SceneEntry::id)
                        .toList());
        if (part.entries().isEmpty()) {
            throw new CommandException(input + ": that leaves nothing to write");
        }
        return part;
    }

    private static boolean isIn(String name, String entryOrFolder) {
        return name.equals(entryOrFolder)
                || name.startsWith(entryOrFolder.endsWith("/") ? entryOrFolder : entryOrFolder + "/");
    }

    private Scene read() {
        if (isRecording(input)) {
            try (RecordedTimeline recorded = run.openAt(input, ticks)) {
                recorded.truncationNotice().ifPresent(this::warn);
                TickScene made = recorded.guarded(() -> TickScene.of(recorded.view()));
                made.notes().forEach(this::warn);
                return made.scene();
            }
        }
        if (ticks != null) {
            throw new CommandException("--ticks is for a recording, which " + input + " is not");
        }
        if (!referenceArt) {
            return openScene(input);
        }
        ImportedLevel model = Levels.read(Path.of(input), ModelUse.REFERENCE_ART);
        LevelNote.summarize(model.notes()).forEach(this::warn);
        return model.scene();
    }
}
