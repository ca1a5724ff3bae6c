package dev.carom.views.internal.files;

import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.Targets;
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
public final class Content {
    private final Origin origin;
    private final Stamp stamp;
    private final Reading reading;
    private final Supplier<Target> target;

    private Content(Origin origin, Stamp stamp, Reading reading, Supplier<Target> target) {
        this.origin = origin;
        this.stamp = stamp;
        this.reading = reading;
        this.target = target;
    }

    public static Content of(Origin origin, Scene scene) {
        Stamp stamp = origin.source().map(Stamp::of).orElse(Stamp.MISSING);
        return new Content(origin, stamp, Reading.of(scene), () -> Targets.scene(scene));
    }

    /** Returns a game, which has no document. */
    public static Content of(String name, Target game) {
        return new Content(Origin.named(name), Stamp.MISSING, Reading.of(Scene.EMPTY), () -> game);
    }

    /** Reads a file, or else the sample of this name. */
    public static Content read(String pathOrSample) throws IOException {
        if (new File(pathOrSample).isFile()) {
            return read(Path.of(pathOrSample));
        }
        return of(Origin.named(pathOrSample), SceneFiles.open(pathOrSample).scene());
    }

    /** Reads a scene, a level or a recording. */
    public static Content read(Path file) throws IOException {
        Stamp stamp = Stamp.of(file);
        if (Targets.isRecording(file)) {
            Supplier<Target> recording = Targets.readRecording(file);
            return new Content(Origin.of(file, Optional.empty()), stamp, Reading.of(Scene.EMPTY), recording);
        }
        Reading reading = Reading.of(file, ModelUse.COLLIDERS);
        return new Content(Origin.of(file, reading.saveTo()), stamp, reading, () -> Targets.scene(reading.scene()));
    }

    /** Tells whether pressing Play would show anything. */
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

    Origin origin() {
        return origin;
    }

    Stamp stamp() {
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
