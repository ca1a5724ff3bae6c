package dev.carom.views.internal.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.math.Vec3;
import dev.carom.scene.EditorFlags;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneFiles;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.session.Question;
import dev.carom.views.internal.session.SessionFixtureTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LevelFilesTest extends SessionFixtureTest {
    private static final String LEVEL = """
            [gd_scene format=3]

            [sub_resource type="BoxShape3D" id="box"]

            [sub_resource type="BoxMesh" id="mesh"]

            [node name="Level" type="Node3D"]

            [node name="Wall" type="StaticBody3D" parent="."]
            position = Vector3(1, 0, 0)

            [node name="Mesh" type="MeshInstance3D" parent="Wall"]
            mesh = SubResource("mesh")

            [node name="CollisionShape3D" type="CollisionShape3D" parent="Wall"]
            shape = SubResource("box")

            [node name="Door" type="StaticBody3D" parent="."]
            position = Vector3(5, 0, 0)

            [node name="CollisionShape3D" type="CollisionShape3D" parent="Door"]
            shape = SubResource("box")
            """;

    private final Actions actions = new Actions();
    private FileFeature files;
    private Path level;

    @BeforeEach
    void openALevel() throws IOException {
        level = Files.writeString(folder.resolve("level.tscn"), LEVEL);
        files = new FileFeature(session);
        files.addActions(actions, () -> {});
        files.open(level);
        fixture.settle();
    }

    private void run(String action) {
        actions.named(action).run();
        fixture.settle();
    }

    private Question answer(String label) {
        Question question = fixture.answer(label);
        fixture.settle();
        return question;
    }

    private void check() {
        files.check();
        fixture.settle();
    }

    private SceneEntry entry(String name) {
        return fixture.scene().named(name).orElseThrow();
    }

    @Test
    void savingShowsTheChangesFirstAndAnUndoCanBeSavedToo() {
        raise(entry("Door").id());
        run("Save to Level…");
        assertThat(answer("Cancel").details())
                .contains("- position = Vector3(5, 0, 0)", "+ position = Vector3(5, 1, 0)");
        assertThat(level).hasContent(LEVEL);
        run("Save to Level…");
        answer("Write");
        check();
        assertThat(level).hasContent(LEVEL.replace("5, 0, 0", "5, 1, 0"));
        assertThat(session.questions().current()).isNull();
        assertThat(document.isModified()).isFalse();

        document.undo();
        run("New");
        answer("Save to Level…");
        answer("Write");
        assertThat(level).hasContent(LEVEL);
        assertThat(fixture.scene().entries()).isEmpty();
    }

    @Test
    void theLevelsArtIsLockedAndFollowsAMoveThatTakesItAlong() {
        assertThat(entry("Level art/Wall/Mesh").get(EditorFlags.class).locked()).isTrue();
        raise(entry("Wall").id());
        run("Save to Level…");
        answer("Take the Art Along");
        answer("Write");
        check();
        assertThat(level).hasContent(LEVEL.replace("1, 0, 0", "1, 1, 0"));
        assertThat(entry("Level art/Wall/Mesh").pose().position()).isEqualTo(new Vec3(1, 1, 0));
        assertThat(document.isModified()).isFalse();
    }

    @Test
    void aChangedLevelIsReloadedAtOnceOrWithTheEditsKept() throws IOException {
        Files.writeString(level, LEVEL.replace("1, 0, 0", "-1, 0, 0"));
        check();
        assertThat(entry("Wall").pose().position().x()).isEqualTo(-1);
        assertThat(document.isModified()).isFalse();

        raise(entry("Door").id());
        Files.writeString(level, LEVEL.replace("1, 0, 0", "-10, 0, 0").replace("5, 0, 0", "6, 0, 0"));
        check();
        assertThat(answer("Reload and Keep Edits").details())
                .singleElement()
                .asString()
                .startsWith("Conflict: Door");
        assertThat(entry("Wall").pose().position().x()).isEqualTo(-10);
        assertThat(entry("Door").pose().position()).isEqualTo(new Vec3(5, 1, 0));
        assertThat(files.opener().report().rowsProperty().get())
                .extracting(ImportReport.Row::path)
                .containsExactly("Door");
    }

    @Test
    void aSceneFileKeepsWatchingItsLevel() throws IOException {
        Path file = folder.resolve("level.carom.json");
        raise(entry("Door").id());
        fixture.chooseNext(file);
        run("Save");
        run("New");
        Files.writeString(level, LEVEL.replace("5, 0, 0", "60, 0, 0"));
        files.open(file);
        fixture.settle();
        check();
        answer("Not Now");
        run("Save to Level…");
        assertThat(answer("Use Mine in Conflicts").title()).startsWith("Nothing can be saved");
        answer("Write");
        assertThat(level).hasContent(LEVEL.replace("5, 0, 0", "5, 1, 0"));
        assertThat(document.isModified()).isTrue();
    }

    @Test
    void anExportCanHoldOnlyTheSelectionOrWhatIsNew() {
        document.edit("Add", scene -> scene.add(entry("Door").withName("Gate")));
        session.selection().selectEntries(List.of(entry("Wall").id()));
        for (List<String> export :
                List.of(List.of("Export Selection", "Wall"), List.of("Export What Is New", "Gate"))) {
            Path file = folder.resolve(export.get(1) + ".tscn");
            fixture.chooseNext(file);
            run(export.get(0) + " as Godot 4 Scene…");
            assertThat(SceneFiles.open(file).scene().entries())
                    .extracting(SceneEntry::name)
                    .containsExactly(export.get(1));
        }
        assertThat(actions.named("Export Again").isEnabled()).isFalse();
    }

    @Test
    void theReportAsksNothingAndLeadsWithWhatIsMissing() throws IOException {
        files.open(Files.writeString(folder.resolve("broken.tscn"), LEVEL + """
                disabled = true
                [node name="Cloth" type="SoftBody3D" parent="."]
                """));
        fixture.settle();
        assertThat(session.questions().current()).isNull();
        assertThat(files.opener().report().rowsProperty().get())
                .extracting(ImportReport.Row::effect)
                .containsExactly(ImportReport.Effect.MISSING, ImportReport.Effect.INACTIVE);
    }
}
