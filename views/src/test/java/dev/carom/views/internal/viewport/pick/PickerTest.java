package dev.carom.views.internal.viewport.pick;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.gameplay.Spawner;
import dev.carom.geometry.Box;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.ColliderId;
import dev.carom.views.internal.viewport.TestFrame;
import dev.carom.views.internal.viewport.camera.Side;
import dev.carom.views.internal.viewport.look.ColliderStyle;
import dev.carom.views.internal.viewport.look.CutPlane;
import dev.carom.views.internal.viewport.look.Overlay;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The camera is at z = 20 and looks at the origin, which is the middle of a view of 400 by 300. */
class PickerTest {
    private static final Vec3 WALL = new Vec3(1, 1, 0.6);

    private final TestFrame world = new TestFrame();

    private Optional<Pick> hit() {
        return new Picker(world.visibleScene(), id -> true).pick(world.camera.ray(200, 150));
    }

    private Optional<ColliderId> clicked() {
        return hit().map(Pick::id);
    }

    private static Pose at(double z) {
        return Pose.at(new Vec3(0, 0, z));
    }

    @Test
    void theNearestBallIsHitOnItsSurface() {
        world.ball(new Vec3(0, 0, -3), 2);
        ColliderId near = world.ball(new Vec3(0, 0, 4), 0.5);
        assertThat(clicked()).contains(near);
        assertThat(hit().orElseThrow().point().z()).isCloseTo(4.5, within(1e-9));
    }

    @Test
    void aSolidWallHidesABallButASeeThroughOneDoesNot() {
        ColliderId ball = world.ball(Vec3.ZERO, 0.5);
        ColliderId wall = world.box(new Vec3(0, 0, 5), WALL);
        assertThat(clicked()).contains(wall);
        world.options.style().set(ColliderStyle.SEE_THROUGH);
        assertThat(clicked()).contains(ball);
    }

    @Test
    void aTriggerGivesWayToABallInItButNotToTheWallBehindIt() {
        world.box(new Vec3(0, 0, -5), WALL);
        ColliderId trigger = world.solid(BodyType.STATIC, new Box(Vec3.all(2)), at(0), true);
        assertThat(clicked()).contains(trigger);
        ColliderId ball = world.ball(Vec3.ZERO, 0.5);
        assertThat(clicked()).contains(ball);
    }

    @Test
    void aClickGoesThroughTheNearWallOfARoomToTheFarOne() {
        world.room(6);
        world.camera = world.camera.withTarget(new Vec3(0, 6, 0), 30);
        assertThat(hit().orElseThrow().point().z()).isCloseTo(-6, within(1e-9));
        world.options.style().set(ColliderStyle.SOLID);
        assertThat(hit().orElseThrow().point().z()).isCloseTo(7, within(1e-9));
    }

    @Test
    void aClickGoesThroughTheNearSideOfAClosedMeshThatHoldsSomething() {
        ConvexHull hull = ConvexHull.of(IntStream.range(0, 8)
                .mapToObj(corner -> new Vec3(corner & 1, corner >> 1 & 1, corner >> 2)
                        .times(10)
                        .minus(Vec3.all(5)))
                .toList());
        world.solid(TriangleMesh.of(hull.vertices(), hull.triangles()), at(0));
        assertThat(hit().orElseThrow().point().z()).isCloseTo(5, within(1e-6));
        world.ball(new Vec3(2, 2, 0), 0.5);
        assertThat(hit().orElseThrow().point().z()).isCloseTo(-5, within(1e-6));
    }

    @Test
    void whatIsHiddenCutAwayOrSwitchedOffIsLookedThrough() {
        ColliderId far = world.ball(new Vec3(0, 0, -2), 0.5);
        ColliderId near = world.ball(new Vec3(0, 0, 2), 0.5);
        world.box(new Vec3(0, 0, 5), WALL);
        world.options.hiddenLayers().set(2);
        assertThat(clicked()).contains(near);
        world.options.hidden().set(Set.of(near));
        assertThat(clicked()).contains(far);
        world.options.hidden().set(Set.of());
        world.options.hiddenLayers().set(0);
        world.options.cutting().set(true);
        world.options.cut().set(new CutPlane(2, 0, false));
        assertThat(clicked()).contains(far);
        world.options.shown(Overlay.BODIES).set(false);
        assertThat(clicked()).isEmpty();
    }

    @Test
    void aCutBoxIsHitOnItsCutFace() {
        world.box(Vec3.ZERO, Vec3.all(1));
        world.options.cutting().set(true);
        world.options.cut().set(new CutPlane(2, 0.25, false));
        assertThat(hit().orElseThrow().point().z()).isCloseTo(0.25, within(1e-9));
    }

    @Test
    void aRoundRoomIsHitOnItsFarWallAlsoFromOutside() {
        world.solid(BodyType.SURFACE, new ReverseSphere(5), at(0), false);
        assertThat(hit().orElseThrow().point().z()).isCloseTo(-5, within(1e-9));
    }

    @Test
    void anOrthographicViewAlsoPicksBehindItsEye() {
        ColliderId behind = world.ball(new Vec3(0, 0, 50), 0.5);
        world.camera = world.camera.from(Side.FRONT);
        assertThat(clicked()).contains(behind);
    }

    @Test
    void aSpawnerIsPickedByItsIcon() {
        world.ball(new Vec3(0, 0, 1), 0.5);
        ColliderId spawner = world.marker(at(0), Spawner.DEFAULT);
        assertThat(clicked()).contains(spawner);
    }

    @Test
    void aRegionTakesWhatIsCentredInItButNotTheFloorBelow() {
        ColliderId ball = world.ball(new Vec3(0.5, 0.5, 0), 0.5);
        ColliderId box = world.box(new Vec3(-1, 0, -8), Vec3.all(0.5));
        world.ball(new Vec3(6, 0, 0), 0.5);
        world.ball(new Vec3(0, 0, 30), 0.5);
        world.box(new Vec3(0, -1, 0), new Vec3(15, 0.5, 15));
        assertThat(new Picker(world.visibleScene(), id -> true).region(250, 200, 150, 100))
                .containsExactly(ball, box);
    }
}
