package dev.carom.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsRadius;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class SceneTest {
    private static final SceneEntry BALL = SceneEntry.of("ball", new PhysicsRadius(1));
    private static final Scene PAIR =
            Scene.of(BALL, SceneEntry.of("part", PhysicsBody.DEFAULT.withMain(SceneEntry.referenceTo(1))));

    private static int mainOf(Scene scene, int id) {
        return SceneEntry.idOf(scene.get(id).get(PhysicsBody.class).main());
    }

    @Test
    void addedEntriesGetFreeNamesAndIdsThatWereNeverUsed() {
        Scene scene = Scene.of(BALL, BALL, BALL).remove(3).add(BALL);
        assertThat(scene.entries()).extracting(SceneEntry::name).containsExactly("ball", "ball 2", "ball 3");
        assertThat(scene.entries()).extracting(SceneEntry::id).containsExactly(1, 2, 4);
    }

    @Test
    void referencesOutlastRenamesFollowCopiesAndEndWithTheirEntry() {
        assertThat(SceneFiles.toText(PAIR.update(1, entry -> entry.withName("head"))))
                .contains("\"main\": \"head\"");
        assertThat(mainOf(PAIR.addAll(PAIR.entries()), 4)).isEqualTo(3);
        assertThat(mainOf(PAIR.add(PAIR.get(2)), 3)).isEqualTo(1);
        assertThat(mainOf(PAIR.remove(1), 2)).isZero();
    }

    @Test
    void aDiffOfALargeSceneHoldsJustTheEdits() {
        Scene before = Scene.EMPTY.addAll(Collections.nCopies(3000, BALL));
        Scene after =
                before.update(1500, entry -> entry.movedBy(Vec3.X)).remove(7).add(BALL);
        assertThat(after.changesSince(before))
                .isEqualTo(new SceneDiff(
                        List.of(after.get(3001)), List.of(after.get(1500)), List.of(before.get(7)), false));
        assertThat(after.entries().get(after.indexOf(1500)).id()).isEqualTo(1500);
        assertThat(after.remove(3001).putAll(List.of(before.get(7), before.get(1500))))
                .isEqualTo(before);
    }

    @Test
    void anEditIsToldWhatAFileWouldRefuse() {
        assertThat(PAIR.problemWith(PAIR.get(1).withName("part")).orElseThrow()).contains("another entry");
        assertThat(PAIR.problemWith(PAIR.get(1)
                                .with(PhysicsBody.DEFAULT.withMain(PAIR.get(2).reference())))
                        .orElseThrow())
                .contains("circle");
        assertThat(PAIR.problemWith(PAIR.get(1).with(new PhysicsRadius(2)))).isEmpty();
    }
}
