package dev.carom.views.internal.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.debug.internal.run.Host;
import dev.carom.physics.PhysicsRadius;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneFiles;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.session.Bench;
import dev.carom.views.internal.session.BenchTest;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class FileFeatureTest extends BenchTest {
    private final Actions actions = new Actions();
    private FileFeature files;
    private Path file;

    @BeforeEach
    void openAFile() {
        file = folder.resolve("pit.carom.json");
        SceneFiles.save(Bench.ballsOverFloor(), file);
        files = new FileFeature(session);
        files.addActions(actions, () -> {});
        files.open(file);
        bench.settle();
    }

    private void run(String action) {
        actions.named(action).run();
        bench.settle();
    }

    private void check() {
        files.check();
        bench.settle();
    }

    private static Scene read(Path file) {
        return SceneFiles.open(file).scene();
    }

    @Test
    void saveWritesTheDocumentAndNotTheEditsOfARun() {
        raise(LEFT);
        Scene authored = bench.scene();
        step(1);
        raise(FLOOR);
        run("Save");
        bench.answer("Save Without Them");
        bench.settle();
        assertThat(read(file)).isEqualTo(authored);
        session.playback().stop(false);
        assertThat(document.isModified()).isFalse();
    }

    @Test
    void saveOffersToTakeInTheEditsOfARun() {
        step(1);
        raise(FLOOR);
        Scene edited = bench.scene();

        run("Save");
        assertThat(bench.answer("Stop and Save").text()).contains("floor");
        bench.settle();

        assertThat(read(file)).isEqualTo(edited);
        assertThat(document.isModified()).isFalse();
    }

    @Test
    void unsavedWorkIsNotDiscardedWithoutAQuestion() {
        raise(LEFT);
        Scene edited = bench.scene();
        run("New");
        bench.answer("Cancel");
        assertThat(bench.scene()).isEqualTo(edited);

        run("New");
        bench.answer("Save");
        bench.settle();
        assertThat(read(file)).isEqualTo(edited);
        assertThat(bench.scene().entries()).isEmpty();
    }

    @Test
    void aBadFileIsNamedWithLineEntityAndFieldAndTheSceneStays() throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.json"), """
                {"entities": [
                  {"name": "ball", "PhysicsRadius": {"value": -1}}]}""");
        files.open(bad);
        assertThat(bench.answer("Close").text()).contains("bad.json", "line 2", "ball", "PhysicsRadius.value");
        assertThat(bench.scene()).isEqualTo(Bench.ballsOverFloor());
        assertThat(files.openFile().origin().name()).isEqualTo("pit");
    }

    @Test
    void aFailedSaveSaysWhyAndKeepsTheEdits() {
        raise(LEFT);
        bench.chooseNext(file.resolve("inside-a-file.json"));
        run("Save As…");
        assertThat(bench.answer("Close").text()).contains("inside-a-file.json");
        assertThat(document.isModified()).isTrue();
        assertThat(read(file)).isEqualTo(Bench.ballsOverFloor());
    }

    @Test
    void saveAsAddsTheEndingAndAsksBeforeThatReplacesAFile() {
        raise(LEFT);
        bench.chooseNext(folder.resolve("pit"));
        run("Save As…");
        assertThat(bench.answer("Replace").title()).contains("pit.carom.json");
        bench.settle();
        assertThat(read(file)).isEqualTo(bench.scene());
    }

    @Test
    void aFileThatChangesOnDiskIsReadAgainUnlessThatWouldLoseEdits() {
        SceneFiles.save(Bench.ballsOverFloor().withDescription("one"), file);
        check();
        assertThat(bench.scene().description()).isEqualTo("one");

        raise(LEFT);
        SceneFiles.save(Bench.ballsOverFloor().withDescription("another"), file);
        check();
        bench.answer("Keep Mine");
        assertThat(bench.scene().get(LEFT).pose().position().y()).isEqualTo(6);
    }

    @Test
    void saveDoesNotReplaceSomebodyElsesChangeUnasked() {
        raise(LEFT);
        SceneFiles.save(Bench.ballsOverFloor().withDescription("theirs"), file);
        run("Save");
        bench.answer("Cancel");
        assertThat(read(file).description()).isEqualTo("theirs");
    }

    @Test
    void anEditMadeWhileSavingIsAskedAboutToo() {
        raise(LEFT);
        run("New");
        bench.answer("Save");
        raise(RIGHT);
        Scene edited = bench.scene();
        bench.settle();
        assertThat(bench.scene()).isEqualTo(edited);
        bench.answer("Save");
        bench.settle();
        assertThat(read(file)).isEqualTo(edited);
    }

    @Test
    void aChangeOnDiskThatCouldNotBeReadIsReportedOnceAndNotReplacedUnasked() throws IOException {
        Files.writeString(file, "<<<<<<< a merge conflict");
        check();
        bench.answer("Close");
        check();
        assertThat(session.questions().current()).isNull();

        raise(LEFT);
        run("Save");
        assertThat(file).hasContent("<<<<<<< a merge conflict");
        assertThat(bench.answer("Cancel").title()).contains("has changed on disk");
    }

    @Test
    void onlyKeepMineLetsSaveReplaceAChangeThatWasNoticed() {
        raise(LEFT);
        SceneFiles.save(Bench.ballsOverFloor().withDescription("theirs"), file);
        check();
        bench.answer("Cancel");
        run("Save");
        assertThat(read(file).description()).isEqualTo("theirs");
        bench.answer("Cancel");

        SceneFiles.save(Bench.ballsOverFloor().withDescription("theirs again"), file);
        check();
        bench.answer("Keep Mine");
        run("Save");
        assertThat(read(file)).isEqualTo(bench.scene());
    }

    @Test
    void twoSavesInARowAreNoConflict() {
        raise(LEFT);
        actions.named("Save").run();
        raise(LEFT);
        run("Save");
        assertThat(session.questions().current()).isNull();
        assertThat(read(file)).isEqualTo(bench.scene());
    }

    @Test
    void aRunningEditorsDraftIsNotOfferedAndGoesWithTheSave() {
        Path drafts = folder.resolve("settings/recovery");
        raise(LEFT);
        check();
        assertThat(drafts).isDirectoryContaining("glob:**.carom.json");
        files.offerRecovery();
        bench.settle();
        assertThat(session.questions().current()).isNull();

        run("Save");
        check();
        assertThat(drafts).isEmptyDirectory();
    }

    @Test
    void exportAgainTakesOneActionAndAnImportedSourceIsNeverWritten() throws IOException {
        Path level = folder.resolve("level.tscn");
        bench.chooseNext(level);
        run("Godot 4 Scene…");
        closeAnyReport();
        document.edit("Rename", scene -> scene.update(FLOOR, floor -> floor.withName("ground")));
        run("Export Again");
        closeAnyReport();
        String exported = Files.readString(level);
        assertThat(exported).contains("ground");

        files.open(level);
        bench.answer("Don’t Save");
        bench.settle();
        closeAnyReport();
        raise(FLOOR);
        bench.chooseNext(folder.resolve("copy.carom.json"));
        run("Save");
        bench.chooseNext(level);
        run("Godot 4 Scene…");
        assertThat(bench.answer("Close").text()).contains("imported from this very file");
        assertThat(level).hasContent(exported);
        assertThat(read(folder.resolve("copy.carom.json")).entries()).hasSize(3);
    }

    @Test
    void aModelComesInAsReferenceArtInOneUndoStep() throws IOException {
        files.open(Files.writeString(folder.resolve("ramp.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n"));
        bench.answer("Add as Reference Art");
        bench.settle();
        assertThat(session.selection().entries()).singleElement().matches(entry -> entry.has(ReferenceArt.class));
        assertThat(document.undoLabelProperty().get()).isEqualTo("Import ramp.obj");
    }

    @Test
    void aRunIsRecordedAndOpensReadOnly() {
        files.addRecording(actions);
        step(3);
        bench.chooseNext(folder.resolve("run"));
        run("Record…");
        step(2);
        run("Stop Recording");
        files.open(folder.resolve("run.carom-rec"));
        bench.await(() -> session.playback().mode() == Mode.RECORDING
                && session.feed().frame().status().lastTick() > 0);
        assertThat(session.feed().frame().status().lastTick()).isEqualTo(5);
        assertThat(actions.named("Save").isEnabled()).isFalse();
    }

    @Test
    void closingTheWindowWaitsUntilTheRecordingIsWhole() {
        files.addRecording(actions);
        Path recording = folder.resolve("run.carom-rec");
        session.playback().send(new Command.StartRecording(recording));
        step(3);
        Target run = session.playback().target().orElseThrow();
        bench.close();
        assertThat(run.ended()).isDone();
        try (RecordedTimeline recorded = RecordedTimeline.open(recording)) {
            assertThat(recorded.flaw()).isEmpty();
        }
    }

    @Test
    void aRecordingThatIsReadButNeverShownStartsNoThread() throws IOException {
        Path recording = folder.resolve("run.carom-rec");
        session.playback().send(new Command.StartRecording(recording));
        step(1);
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        Content.read(recording);
        assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread -> thread.getName().equals(Host.THREAD_NAME))
                .isSubsetOf(before);
    }

    @Test
    void aRecordingThatCannotBeMadeSaysWhyAndTheRunGoesOn() {
        assertThat(errorsOfRecordingTo(file.resolve("inside-a-file.carom-rec")))
                .singleElement()
                .asString()
                .contains("inside-a-file.carom-rec", "cannot be written");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskEndsARecordingWithOneMessageAndTheRunGoesOn() {
        assertThat(errorsOfRecordingTo(Path.of("/dev/full")))
                .singleElement()
                .asString()
                .contains("/dev/full", "cannot be written at tick 0");
    }

    private List<String> errorsOfRecordingTo(Path recording) {
        List<DebugEvent> events = new ArrayList<>();
        session.feed().onEvents(events::addAll);
        step(3);
        session.playback().send(new Command.StartRecording(recording));
        step(2);
        session.feed().pull();
        assertThat(session.feed().frame().tick()).isEqualTo(5);
        assertThat(session.feed().frame().status().recording()).isEmpty();
        return events.stream()
                .filter(event -> event.kind() == DebugEvent.Kind.ERROR)
                .map(DebugEvent::text)
                .toList();
    }

    @Test
    void anotherSceneOpensDuringASeekAndTheRecordingOfTheOldOneIsWhole() throws InterruptedException {
        Path other = folder.resolve("other.json");
        SceneFiles.save(Scene.of(SceneEntry.of("lone", new PhysicsRadius(1))), other);
        Path recording = folder.resolve("run.carom-rec");
        session.playback().send(new Command.StartRecording(recording));
        step(200);
        Target old = session.playback().target().orElseThrow();
        Thread oldThread = old.read(unused -> Thread.currentThread()).join();
        // Seeks keep coming until the old scene is gone, so one is under way or waiting whenever that happens.
        files.open(other);
        bench.await(() -> {
            old.send(new Command.Seek(199));
            old.send(Command.Transport.STEP_BACK);
            old.send(new Command.Seek(1));
            return bench.scene().entries().size() == 1;
        });
        step(1);
        assertThat(session.feed().frame().status().lastTick()).isOne();
        assertThat(session.feed().frame().bodies().count).isOne();

        oldThread.join(60_000);
        assertThat(oldThread.isAlive()).isFalse();
        try (RecordedTimeline recorded = RecordedTimeline.open(recording)) {
            assertThat(recorded.last()).isEqualTo(200);
            assertThat(recorded.flaw()).isEmpty();
        }
    }

    @Test
    void recentFilesOutliveTheWindow() {
        assertThat(new RecentFiles(new Settings(folder.resolve("settings"))).files())
                .containsExactly(file);
    }

    private void closeAnyReport() {
        if (session.questions().current() != null) {
            bench.answer("Close");
        }
    }
}
