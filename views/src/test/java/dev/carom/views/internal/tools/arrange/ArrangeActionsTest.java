package dev.carom.views.internal.tools.arrange;

import static dev.carom.views.internal.tools.ToolFixture.FLOOR;
import static dev.carom.views.internal.tools.ToolFixture.box;
import static dev.carom.views.internal.tools.ToolFixture.solid;
import static dev.carom.views.internal.tools.ToolFixture.turned;
import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.geometry.Triangle;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.SurfaceShape;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.tools.ToolFixture;
import dev.carom.views.internal.tools.gizmo.GizmoTarget;
import dev.carom.views.internal.tools.snap.Rounding;
import dev.carom.views.internal.tools.snap.WorldShape;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ArrangeActionsTest {
    private static final SceneEntry CUBE = box("cube", new Vec3(0, 5, 0), Vec3.all(0.5));

    private static List<Double> heightsAfterFall(List<SceneEntry> entries, SceneEntry... around) {
        return DropToFloor.of(entries, ToolFixture.of(around), share -> {}).stream()
                .map(entry -> Rounding.toStep(entry.pose().position().y(), 1e-6))
                .toList();
    }

    @Test
    void aThingLandsOnTheFirstThingThatAnyPartOfItMeets() {
        SceneEntry ledge = box("ledge", new Vec3(1.4, 1, 0), Vec3.all(1));
        assertThat(heightsAfterFall(List.of(CUBE), FLOOR, ledge)).containsExactly(2.5);
    }

    @Test
    void aWallThatItOnlyTouchesIsPassedBy() {
        SceneEntry wall = box("wall", new Vec3(1.5, 4, 0), new Vec3(1, 4, 1));
        assertThat(heightsAfterFall(List.of(CUBE), FLOOR, wall)).containsExactly(0.5);
    }

    @Test
    void aBallLandsOnASlopeAMeshAPlaneAndInABowl() {
        List<SceneEntry> ball = List.of(solid("ball", new Vec3(0, 3, 0), new PhysicsRadius(0.5)));
        SceneEntry plane = SceneEntry.of("plane", LocalTransform.DEFAULT, CollisionSurface.DEFAULT);
        assertThat(heightsAfterFall(ball, plane)).containsExactly(0.5);
        assertThat(heightsAfterFall(ball, turned(plane, Quat.about(Vec3.Z, Math.PI / 3))))
                .containsExactly(1.0);
        assertThat(heightsAfterFall(ball, solid("mesh", Vec3.Y, PhysicsMesh.DEFAULT)))
                .containsExactly(1.5);
        SceneEntry bowl = plane.with(
                CollisionSurface.DEFAULT.withShape(SurfaceShape.REVERSE_SPHERE).withRadius(5));
        assertThat(heightsAfterFall(ball, bowl)).containsExactly(-4.5);
    }

    @Test
    void loosePiecesStackUpAndJoinedOnesFallAsOne() {
        SceneEntry above = box("above", new Vec3(0, 9, 0), Vec3.all(0.5));
        SceneEntry arm = box("arm", new Vec3(1, 5.25, 0), new Vec3(0.5, 0.25, 0.5));
        assertThat(heightsAfterFall(List.of(above, CUBE, arm), FLOOR)).containsExactly(0.5, 0.75, 1.5);
    }

    @Test
    void whatIsSunkIsLiftedAndWhatHasNothingUnderItStays() {
        assertThat(heightsAfterFall(List.of(box("sunk", new Vec3(0, 0.2, 0), Vec3.all(0.5))), FLOOR))
                .containsExactly(0.5);
        assertThat(heightsAfterFall(List.of(CUBE))).isEmpty();
    }

    @Test
    void copiesMakeAGridOrStairsUnderNamesOfTheirOwn() {
        Scene scene = Scene.of(CUBE);
        Scene stairs = new Repetition(new Vec3(2, 1, 2), new Vec3(3, 1, -1), new Vec3(0, 0, 0.25), Quat.IDENTITY)
                .applyTo(scene, scene.entries());
        assertThat(stairs.entries())
                .map(entry -> entry.name() + ": " + Rounding.text(entry.pose().position(), " "))
                .containsExactly("cube: 0 5 0", "cube 2: 3 5 0", "cube 3: 0 5.25 −1", "cube 4: 3 5.25 −1");
    }

    @Test
    void theFirstStepsMakeCopiesTouchAlsoAlongLocalAxes() {
        SceneEntry plank = turned(box("plank", Vec3.ZERO, new Vec3(2, 0.1, 0.5)), Quat.about(Vec3.Y, 0.7));
        assertThat(Repetition.touchingSteps(GizmoTarget.of(List.of(plank), true)))
                .isEqualTo(new Vec3(4, 0.2, 1));
    }

    @Test
    void uselessAndEndlessRepetitionsAreRefused() {
        BiFunction<Vec3, Vec3, String> problem =
                (counts, steps) -> new Repetition(counts, steps, Vec3.ZERO, Quat.IDENTITY)
                        .problemWith(1)
                        .orElse("");
        assertThat(problem.apply(new Vec3(2, 0, 1), Vec3.all(1))).isEqualTo("Count Y must be at least 1");
        assertThat(problem.apply(new Vec3(2, 1, 1), Vec3.ZERO)).contains("step of 0 on X");
        assertThat(problem.apply(Vec3.all(1000), Vec3.all(1))).contains("more than 20,000");
    }

    @ParameterizedTest
    @EnumSource(ColliderFit.class)
    void aFittedColliderHoldsAllOfItsArtAndLittleMore(ColliderFit fit) {
        List<Vec3> points = PhysicsHull.DEFAULT.points().stream()
                .map(point -> point.times(new Vec3(3, 1, 0.5)))
                .toList();
        SceneEntry art = SceneEntry.of(
                "yard/statue",
                new LocalTransform(new Vec3(4, 1, 2), Quat.about(Vec3.Y, 0.6)),
                new ReferenceArt(points, List.of(new Triangle(0, 1, 2), new Triangle(3, 4, 5))));
        SceneEntry collider = fit.around(art);
        assertThat(collider.name()).startsWith("yard/statue ");
        assertThat(collider.bodyType()).contains(BodyType.STATIC);
        WorldShape placed = WorldShape.of(collider);
        assertThat(points)
                .allMatch(point -> WorldShape.point(art.pose().toWorld(point))
                                .separationFrom(placed)
                                .gap()
                        < 1e-6);
        assertThat(WorldShape.point(art.pose().toWorld(new Vec3(0, 0, 1.2)))
                        .separationFrom(placed)
                        .gap())
                .isPositive();
    }
}
