package dev.carom.views.internal.files;

import dev.carom.scene.LevelLink;
import dev.carom.scene.OpenedScene;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneException;
import dev.carom.scene.SceneFiles;
import dev.carom.scene.internal.Counts;
import dev.carom.scene.internal.SceneRules;
import dev.carom.scene.internal.levels.ImportedLevel;
import dev.carom.scene.internal.levels.LevelArt;
import dev.carom.scene.internal.levels.LevelNote;
import dev.carom.scene.internal.levels.Levels;
import dev.carom.scene.internal.levels.ModelUse;
import dev.carom.scene.internal.levels.merge.LevelComparison;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A scene as it was read, with a line for each thing that was skipped, approximated or not known.
 *
 * @param summary the same, with equal reasons folded into one line for a terminal
 */
record SceneWithReport(Scene scene, Optional<Path> saveTo, List<ImportReport.Row> report, List<String> summary) {
    /** With more triangles than this, a level's art is shown only when it is asked for. */
    private static final int MAX_UNASKED_TRIANGLES = 300_000;

    static SceneWithReport of(Scene scene, Optional<Path> saveTo, List<String> notes) {
        return new SceneWithReport(
                scene, saveTo, notes.stream().map(ImportReport.Row::note).toList(), notes);
    }

    static SceneWithReport of(Scene scene) {
        return new SceneWithReport(scene, Optional.empty(), List.of(), List.of());
    }

    static SceneWithReport of(Path file, ModelUse use) {
        if (use == ModelUse.COLLIDERS && !Levels.canRead(file)) {
            OpenedScene opened = SceneFiles.open(file);
            return of(opened.scene(), opened.saveTo(), opened.warnings());
        }
        ImportedLevel level = Levels.read(file, use);
        SceneRules.requireValid(level.scene(), file.toString());
        return new SceneWithReport(
                level.scene(),
                Optional.empty(),
                level.notes().stream().map(ImportReport.Row::of).toList(),
                LevelNote.summarize(level.notes()));
    }

    /** Reads a file to be opened. A level is linked to it, and a Godot level comes with its art. */
    static SceneWithReport opening(Path file) {
        SceneWithReport reading = Levels.canRead(file) ? ofLevel(file) : of(file, ModelUse.COLLIDERS);
        return Levels.isGodot(file) ? reading.withArtOf(file) : reading;
    }

    /** Reads a level's colliders. The pieces of a model are linked to it by their names. */
    static SceneWithReport ofLevel(Path file) {
        SceneWithReport reading = of(file, ModelUse.COLLIDERS);
        return reading.scene.levelLink().isPresent()
                ? reading
                : reading.withScene(LevelComparison.linked(
                        reading.scene, file, entry -> new LevelLink.Node(entry.id(), entry.name(), "", "", "")));
    }

    private SceneWithReport withArtOf(Path file) {
        String reason;
        try {
            List<SceneEntry> art =
                    Levels.read(file, ModelUse.REFERENCE_ART).scene().entries();
            long triangles = art.stream()
                    .mapToLong(
                            piece -> piece.get(ReferenceArt.class).triangles().size())
                    .sum();
            if (triangles <= MAX_UNASKED_TRIANGLES) {
                return withScene(LevelArt.replaced(scene, art));
            }
            reason = "It has " + Counts.text(triangles)
                    + " triangles. File ▸ Level ▸ Add the Level's Art shows it anyway.";
        } catch (SceneException refused) {
            reason = refused.getMessage();
        }
        return new SceneWithReport(
                scene,
                saveTo,
                Stream.concat(
                                report.stream(),
                                Stream.of(ImportReport.Row.note("The level's art is not shown. " + reason)))
                        .toList(),
                summary);
    }

    static List<String> lines(List<LevelNote> notes) {
        return notes.stream().map(LevelNote::toString).toList();
    }

    SceneWithReport withScene(Scene other) {
        return new SceneWithReport(other, saveTo, report, summary);
    }
}
