package dev.carom.stream;

import static dev.carom.stream.SeenTick.assertNear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.carom.bridge.internal.JoltLibrary;
import dev.carom.bridge.internal.Vhacd;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.SceneEntry;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays {@link TestGame} on each real engine, in a JVM of its own. */
class SecondProcessTest {
    private static final double WEIGHT_IMPULSE = 2 * 9.81 / 60;

    @TempDir
    Path folder;

    @Test
    void aGameOnCaromNeedsNeitherOptionalLibrary() throws Exception {
        play(
                CaromGame.class,
                ".*(jolt-jni|Libbulletjme).*",
                tick -> assertThat(tick.touch("ball", "floor").impulse()).isCloseTo(WEIGHT_IMPULSE, within(0.01)));
    }

    @Test
    void aGameOnBullet() throws Exception {
        assumeTrue(Vhacd.missing().isEmpty(), "Libbulletjme has no native library for this system");
        play(BulletGame.class, ".*jolt-jni.*", tick -> {
            assertThat(tick.engine().filter()).isEqualTo(ExternalEngine.Filter.EITHER);
            assertThat(tick.contacts()).containsKeys("dumbbell + floor", "dumbbell/2 + floor");
            assertThat(tick.turn("gate")).isCloseTo(tick.jointOf("gate").min(), within(2.0));
            assertThat(tick.turn("flap")).isCloseTo(tick.jointOf("flap").min(), within(2.0));
            assertThat(tick.position("drawer").x())
                    .isCloseTo(tick.jointOf("drawer").min(), within(0.03));
            assertThat(tick.touch("ball", "floor").impulse()).isCloseTo(WEIGHT_IMPULSE, within(0.01));
            assertOtherShapes(tick);
        });
    }

    @Test
    void aGameOnJolt() throws Exception {
        assumeTrue(JoltLibrary.missing().isEmpty(), "jolt-jni has no native library for this system");
        String output = play(JoltGame.class, ".*Libbulletjme.*", tick -> {
            assertThat(tick.touch("ball", "floor").impulse()).isNaN();
            assertThat(tick.get("floor", PhysicsLayer.class)).isEqualTo(new PhysicsLayer(1, 2));
            assertOtherShapes(tick);
        });
        assertThat(output).contains("own listener was called: true");
    }

    /** Each reaches a known height. Bullet's hull has a margin of 4 cm. */
    private static void assertOtherShapes(SeenTick tick) {
        Map.of("capsule", 6.5, "cylinder", 6.5, "hull", 8.0, "mesh", 8.0).forEach((name, top) -> {
            SceneEntry entry = tick.entries().get(name);
            assertThat(entry.shape().orElseThrow().bounds(entry.pose()).max().y())
                    .as(name)
                    .isCloseTo(top, within(0.05));
        });
    }

    /** Runs the game without the jars that match a pattern, and returns what it printed. */
    private String play(Class<?> game, String leftOut, Consumer<SeenTick> atRest) throws Exception {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !entry.matches(leftOut) && !entry.contains("javafx"))
                .collect(Collectors.joining(File.pathSeparator));
        try (Listener listener = new Listener(folder);
                GameProcess process = GameProcess.start(
                        folder,
                        Map.of("CAROM_PORT", "" + listener.port()),
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        classPath,
                        game.getName())) {
            listener.accept().send("{'pause': true}");
            while (!Files.readString(process.outputFile()).contains("paused")) {
                assertThat(process.process().isAlive())
                        .as(Files.readString(process.outputFile()))
                        .isTrue();
                Thread.sleep(5);
            }
            listener.send("{'step': 90}");
            SeenTick tick = listener.readTick(90);
            assertSettled(tick);
            atRest.accept(tick);
            SeenTick falling = listener.seen(TestGame.STONE_REMOVED_AFTER);
            assertNear(falling.get("stone", PhysicsVelocity.class).linear(), 0, -9.81 / 2, 0, 0.1);
            assertNear(falling.position("stone"), 0, 100 - 9.81 / 8, 0, 0.1);

            listener.send(
                    "{'set': {'name': 'ball', 'LocalTransform': {'position': [-7, 5, 0]}, 'PhysicsRadius': {'value': 1}}}");
            assertNear(listener.readTick(90).position("ball"), -7, 5, 0, 1e-6);
            listener.send("{'step': 90}");
            SeenTick landed = listener.readTick(180);
            assertNear(landed.position("ball"), -7, 1, 0, 0.05);
            assertThat(landed.get("ball", PhysicsRadius.class).value()).isEqualTo(1);

            listener.send("{'resume': true}");
            listener.readUntil(line -> line.path("tick").asLong() > 181);
            listener.leave();
            String output = process.finish();
            assertThat(output).contains("ball at -7").doesNotContain("has stopped");
            return output;
        }
    }

    private static void assertSettled(SeenTick tick) {
        assertThat(tick.entries()).doesNotContainKey("stone");
        assertThat(tick.output().values()).containsEntry("ticks", 90.0);
        assertThat(tick.get("ball", PhysicsBody.class).mass()).isCloseTo(2, within(1e-5));
        assertNear(tick.position("ball"), 0, 0.5, 0, 0.03);
        assertNear(tick.touch("ball", "floor").normal(), 0, 1, 0, 1e-3);
        assertNear(tick.touch("ball", "floor").point(), 0, 0, 0, 0.03);
        assertNear(tick.position("dumbbell").plus(tick.position("dumbbell/2")), 10, 1, 0, 0.06);
        assertThat(tick.names().get(tick.get("dumbbell/2", PhysicsPart.class).body()))
                .isEqualTo("dumbbell");
        // Jolt merges the manifolds of a compound that lie in one plane.
        assertThat(tick.contacts().keySet()).containsAnyOf("dumbbell + floor", "dumbbell/2 + floor");

        PhysicsJoint hinge = tick.jointOf("door");
        String joint = tick.jointName("door");
        assertNear(tick.position(joint), 0, 10, 0, 0.02);
        assertNear(tick.get(joint, LocalTransform.class).rotation().rotate(hinge.axis()), 0, 0, 1, 1e-3);
        assertThat(tick.turn("door")).isCloseTo(-40, within(2.0));
        assertThat(hinge.min()).isCloseTo(-40, within(1e-3));
        assertThat(hinge.max()).isCloseTo(10, within(1e-3));
    }
}
