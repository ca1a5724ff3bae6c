package dev.carom.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.carom.ecs.Entity;
import dev.carom.gameplay.Spawner;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.JointType;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.SpatialMap;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
    void aSpawnerOfShapesIsTriedWithItsOwnLattice() {
        SceneEntry crates = BALL.without(PhysicsRadius.class)
                .with(new PhysicsBox(Vec3.all(2)))
                .with(new PhysicsDynamicTag())
                .with(Spawner.DEFAULT.withCount(2).withHalfExtents(new Vec3(0, 0.5, 0)));
        assertThat(codes(FLOOR, crates.with(LocalTransform.at(0, 2.25, 0)))).doesNotContain("starts-overlapping");
        assertThat(codes(FLOOR, crates.with(LocalTransform.at(0, 1, 0)))).contains("starts-overlapping");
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

    private static SceneEntry crate(String name, double x, double y, double mass) {
        return SceneEntry.of(
                name,
                LocalTransform.at(x, y, 0),
                PhysicsBox.DEFAULT,
                new PhysicsDynamicTag(),
                PhysicsBody.DEFAULT.withMass(mass));
    }

    /** Joins the entries at these places in the scene, counted from 1. */
    private static SceneEntry joint(JointType type, int a, int b, UnaryOperator<PhysicsJoint> change) {
        return SceneEntry.of(
                "joint",
                change.apply(PhysicsJoint.of(
                        type, SceneEntry.referenceTo(a), b == 0 ? Entity.NULL : SceneEntry.referenceTo(b))));
    }

    @Test
    void bodiesOfAnyShapeMayRestButNotSinkAndPartsMayOverlapTheirBody() {
        SceneEntry ground = SceneEntry.of("ground", PhysicsMesh.DEFAULT);
        SceneEntry part = SceneEntry.of(
                "part", LocalTransform.at(0.3, 0.5, 0), PhysicsBox.DEFAULT, new PhysicsPart(SceneEntry.referenceTo(1)));

        assertThat(codes(crate("crate", 0, 0.5, 1), part, FLOOR, crate("top", 0, 1.5, 1)))
                .isEmpty();
        assertThat(codes(crate("crate", 0, 0.3, 1), FLOOR)).containsExactly("starts-overlapping");
        assertThat(codes(crate("crate", 0, 0.3, 1), ground)).containsExactly("starts-overlapping");
        assertThat(codes(crate("crate", 0, 0.5, 1), part, crate("beside", 1.1, 0.5, 1)))
                .containsExactly("starts-overlapping");
    }

    @Test
    void jointedBodiesMayOverlapUnlessTheyCollide() {
        SceneEntry arm = crate("arm", 0, 0, 1);
        SceneEntry hand = crate("hand", 0.5, 0, 1);

        assertThat(codes(arm, hand, joint(JointType.BALL, 1, 2, joint -> joint)))
                .isEmpty();
        assertThat(codes(arm, hand, joint(JointType.BALL, 1, 2, joint -> joint.withCollide(true))))
                .containsExactly("joint-overlap");
    }

    @ParameterizedTest
    @CsvSource({
        "HINGE, 10, 90, true",
        "HINGE, 0, 90, false",
        "SLIDER, -2, -1, true",
        "BALL, -5, 5, false",
        "DISTANCE, 0, 2, true",
        "DISTANCE, 4, 5, true",
        "DISTANCE, 0, 3, false"
    })
    void aJointOutsideItsLimitsStartsStretched(JointType type, double min, double max, boolean isStretched) {
        SceneEntry joint = joint(type, 1, 0, plain -> plain.withLimits(min, max).withAnchorB(new Vec3(0, 3, 0)));

        assertThat(codes(crate("door", 0, 0, 1), joint))
                .isEqualTo(isStretched ? List.of("joint-stretched") : List.of());
    }

    @Test
    void aLightLinkCannotCarryAHeavyBodyButMayHangFromOne() {
        SceneEntry hook = joint(JointType.BALL, 1, 0, joint -> joint);
        SceneEntry link = joint(JointType.BALL, 2, 1, joint -> joint);

        assertThat(codes(crate("link", 0, 0, 1), crate("load", 0, -2, 5000), hook, link))
                .containsExactly("mass-ratio");
        assertThat(codes(crate("link", 0, 0, 1), crate("load", 0, -2, 20), hook, link))
                .isEmpty();
        assertThat(codes(crate("beam", 0, 0, 5000), crate("tag", 0, -2, 1), hook, link))
                .isEmpty();
    }
}
