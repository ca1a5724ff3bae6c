package dev.carom.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.PosedJoint;
import dev.carom.debug.internal.recording.Recording;
import dev.carom.ecs.Entity;
import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.JointType;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsCylinder;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsPart;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RigidBodyFramesTest {
    /** A 1 kg box with a 3 kg capsule fixed 2 m along X, a wedge, and a cylinder that hangs 1 m under a point of the world. */
    private static final Scene SCENE = Scene.of(
            Scenes.floor(),
            SceneEntry.of("box", LocalTransform.at(0, 0.5, 0), PhysicsBox.DEFAULT, new PhysicsDynamicTag()),
            SceneEntry.of(
                    "part",
                    LocalTransform.at(2, 1, 0),
                    PhysicsCapsule.DEFAULT,
                    PhysicsBody.DEFAULT.withMass(3),
                    new PhysicsPart(SceneEntry.referenceTo(2))),
            SceneEntry.of("wedge", LocalTransform.at(-4, 0.5, 0), PhysicsHull.DEFAULT, new PhysicsDynamicTag()),
            SceneEntry.of("bob", LocalTransform.at(8, 3, 0), new PhysicsCylinder(0.3, 0.8), new PhysicsDynamicTag()),
            SceneEntry.of(
                    "rod",
                    LocalTransform.at(8, 4, 0),
                    PhysicsJoint.of(JointType.BALL, SceneEntry.referenceTo(5), Entity.NULL)));

    @Test
    void aLiveFrameAndARecordedOneHoldShapesCentresIslandsAndJoints(@TempDir Path folder) {
        Path file = folder.resolve("run.carom");
        try (Game game = new Game(SCENE)) {
            game.send(new Command.StartRecording(file));
            check(game.step(20));
            game.send(new Command.StopRecording());
        }
        check(Targets.frameAt(file, Recording.LAST_RUN, 20, FrameRequest.EVERYTHING));
    }

    private static void check(Frame frame) {
        FrameBodies bodies = frame.bodies();
        assertThat(IntStream.range(0, bodies.count).mapToObj(bodies::shape))
                .containsExactly(
                        new Box(Vec3.all(0.5)),
                        new Capsule(0.5, 2),
                        ConvexHull.of(PhysicsHull.DEFAULT.points()),
                        new Cylinder(0.3, 0.8));
        assertThat(bodies.radii[3]).isCloseTo(0.5f, within(1e-6f));
        assertThat(bodies.owner(1)).isEqualTo(bodies.keys[0]);
        assertThat(bodies.centerOfMass(0).distanceTo(bodies.position(0).lerp(bodies.position(1), 0.75)))
                .isLessThan(1e-4);
        assertThat(bodies.islands[0]).isEqualTo(bodies.islands[1]).isNotEqualTo(bodies.islands[2]);
        assertThat(frame.markers())
                .singleElement()
                .satisfies(marker -> assertThat(
                                ((PosedJoint) marker.component()).state().force())
                        .isCloseTo(9.81, within(0.05)));
    }

    @Test
    void aBoxThatIsHeldByACornerComesToHangUnderItAndThatReplays() {
        try (Game game = new Game(Scene.of(
                Scenes.floor(),
                SceneEntry.of("box", LocalTransform.at(0, 0.5, 0), PhysicsBox.DEFAULT, new PhysicsDynamicTag())))) {
            ColliderId box = game.id("box");
            game.send(new Command.Grab(box, Vec3.all(0.5), new Vec3(2, 5, 0)));
            Vec3 early = game.step(30).solid(box).orElseThrow().pose().position();
            assertThat(game.step(400)
                            .solid(box)
                            .orElseThrow()
                            .pose()
                            .position()
                            .distanceTo(new Vec3(2, 5 - Math.sqrt(0.75), 0)))
                    .isLessThan(0.05);
            assertThat(game.seek(30).solid(box).orElseThrow().pose().position()).isEqualTo(early);
        }
    }

    @Test
    void aGrabbedPartLiftsItsCompoundAndANewFutureInMidGrabDropsIt() {
        try (Game game = new Game(SCENE)) {
            ColliderId part = game.id("part");
            Vec3 goal = new Vec3(2, 6, 0);
            game.send(new Command.Grab(part, Vec3.Y, goal));
            assertThat(game.step(90)
                            .solid(part)
                            .orElseThrow()
                            .pose()
                            .toWorld(Vec3.Y)
                            .distanceTo(goal))
                    .isLessThan(0.1);
            game.send(new Command.Release(Vec3.ZERO));

            game.seek(60);
            game.send(new Command.Destroy(game.id("wedge")));
            Frame later = game.step(120);
            assertThat(later.names().find("mouse joint")).isEmpty();
            assertThat(later.solid(part).orElseThrow().pose().position().y()).isLessThan(3);
        }
    }
}
