package dev.carom.views.internal.files;

import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.analysis.TickScene;
import dev.carom.debug.internal.listen.GameListener;
import dev.carom.debug.internal.recording.WorkspaceChunk;
import dev.carom.gameplay.Spawner;
import dev.carom.physics.BodyType;
import dev.carom.physics.KinematicPath;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneFiles;
import dev.carom.scene.internal.Bookmark;
import dev.carom.scene.internal.Workspace;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;

/** Something that has been read, and is ready to be shown. */
public final class LoadedContent {
    private final SceneOrigin origin;
    private final FileStamp stamp;
    private final SceneWithReport reading;
    private final Supplier<Target> target;
    private final Workspace workspace;
    private final Opening opening;

    /** Where to go on opening. */
    public record Opening(Optional<Bookmark> bookmark, OptionalLong tick) {
        static final Opening START = new Opening(Optional.empty(), OptionalLong.empty());
    }

    private LoadedContent(
            SceneOrigin origin,
            FileStamp stamp,
            SceneWithReport reading,
            Supplier<Target> target,
            Workspace workspace,
            Opening opening) {
        this.origin = origin;
        this.stamp = stamp;
        this.reading = reading;
        this.target = target;
        this.workspace = workspace;
        this.opening = opening;
    }

    /** The window keeps a scene's workspace apart from its document. */
    private static LoadedContent ofScene(SceneOrigin origin, FileStamp stamp, SceneWithReport reading) {
        Workspace saved = Workspace.of(reading.scene());
        Scene scene = Workspace.DEFAULT.putInto(reading.scene());
        return new LoadedContent(
                origin,
                stamp,
                reading.withScene(scene),
                () -> Targets.scene(scene),
                origin.source().map(saved::readFrom).orElse(saved),
                Opening.START);
    }

    public static LoadedContent of(SceneOrigin origin, Scene scene) {
        FileStamp stamp = origin.source().map(FileStamp::of).orElse(FileStamp.MISSING);
        return ofScene(origin, stamp, SceneWithReport.of(scene));
    }

    /** Returns a scene that was made of a tick, with what it could not keep. */
    static LoadedContent of(SceneOrigin origin, TickScene tick) {
        return ofScene(origin, FileStamp.MISSING, SceneWithReport.of(tick.scene(), Optional.empty(), tick.notes()));
    }

    /** Returns a game, which has no document. */
    public static LoadedContent of(String name, Target game) {
        return new LoadedContent(
                SceneOrigin.named(name),
                FileStamp.MISSING,
                SceneWithReport.of(Scene.EMPTY),
                () -> game,
                Workspace.DEFAULT,
                Opening.START);
    }

    /** Returns the games that will connect to a listener. */
    public static LoadedContent of(GameListener listener) {
        return new LoadedContent(
                SceneOrigin.named("Port " + listener.address().port()),
                FileStamp.MISSING,
                SceneWithReport.of(Scene.EMPTY),
                () -> Targets.of(listener),
                Workspace.DEFAULT,
                Opening.START);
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
            boolean canSave = WorkspaceChunk.fits(file);
            Workspace saved = canSave ? WorkspaceChunk.read(file) : Workspace.DEFAULT;
            return new LoadedContent(
                    SceneOrigin.of(file, Optional.of(file).filter(same -> canSave)),
                    stamp,
                    SceneWithReport.of(Scene.EMPTY),
                    recording,
                    saved,
                    new Opening(saved.bookmarks().stream().findFirst(), OptionalLong.empty()));
        }
        SceneWithReport reading = SceneWithReport.opening(file);
        return ofScene(SceneOrigin.of(file, reading.saveTo()), stamp, reading);
    }

    /**
     * Returns the same, to be opened at a bookmark, at a tick, or at the tick with the bookmark's view.
     *
     * @throws SceneException if there is no such bookmark
     */
    public LoadedContent openingAt(Optional<String> bookmark, OptionalLong tick) {
        String file = origin.source().map(Path::toString).orElse(origin.name());
        return new LoadedContent(
                origin,
                stamp,
                reading,
                target,
                workspace,
                new Opening(bookmark.map(name -> workspace.bookmark(name, file)).or(opening::bookmark), tick));
    }

    Opening opening() {
        return opening;
    }

    Workspace workspace() {
        return workspace;
    }

    /** Returns whether pressing Play would show anything, and no other place was asked for. */
    boolean isLively() {
        return opening.equals(Opening.START)
                && scene().entries().stream()
                        .anyMatch(entry -> entry.has(Spawner.class)
                                || entry.has(KinematicPath.class)
                                || entry.bodyType().equals(Optional.of(BodyType.DYNAMIC)));
    }

    /** Returns the report in short, for a terminal. */
    public List<String> warnings() {
        return reading.summary();
    }

    List<ImportReport.Row> report() {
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
