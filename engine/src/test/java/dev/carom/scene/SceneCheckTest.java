package dev.carom.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.SpatialMap;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class SceneCheckTest {
    private static final SceneEntry FLOOR = box("floor", 0, -1, 0, new Vec3(5, 1, 5));
    private static final SceneEntry BALL = SceneEntry.of("ball", LocalTransform.at(0, 0.5, 0), new PhysicsRadius(0.5));
    private static final SceneEntry ZONE =
            box("zone", 3, 1, 0, Vec3.all(0.5)).with(PhysicsBody.DEFAULT.withTrigger(true));

    private static SceneEntry box(String name, double x, double y, double z, Vec3 halfExtents) {
        return SceneEntry.of(name, LocalTransform.at(x, y, z), new PhysicsBox(halfExtents), new PhysicsStaticTag());
    }

    private static List<String> codes(SceneEntry... entries) {
        return SceneCheck.problems(Scene.of(entries)).stream()
                .map(Problem::code)
                .toList();
    }

    @Test
    void flushFloorsRealStepsMatsAndRestingBallsAreSound() {
        SceneEntry mat = box("mat", -3, 0.005, 0, new Vec3(1, 0.005, 1));
        assertThat(codes(
                        FLOOR,
                        FLOOR.movedBy(new Vec3(10, 0, 0)),
                        FLOOR.movedBy(new Vec3(-10, 0.2, 0)),
                        mat,
                        BALL,
                        ZONE))
                .isEmpty();
    }

    @Test
    void nearlyFlushFloorsHaveACrackOrALipAtAnyHeading() {
        for (double heading : new double[] {0, 0.7}) {
            Quat turn = Quat.about(Vec3.Y, heading);
            SceneEntry turned = FLOOR.update(LocalTransform.class, at -> at.withRotation(turn));
            assertThat(codes(turned, turned.movedBy(turn.rotate(new Vec3(10.01, 0, 0)))))
                    .containsExactly("crack");
            assertThat(codes(turned, turned.movedBy(turn.rotate(new Vec3(10, 0.01, 0)))))
                    .containsExactly("lip");
        }
    }

    @Test
    void eachMistakeGetsItsCode() {
        assertThat(codes(FLOOR, BALL.movedBy(new Vec3(0, -0.2, 0)))).containsExactly("starts-overlapping");
        assertThat(codes(BALL, BALL)).containsExactly("starts-overlapping");
        assertThat(codes(FLOOR, BALL.with(new PhysicsLayer(1, 2))))
                .containsExactly("falls-through", "collides-with-nothing");
        assertThat(codes(
                        FLOOR,
                        FLOOR.update(LocalTransform.class, at -> at.withRotation(Quat.about(Vec3.Y, Math.PI / 2)))))
                .containsExactly("duplicate-collider");
        assertThat(codes(FLOOR, BALL, ZONE.with(new PhysicsLayer(1, 2)))).containsExactly("unreachable-trigger");
        assertThat(codes(FLOOR, BALL, ZONE.movedBy(new Vec3(0, -2, 0)))).containsExactly("unreachable-trigger");
        assertThat(codes(FLOOR.with(KinematicPath.DEFAULT))).containsExactly("no-effect");
        assertThat(SceneCheck.problems(Scene.EMPTY
                        .addAll(Collections.nCopies(2, BALL.movedBy(Vec3.all(500))))
                        .withSingleton(SpatialMap.DEFAULT.withBounded(true))))
                .extracting(Problem::code)
                .containsExactly("outside-map", "outside-map");
    }

    @Test
    void aFloodIsCutShortAndACheckCanBeCancelled() {
        Scene heap = Scene.EMPTY.addAll(Collections.nCopies(2000, BALL));
        assertThat(SceneCheck.problems(heap)).hasSize(201);
        assertThatThrownBy(() -> SceneCheck.problems(heap, () -> true)).isInstanceOf(CancellationException.class);
    }
}
