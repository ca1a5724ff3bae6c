package dev.carom.views.internal.files;

import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.analysis.TickScene;
import dev.carom.debug.internal.listen.GameListener;
import dev.carom.gameplay.Spawner;
import dev.carom.physics.BodyType;
import dev.carom.physics.KinematicPath;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneFiles;
import dev.carom.scene.internal.levels.ModelUse;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Something that has been read, and is ready to be shown. */
public final class LoadedContent {
    private final SceneOrigin origin;
    private final FileStamp stamp;
    private final SceneWithReport reading;
    private final Supplier<Target> target;

    private LoadedContent(SceneOrigin origin, FileStamp stamp, SceneWithReport reading, Supplier<Target> target) {
        this.origin = origin;
        this.stamp = stamp;
        this.reading = reading;
        this.target = target;
    }

    public static LoadedContent of(SceneOrigin origin, Scene scene) {
        FileStamp stamp = origin.source().map(FileStamp::of).orElse(FileStamp.MISSING);
        return new LoadedContent(origin, stamp, SceneWithReport.of(scene), () -> Targets.scene(scene));
    }

    /** Returns a scene that was made of a tick, with what it could not keep. */
    static LoadedContent of(SceneOrigin origin, TickScene tick) {
        return new LoadedContent(
                origin,
                FileStamp.MISSING,
                new SceneWithReport(tick.scene(), Optional.empty(), tick.notes(), tick.notes()),
                () -> Targets.scene(tick.scene()));
    }

    /** Returns a game, which has no document. */
    public static LoadedContent of(String name, Target game) {
        return new LoadedContent(
                SceneOrigin.named(name), FileStamp.MISSING, SceneWithReport.of(Scene.EMPTY), () -> game);
    }

    /** Returns the games that will connect to a listener. */
    public static LoadedContent of(GameListener listener) {
        return new LoadedContent(
                SceneOrigin.named("Port " + listener.address().port()),
                FileStamp.MISSING,
                SceneWithReport.of(Scene.EMPTY),
                () -> Targets.of(listener));
    }

    /** Reads a file, or else the sample of this name. */
    public static LoadedContent read(String pathOrSample) throws IOException {
        if (new File(pathOrSample).isFile()) {
            return read(Path.of(pathOrSample));
        }
        return of(SceneOrigin.named(pathOrSample), SceneFiles.open(pathOrSample).scene());
    }

    /** Reads a scene, a level or a recording. */
    public static LoadedContent read(Path file) throws IOException {
        FileStamp stamp = FileStamp.of(file);
        if (Targets.isRecording(file)) {
            Supplier<Target> recording = Targets.readRecording(file);
            return new LoadedContent(
                    SceneOrigin.of(file, Optional.empty()), stamp, SceneWithReport.of(Scene.EMPTY), recording);
        }
        SceneWithReport reading = SceneWithReport.of(file, ModelUse.COLLIDERS);
        return new LoadedContent(
                SceneOrigin.of(file, reading.saveTo()), stamp, reading, () -> Targets.scene(reading.scene()));
    }

    /** Returns whether pressing Play would show anything. */
    boolean isLively() {
        return scene().entries().stream()
                .anyMatch(entry -> entry.has(Spawner.class)
                        || entry.has(KinematicPath.class)
                        || entry.bodyType().equals(Optional.of(BodyType.DYNAMIC)));
    }

    /** Returns the report in short, for a terminal. */
    public List<String> warnings() {
        return reading.summary();
    }

    List<String> report() {
        return reading.report();
    }

    SceneOrigin origin() {
        return origin;
    }

    FileStamp stamp() {
        return stamp;
    }

    Scene scene() {
        return reading.scene();
    }

    /** Starts what runs it. */
    Target start() {
        return target.get();
    }
}
