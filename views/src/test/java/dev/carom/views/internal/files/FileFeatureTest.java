package dev.carom.views.internal.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.debug.internal.run.DebuggerThread;
import dev.carom.physics.PhysicsRadius;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneFiles;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.SessionFixture;
import dev.carom.views.internal.session.SessionFixtureTest;
import dev.carom.views.internal.session.UserSettings;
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

class FileFeatureTest extends SessionFixtureTest {
    private final Actions actions = new Actions();
    private FileFeature files;
    private Path file;

    @BeforeEach
    void openAFile() {
        file = folder.resolve("pit.carom.json");
        SceneFiles.save(SessionFixture.ballsOverFloor(), file);
        files = new FileFeature(session);
        files.addActions(actions, () -> {});
        files.open(file);
        fixture.settle();
    }

    private void run(String action) {
        actions.named(action).run();
        fixture.settle();
    }

    private void check() {
        files.check();
        fixture.settle();
    }

    private static Scene read(Path file) {
        return SceneFiles.open(file).scene();
    }

    @Test
    void saveWritesTheDocumentAndNotTheEditsOfARun() {
        raise(LEFT);
        Scene authored = fixture.scene();
        step(1);
        raise(FLOOR);
        run("Save");
        fixture.answer("Save Without Them");
        fixture.settle();
        assertThat(read(file)).isEqualTo(authored);
        session.playback().stop(false);
        assertThat(document.isModified()).isFalse();
    }

    @Test
    void saveOffersToTakeInTheEditsOfARun() {
        step(1);
        raise(FLOOR);
        Scene edited = fixture.scene();

        run("Save");
        assertThat(fixture.answer("Stop and Save").text()).contains("floor");
        fixture.settle();

        assertThat(read(file)).isEqualTo(edited);
        assertThat(document.isModified()).isFalse();
    }

    @Test
    void unsavedWorkIsNotDiscardedWithoutAQuestion() {
        raise(LEFT);
        Scene edited = fixture.scene();
        run("New");
        fixture.answer("Cancel");
        assertThat(fixture.scene()).isEqualTo(edited);

        run("New");
        fixture.answer("Save");
        fixture.settle();
        assertThat(read(file)).isEqualTo(edited);
        assertThat(fixture.scene().entries()).isEmpty();
    }

