package dev.carom.views.internal.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsRadius;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneFiles;
import dev.carom.views.internal.edit.EntryEdits;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DocumentTest {
    private final List<String> refusals = new ArrayList<>();
    private final Document document = new Document(refusals::add);
    private final Scene start = SessionFixture.ballsOverFloor();

    DocumentTest() {
        document.open(start);
    }

    private static Scene raised(Scene scene, double height) {
        return scene.update(2, ball -> ball.movedBy(Vec3.Y.times(height)));
    }

    @Test
    void aGestureIsOneStepHoweverOftenItPreviews() {
        Gesture drag = document.begin("Move");
        drag.preview(raised(drag.start(), 1));
        drag.preview(raised(drag.start(), 2));
        assertThat(document.scene()).isEqualTo(raised(start, 2));
        assertThat(document.committedProperty().get()).isEqualTo(start);

        drag.commit();
        assertThat(document.undoLabelProperty().get()).isEqualTo("Move");
        document.undo();
        assertThat(document.scene()).isEqualTo(start);
        assertThat(document.undoLabelProperty().get()).isEmpty();
    }

    @Test
    void aCancelledGestureLeavesNoTraceAndIgnoresWhatFollows() {
        Gesture drag = document.begin("Move");
        drag.preview(raised(start, 1));
        drag.cancel();
        drag.preview(raised(start, 2));
        drag.commit();
        assertThat(document.scene()).isEqualTo(start);
        assertThat(document.isModified()).isFalse();
    }

    @Test
    void anEditThatChangesNothingIsNoStep() {
        document.edit("Move", scene -> raised(scene, 0));
        assertThat(document.undoLabelProperty().get()).isEmpty();
    }

    @Test
    void anEditThatNoFileCouldHoldIsRefusedWithTheReason() {
        document.edit("Resize", scene -> scene.update(2, ball -> ball.with(new PhysicsRadius(-1))));
        assertThat(document.scene()).isEqualTo(start);
        assertThat(refusals).singleElement().asString().contains("Resize", "PhysicsRadius.value", "-1");
    }

    @Test
    void undoingBackToTheSavedSceneClearsTheMark() {
        document.edit("Move", scene -> raised(scene, 1));
        document.markSaved(document.authored());
        document.undo();
        assertThat(document.isModified()).isTrue();
        document.redo();
        assertThat(document.isModified()).isFalse();
    }

    @Test
    void theEditsOfARunAreKeptAsOneStep() {
        document.beginRun();
        document.edit("Move", scene -> raised(scene, 1));
        document.edit("Move", scene -> raised(scene, 1));
        assertThat(document.authored()).isEqualTo(start);
        assertThat(document.isModified()).isTrue();

        document.endRun(true);
        assertThat(document.authored()).isEqualTo(raised(start, 2));
        document.undo();
        assertThat(document.scene()).isEqualTo(start);
    }

    @Property(seed = "4", tries = 100)
    void randomEditsUndoAndRedoToEqualDocuments(@ForAll long seed) {
        Random random = new Random(seed);
        document.open(start);
        Selection selection = new Selection(document, new FrameFeed());
        EntryEdits edits = new EntryEdits(document, selection);
        List<Scene> states = new ArrayList<>(List.of(start));
        int at = 0;
        for (int turn = 0; turn < 60; turn++) {
            int choice = random.nextInt(5);
            if (choice == 0) {
                edits.undo();
                at = Math.max(0, at - 1);
            } else if (choice == 1) {
                edits.redo();
                at = Math.min(states.size() - 1, at + 1);
            } else {
                editAtRandom(random, selection, edits);
                if (!document.scene().equals(states.get(at))) {
                    states.subList(++at, states.size()).clear();
                    states.add(document.scene());
                }
            }
            assertThat(document.scene()).isEqualTo(states.get(at));
            assertThat(selection.entries()).hasSameSizeAs(selection.get().entries());
        }
        states.forEach(state -> document.undo());
        for (Scene state : states) {
            assertThat(SceneFiles.toText(document.scene())).isEqualTo(SceneFiles.toText(state));
            document.redo();
        }
    }

    private void editAtRandom(Random random, Selection selection, EntryEdits edits) {
        List<Integer> ids = document.scene().entries().stream()
                .filter(entry -> random.nextInt(3) == 0)
                .map(SceneEntry::id)
                .toList();
        selection.selectEntries(ids);
        switch (random.nextInt(9)) {
            case 0 -> edits.append("Add", List.of(SceneEntry.of("box", PhysicsBox.DEFAULT)));
            case 1 -> edits.duplicate();
            case 2 -> edits.delete("Delete");
            case 3 -> edits.group();
            case 4 -> edits.setHidden(ids, random.nextBoolean());
            case 5 -> edits.rename("Rename", ids, name -> "name " + random.nextInt(6));
            case 6 -> document.edit("Name Layer", scene -> scene.withLayerName(1 + random.nextInt(32), "layer"));
            case 7 ->
                document.edit(
                        "Set Radius",
                        scene -> scene.updateAll(ids, entry -> entry.with(new PhysicsRadius(random.nextGaussian()))));
            default -> {
                Gesture drag = document.begin("Move");
                drag.preview(drag.start().updateAll(ids, entry -> entry.movedBy(Vec3.all(random.nextDouble()))));
                (random.nextBoolean() ? (Runnable) drag::commit : (Runnable) drag::cancel).run();
            }
        }
    }
}
