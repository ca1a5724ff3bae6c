package dev.carom.views.internal.files;

import dev.carom.scene.OpenedScene;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneFiles;
import dev.carom.scene.internal.SceneRules;
import dev.carom.scene.internal.levels.ImportedLevel;
import dev.carom.scene.internal.levels.LevelNote;
import dev.carom.scene.internal.levels.Levels;
import dev.carom.scene.internal.levels.ModelUse;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A scene as it was read, with a line for each thing that was skipped, approximated or not known.
 *
 * @param summary the same, with equal reasons folded into one line for a terminal
 */
record SceneWithReport(Scene scene, Optional<Path> saveTo, List<String> report, List<String> summary) {
    static SceneWithReport of(Scene scene) {
        return new SceneWithReport(scene, Optional.empty(), List.of(), List.of());
    }

    static SceneWithReport of(Path file, ModelUse use) {
        if (use == ModelUse.COLLIDERS && !Levels.canRead(file)) {
            OpenedScene opened = SceneFiles.open(file);
            return new SceneWithReport(opened.scene(), opened.saveTo(), opened.warnings(), opened.warnings());
        }
        ImportedLevel level = Levels.read(file, use);
        SceneRules.requireValid(level.scene(), file.toString());
        return new SceneWithReport(
                level.scene(), Optional.empty(), lines(level.notes()), LevelNote.summarize(level.notes()));
    }

    static List<String> lines(List<LevelNote> notes) {
        return notes.stream().map(LevelNote::toString).toList();
    }

    SceneWithReport withScene(Scene other) {
        return new SceneWithReport(other, saveTo, report, summary);
    }
}