    @Test
    void aBadFileIsNamedWithLineEntityAndFieldAndTheSceneStays() throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.json"), """
                {"entities": [
                  {"name": "ball", "PhysicsRadius": {"value": -1}}]}""");
        files.open(bad);
        assertThat(fixture.answer("Close").text()).contains("bad.json", "line 2", "ball", "PhysicsRadius.value");
        assertThat(fixture.scene()).isEqualTo(SessionFixture.ballsOverFloor());
        assertThat(files.openFile().origin().name()).isEqualTo("pit");
    }

    @Test
    void aFailedSaveSaysWhyAndKeepsTheEdits() {
        raise(LEFT);
        fixture.chooseNext(file.resolve("inside-a-file.json"));
        run("Save As…");
        assertThat(fixture.answer("Close").text()).contains("inside-a-file.json");
        assertThat(document.isModified()).isTrue();
        assertThat(read(file)).isEqualTo(SessionFixture.ballsOverFloor());
    }

    @Test
    void saveAsAddsTheEndingAndAsksBeforeThatReplacesAFile() {
        raise(LEFT);
        fixture.chooseNext(folder.resolve("pit"));
        run("Save As…");
        assertThat(fixture.answer("Replace").title()).contains("pit.carom.json");
        fixture.settle();
        assertThat(read(file)).isEqualTo(fixture.scene());
    }

    @Test
    void aFileThatChangesOnDiskIsReadAgainUnlessThatWouldLoseEdits() {
        SceneFiles.save(SessionFixture.ballsOverFloor().withDescription("one"), file);
        check();
        assertThat(fixture.scene().description()).isEqualTo("one");

        raise(LEFT);
        SceneFiles.save(SessionFixture.ballsOverFloor().withDescription("another"), file);
        check();
        fixture.answer("Keep Mine");
        assertThat(fixture.scene().get(LEFT).pose().position().y()).isEqualTo(6);
    }

    @Test
    void saveDoesNotReplaceSomebodyElsesChangeUnasked() {
        raise(LEFT);
        SceneFiles.save(SessionFixture.ballsOverFloor().withDescription("theirs"), file);
        run("Save");
        fixture.answer("Cancel");
        assertThat(read(file).description()).isEqualTo("theirs");
    }

    @Test
    void anEditMadeWhileSavingIsAskedAboutToo() {
        raise(LEFT);
        run("New");
        fixture.answer("Save");
        raise(RIGHT);
        Scene edited = fixture.scene();
        fixture.settle();
        assertThat(fixture.scene()).isEqualTo(edited);
        fixture.answer("Save");
        fixture.settle();
        assertThat(read(file)).isEqualTo(edited);
    }

    @Test
    void aChangeOnDiskThatCouldNotBeReadIsReportedOnceAndNotReplacedUnasked() throws IOException {
        Files.writeString(file, "<<<<<<< a merge conflict");
        check();
        fixture.answer("Close");
        check();
        assertThat(session.questions().current()).isNull();

        raise(LEFT);
        run("Save");
        assertThat(file).hasContent("<<<<<<< a merge conflict");
        assertThat(fixture.answer("Cancel").title()).contains("has changed on disk");
    }

    @Test
    void onlyKeepMineLetsSaveReplaceAChangeThatWasNoticed() {
        raise(LEFT);
        SceneFiles.save(SessionFixture.ballsOverFloor().withDescription("theirs"), file);
        check();
        fixture.answer("Cancel");
        run("Save");
        assertThat(read(file).description()).isEqualTo("theirs");
        fixture.answer("Cancel");

        SceneFiles.save(SessionFixture.ballsOverFloor().withDescription("theirs again"), file);
        check();
        fixture.answer("Keep Mine");
        run("Save");
        assertThat(read(file)).isEqualTo(fixture.scene());
    }

    @Test
    void twoSavesInARowAreNoConflict() {
        raise(LEFT);
        actions.named("Save").run();
        raise(LEFT);
        run("Save");
        assertThat(session.questions().current()).isNull();
        assertThat(read(file)).isEqualTo(fixture.scene());
    }

    @Test
    void aRunningEditorsDraftIsNotOfferedAndGoesWithTheSave() {
        Path drafts = folder.resolve("settings/recovery");
        raise(LEFT);
        check();
        assertThat(drafts).isDirectoryContaining("glob:**.carom.json");
        files.offerRecovery();
        fixture.settle();
        assertThat(session.questions().current()).isNull();

        run("Save");
        check();
        assertThat(drafts).isEmptyDirectory();
    }

    @Test
    void exportAsksBeforeReplacingALevelAndSaysWhatWouldGo() throws IOException {
        String handMade = "[gd_scene format=3]\n\n[node name=\"Sun\" type=\"DirectionalLight3D\"]\n";
        Path level = Files.writeString(folder.resolve("level.tscn"), handMade);
        fixture.chooseNext(level);
        run("Godot 4 Scene…");
        assertThat(fixture.answer("Cancel").text()).contains("1 DirectionalLight3D");
        fixture.settle();
        assertThat(level).hasContent(handMade);

        fixture.chooseNext(level);
        run("Godot 4 Scene…");
        fixture.answer("Replace");
        fixture.settle();
        closeAnyReport();
        assertThat(read(level).entries()).hasSize(3);

        Files.writeString(level, handMade);
        run("Export Again");
        fixture.answer("Cancel");
        fixture.settle();
        assertThat(level).hasContent(handMade);
    }

    @Test
    void theGodotAddOnIsInstalledAndRemovedFromTheMenu() throws IOException {
        Path project = Files.writeString(folder.resolve("project.godot"), "config_version=5\n");
        fixture.chooseNext(project);
        run("Install in a Project…");
        assertThat(folder.resolve("addons/carom/carom.gd")).exists();

        fixture.chooseNext(project);
        run("Remove from a Project…");
        assertThat(folder.resolve("addons")).doesNotExist();
        assertThat(project).hasContent("config_version=5");
    }

    @Test
    void saveAsAndRecordAskBeforeReplacingAFileOfAnotherKind() throws IOException {
        files.addRecording(actions);
        Path other = Files.writeString(folder.resolve("package.json"), "{\"name\": \"game\"}");
        Path second = folder.resolve("second.json");
        fixture.chooseNext(other);
        run("Save As…");
        fixture.chooseNext(second);
        assertThat(fixture.answer("Choose Another Name…").text()).contains("not a scene");
        fixture.settle();
        assertThat(read(second)).isEqualTo(fixture.scene());

        Path misnamed = Files.move(other, folder.resolve("notes.carom-rec"));
        fixture.chooseNext(misnamed);
        run("Record…");
        assertThat(fixture.answer("Cancel").text()).contains("not a recording");
        assertThat(misnamed).hasContent("{\"name\": \"game\"}");
    }

    @Test
    void exportAgainTakesOneActionAndAnImportedSourceIsNeverWritten() throws IOException {
        Path level = folder.resolve("level.tscn");
        fixture.chooseNext(level);
        run("Godot 4 Scene…");
        closeAnyReport();
        document.edit("Rename", scene -> scene.update(FLOOR, floor -> floor.withName("ground")));
        run("Export Again");
        closeAnyReport();
        String exported = Files.readString(level);
        assertThat(exported).contains("ground");

        files.open(level);
        fixture.answer("Don’t Save");
        fixture.settle();
        closeAnyReport();
        raise(FLOOR);
        fixture.chooseNext(folder.resolve("copy.carom.json"));
        run("Save");
        fixture.chooseNext(level);
        run("Godot 4 Scene…");
        assertThat(fixture.answer("Close").text()).contains("imported from this very file");
        assertThat(level).hasContent(exported);
        assertThat(read(folder.resolve("copy.carom.json")).entries()).hasSize(3);
    }

    @Test
    void aModelComesInAsReferenceArtInOneUndoStep() throws IOException {
        files.open(Files.writeString(folder.resolve("ramp.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n"));
        fixture.answer("Add as Reference Art");
        fixture.settle();
        assertThat(session.selection().entries()).singleElement().matches(entry -> entry.has(ReferenceArt.class));
        assertThat(document.undoLabelProperty().get()).isEqualTo("Import ramp.obj");
    }

    @Test
    void aRunIsRecordedAndOpensReadOnly() {
        files.addRecording(actions);
        step(3);
        fixture.chooseNext(folder.resolve("run"));
        run("Record…");
        step(2);
        run("Stop Recording");
        files.open(folder.resolve("run.carom-rec"));
        fixture.await(() -> session.playback().mode() == Mode.RECORDING
                && session.feed().frame().status().lastTick() > 0);
        assertThat(session.feed().frame().status().lastTick()).isEqualTo(5);
        assertThat(actions.named("Record…").isEnabled()).isFalse();
    }

    @Test
    void closingTheWindowWaitsUntilTheRecordingIsWhole() {
        files.addRecording(actions);
        Path recording = folder.resolve("run.carom-rec");
        session.playback().send(new Command.StartRecording(recording));
        step(3);
        Target run = session.playback().target().orElseThrow();
        fixture.close();
        assertThat(run.ended()).isDone();
        try (RecordedTimeline recorded = RecordedTimeline.open(recording)) {
            assertThat(recorded.truncationNotice()).isEmpty();
        }
    }

    @Test
    void aRecordingThatIsReadButNeverShownStartsNoThread() throws IOException {
        Path recording = folder.resolve("run.carom-rec");
        session.playback().send(new Command.StartRecording(recording));
        step(1);
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        LoadedContent.read(recording);
        assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread -> thread.getName().equals(DebuggerThread.THREAD_NAME))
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
        fixture.await(() -> {
            old.send(new Command.Seek(199));
            old.send(Command.Transport.STEP_BACK);
            old.send(new Command.Seek(1));
            return fixture.scene().entries().size() == 1;
        });
        step(1);
        assertThat(session.feed().frame().status().lastTick()).isOne();
        assertThat(session.feed().frame().bodies().count).isOne();

        oldThread.join(60_000);
        assertThat(oldThread.isAlive()).isFalse();
        try (RecordedTimeline recorded = RecordedTimeline.open(recording)) {
            assertThat(recorded.last()).isEqualTo(200);
            assertThat(recorded.truncationNotice()).isEmpty();
        }
    }

    @Test
    void recentFilesOutliveTheWindow() {
        assertThat(new RecentFiles(new UserSettings(folder.resolve("settings"))).files())
                .containsExactly(file);
    }

    private void closeAnyReport() {
        if (session.questions().current() != null) {
            fixture.answer("Close");
        }
    }
}
