package dev.carom.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.fixture.Fx;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterState;
import dev.carom.physics.JointType;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsLocks;
import dev.carom.physics.PhysicsMass;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.Mode;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class RigidBodyEditingTest extends EditorDriver {
    private static final SceneEntry FLOOR = solid("floor", new Vec3(0, -0.5, 0), new Vec3(6, 0.5, 4));

    private static SceneEntry solid(String name, Vec3 centre, Vec3 half) {
        return SceneEntry.of(name, LocalTransform.at(centre), new PhysicsBox(half), new PhysicsStaticTag());
    }

    private static SceneEntry crate(String name, Vec3 centre, Vec3 half) {
        return solid(name, centre, half).without(PhysicsStaticTag.class).with(new PhysicsDynamicTag());
    }

    private void select(String... names) {
        List<Integer> ids = Stream.of(names).map(name -> entry(name).id()).toList();
        onFx(() -> session().selection().selectEntries(ids));
        settle();
    }

    @Test
    void twoStaticsBecomeACompoundThatMovesCopiesAndFallsAsOne() {
        open(Scene.of(
                FLOOR,
                solid("head", new Vec3(1.5, 2, 0), Vec3.all(0.5)),
                solid("shaft", new Vec3(0, 2, 0), new Vec3(1, 0.2, 0.2))));
        select("head", "shaft");
        keys(KeyCode.SHORTCUT, KeyCode.J);
        pull("move Z", new Vec3(0, 0, 2));
        letGo();
        assertThat(entry("shaft").pose().position().z()).isCloseTo(2, within(0.2));
        assertThat(entry("head").pose().position().minus(entry("shaft").pose().position()))
                .isEqualTo(new Vec3(1.5, 0, 0));

        run("Duplicate");
        assertThat(entry("head 2").get(PhysicsPart.class).body())
                .isEqualTo(entry("shaft 2").reference());
        run("Undo");
        step(90);
        assertThat(positionOf("head").y()).isLessThan(0.7);
        assertThat(positionOf("head").distanceTo(positionOf("shaft"))).isCloseTo(1.5, within(1e-4));

        onFx(() -> session().playback().stop(false));
        select("shaft");
        run("Dissolve Compound");
        assertThat(entry("head").components())
                .contains(new PhysicsDynamicTag())
                .noneMatch(PhysicsPart.class::isInstance);
    }

    @Test
    void aDoorIsHingedToItsPostAndItsLimitIsDraggedTypedAndCleared() {
        open(Scene.of(
                FLOOR,
                solid("post", new Vec3(-0.1, 1.1, 0), new Vec3(0.1, 1.1, 0.1)),
                crate("door", new Vec3(0.5, 1.1, 0), new Vec3(0.5, 1, 0.05))));
        select("post", "door");
        keys(KeyCode.J);
        String name = "door hinge joint";
        Vec3 anchor = new Vec3(0, 1.1, 0);
        assertThat(entry(name).pose().position()).isEqualTo(anchor);
        assertThat(entry(name).get(PhysicsJoint.class))
                .isEqualTo(PhysicsJoint.of(
                        JointType.HINGE,
                        entry("door").reference(),
                        entry("post").reference()));
        TextField max = find("#PhysicsJoint-max", TextField.class);
        assertThat(fx(() -> List.of(max.getText(), max.getPromptText()))).containsExactly("", "none");
        assertThat(fx(() -> isShowing(robot.lookup("#PhysicsJoint-swing").query())))
                .isFalse();

        // The door lies along +X, and a quarter turn about +Y takes it to −Z.
        Vec3 grip = grip("limit max");
        hold(grip, anchor.plus(new Vec3(0, 0, -grip.distanceTo(anchor))));
        assertThat(readout()).startsWith("Max 90°");
        letGo();
        assertThat(entry(name).get(PhysicsJoint.class).max()).isEqualTo(90);
        typeInto("#PhysicsJoint-min", "-30");
        assertThat(entry(name).get(PhysicsJoint.class).min()).isEqualTo(-30);
        typeInto("#PhysicsJoint-min", "none");
        assertThat(entry(name).get(PhysicsJoint.class).hasMin()).isFalse();

        grip = grip("axis");
        hold(grip, anchor.plus(Vec3.Z.times(grip.distanceTo(anchor))));
        letGo();
        assertThat(entry(name).get(PhysicsJoint.class).axis()).isEqualTo(Vec3.Z);
    }

    @Test
    void theInspectorMakesABoxDynamicAndLocksAnAxis() {
        open(Scene.of(
                FLOOR, solid("box", new Vec3(0, 2, 0), Vec3.all(0.5)).with(PhysicsLocks.DEFAULT, PhysicsMass.DEFAULT)));
        select("box");
        click("#body-type");
        click("Dynamic");
        click("#PhysicsLocks-linear-y");
        assertThat(fx(find("#PhysicsMass-centerOfMass-x", TextField.class)::getPromptText))
                .isEqualTo("auto");
        step(30);
        assertThat(positionOf("box").y()).isEqualTo(2);
        click("#PhysicsLocks-linear-y");
        step(90);
        assertThat(positionOf("box").y()).isCloseTo(0.5, within(0.01));
    }

    @Test
    void aPlankIsLiftedByTheEndThatWasGrabbedAndTheCameraFollowsIt() {
        open(Scene.of(FLOOR, crate("plank", new Vec3(0, 0.1, 0), new Vec3(1, 0.1, 0.3))));
        keys(KeyCode.SPACE);
        await("the run", () -> session().feed().frame().tick() > 2);
        Vec3 end = new Vec3(0.9, 0.2, 0);
        hold(end, end.plus(fx(() -> viewport().camera().up()).times(1.2)));
        await(
                "the plank to tilt",
                () -> session()
                                .feed()
                                .frame()
                                .bodies()
                                .rotation(0)
                                .rotate(Vec3.X)
                                .y()
                        > 0.4);
        letGo();
        await(
                "the joint to go",
                () -> session().feed().frame().names().find("mouse joint").isEmpty());

        keys(KeyCode.SPACE);
        keys(KeyCode.SHIFT, KeyCode.F);
        step(20);
        assertThat(fx(() -> viewport().camera().target()).distanceTo(positionOf("plank")))
                .isLessThan(1e-9);
    }

    @Test
    void thePlayerJumpsAndWalksUpAStepToAWall() {
        open(Scene.of(
                FLOOR,
                solid("step", new Vec3(3, 0.1, 0), new Vec3(2, 0.1, 4)),
                solid("wall", new Vec3(3, 1.5, 0), new Vec3(0.5, 1.5, 4))));
        onFx(() -> viewport().setCamera(viewport().camera().withAngles(0, 0.5)));
        settle();
        moveTo(screenOf(Vec3.ZERO));
        Fx.awaitLayout();
        keys(KeyCode.SHIFT, KeyCode.W);
        await(
                "the player to stand",
                () -> session().feed().frame().watched().stream()
                        .flatMap(watched -> watched.find(CharacterState.class).stream())
                        .anyMatch(CharacterState::grounded));
        keys(KeyCode.SPACE);
        await(
                "the jump",
                () -> session().feed().frame().overlays().trails().stream()
                        .flatMap(trail -> trail.points().stream())
                        .anyMatch(point -> point.y() > 1.8));
        robot.press(KeyCode.D);
        // The wall's face is at 2.5, and the capsule is 0.4 wide and 0.9 tall from its centre.
        await("the wall", () -> Math.abs(player().x() - 2.1) < 0.01 && Math.abs(player().y() - 1.1) < 0.01);
        robot.release(KeyCode.D);
        keys(KeyCode.ESCAPE);
        assertThat(fx(() -> session().playback().mode())).isEqualTo(Mode.EDITING);
    }

    private Vec3 player() {
        return session().feed().frame().kinematics().get(0).pose().position();
    }
}
