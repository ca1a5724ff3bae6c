package dev.carom.stream;

import static dev.carom.stream.SeenTick.assertNear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.carom.geometry.Box;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.JointType;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCylinder;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.stream.internal.Drawing;
import dev.carom.stream.internal.GodotAddon;
import dev.carom.stream.internal.TickOutput;
import dev.carom.testing.Godot4;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs a game with the add-on in real Godot 4, where there is one. */
class RunningGodotTest {
    @TempDir
    Path folder;

    private GameProcess start(String engine, Map<String, String> environment) throws IOException {
        String godot = Godot4.program();
        for (String file : List.of("level.tscn", "level.gd")) {
            Files.copy(Path.of("src/test/resources/dev/carom/stream/godot-game", file), folder.resolve(file));
        }
        Files.writeString(
                folder.resolve("project.godot"), "config_version=5\n[physics]\n3d/physics_engine=\"" + engine + "\"\n");
        GodotAddon.in(folder).install();
        Map<String, String> all = new HashMap<>(environment);
        all.put("XDG_DATA_HOME", folder.toString());
        return GameProcess.start(folder, all, godot, "--headless", "--fixed-fps", "60", "--path", ".", "level.tscn");
    }

    @ParameterizedTest
    @ValueSource(strings = {"GodotPhysics3D", "Jolt Physics"})
    void aGameIsSeenPausedSteppedAndEdited(String engine) throws Exception {
        try (Listener listener = new Listener(folder);
                GameProcess game = start(engine, Map.of("CAROM_PORT", "" + listener.port(), "TICKS", "400"))) {
            listener.accept().send("{'step': 100}");
            game.process().getOutputStream().close();
            long start =
                    listener.readUntil(line -> line.has("tick")).get("tick").asLong() - 1;
            assertChanged(listener.readTick(start + 100));
            assertThat(listener.seen(start + 1).output().log().toString().contains("can change the result"))
                    .isEqualTo(engine.startsWith("Jolt"));
            SeenTick early = listener.seen(start + 10);
            assertOutput(early.output());
            // The two engines put a plane on opposite sides of its node, so a ray in the game tells where it is.
            assertNear(early.position("Bottom"), 0, early.output().values().get("bottom"), 0, 1e-4);
            SeenTick middle = listener.seen(start + 65);
            assertColliders(middle);
            assertContactsAndCasts(middle);
            assertJoints(middle);

            listener.send("{'set': {'name': 'Crate', 'LocalTransform': {'position': [-3, 2, 0]}}}");
            assertNear(listener.readTick(start + 100).position("Crate"), -3, 2, 0, 1e-6);
            listener.send("{'set': {'name': 'Props/Step', 'PhysicsBox': {'halfExtents': [1, 3, 1]}}}");
            assertNear(
                    listener.readTick(start + 100)
                            .get("Props/Step", PhysicsBox.class)
                            .halfExtents(),
                    1,
                    3,
                    1,
                    1e-5);
            listener.send("{'set': {'name': 'Floor', 'LocalTransform': {'position': [0, -1.5, 0]}}}");
            listener.readTick(start + 100);
            listener.send("{'step': 100}");
            SeenTick lowered = listener.readTick(start + 200);
            assertNear(lowered.position("Crate"), -3, -0.5, 0, 0.05);
            assertThat(lowered.position("Puppet/Ragdoll/Hips").y())
                    .as("a body that slept on the floor")
                    .isCloseTo(-0.5, within(0.05));

            listener.send("{'resume': true}");
            listener.send("{'pause': true}");
            listener.leave();
            // Godot itself warns of this whenever a busy machine starves Jolt's threads.
            assertThat(game.finish().replace("WARNING: Jolt Physics job system exceeded", ""))
                    .contains("crate at -3.0, step of 3.0, cube of 1.0", "streams false, contacts 0")
                    .doesNotContain("ERROR", "WARNING");
        }
    }

    private static void assertColliders(SeenTick tick) {
        assertNear(tick.get("Floor", PhysicsBox.class).halfExtents(), 30, 0.5, 30, 1e-6);
        assertThat(tick.get("Props/Pillar", PhysicsCylinder.class)).isEqualTo(new PhysicsCylinder(1, 4));
        assertThat(tick.get("Props/Pillar", PhysicsLayer.class).layer()).isEqualTo(5);
        assertThat(tick.get("Props/Rock", PhysicsHull.class).points()).hasSize(4);
        assertNear(tick.position("Props/Rock"), -20, 5, -24, 1e-5);
        assertThat(tick.get("Props/Hill", PhysicsMesh.class).triangles()).hasSize(8);
        assertThat(tick.get("Arch", PhysicsMesh.class).triangles()).hasSize(12);
        assertThat(tick.entries().get("Bottom").has(CollisionSurface.class)).isTrue();

        assertNear(tick.position("Map/block (1, 0, 0)"), 13, 0.5, 11, 1e-5);
        assertNear(tick.position("Late"), 0, 0.5, 5, 0.05);
        assertThat(tick.get("Zone", PhysicsBody.class).trigger()).isTrue();
        assertThat(tick.entries().keySet())
                .filteredOn(name -> name.startsWith("Body #"))
                .singleElement()
                .satisfies(name -> assertNear(tick.position(name), 100, 0, 0, 1e-6));
    }

    private static void assertContactsAndCasts(SeenTick tick) {
        assertNear(tick.touch("Crate", "Floor").normal(), 0, 1, 0, 1e-3);
        assertThat(tick.touch("Crate", "Floor").impulse()).isCloseTo(2 * 9.8 / 60, within(0.05));
        assertNear(tick.touch("OnMap", "Map/block (1, 0, 0)").point(), 13, 1, 11, 0.03);
        assertNear(tick.touch("Player", "Floor").normal(), 0, 1, 0, 1e-3);
        assertNear(tick.get("Player", PhysicsVelocity.class).linear(), 0, 0, 1, 0.1);
        assertThat(tick.contacts())
                .containsKeys("Dumbbell + Arch", "Dumbbell/Right + Arch", "Dumbbell/Right + Zone")
                .doesNotContainKey("Dumbbell + Zone");
        assertThat(tick.output().queries())
                .map(query -> query.name() + " " + query.hits())
                .containsExactlyInAnyOrder("Player/Sight [Floor]", "Probe [Map/block (0, 0, 0)]");
    }

    private static void assertJoints(SeenTick tick) {
        assertNear(tick.position("Hinge"), 0, 10, -10, 0.05);
        // Each has fallen against one of two unlike limits, which shows that neither is mirrored. They are at least
        // 17° apart, and Godot Physics stops up to 4° short.
        for (String body : List.of("Door", "Gate", "Flap")) {
            assertThat(tick.turn(body)).as(body).isCloseTo(tick.jointOf(body).min(), within(5.0));
        }
        assertThat(tick.position("Drawer").x()).isCloseTo(tick.jointOf("Drawer").min(), within(0.1));
        PhysicsJoint neck = tick.jointOf("Puppet/Ragdoll/Head");
        assertThat(neck.type()).isEqualTo(JointType.BALL);
        assertThat(tick.names().get(neck.b())).isEqualTo("Puppet/Ragdoll/Hips");
        assertThat(tick.contacts()).containsKey("Puppet/Ragdoll/Hips + Floor");
    }

    private static void assertOutput(TickOutput output) {
        assertThat(output.drawings()).map(Drawing::kind).containsExactlyInAnyOrder(Drawing.Kind.values());
        assertThat(output.drawings().get(5).text()).isEqualTo("größe \"1\"");
        assertThat(output.log()).containsExactly("escape   here");
        assertThat(output.values()).containsEntry("health", 9.0);
        assertThat(output.marks()).containsExactly("fired");
        assertThat(output.queries())
                .anyMatch(query -> query.name().equals("shot") && query.hits().equals(List.of("Crate")));
        assertThat(output.queries())
                .anyMatch(query -> query.name().equals("blast")
                        && query.shape() instanceof Box
                        && query.hits().contains("Floor"));
    }

    private static void assertChanged(SeenTick tick) {
        assertThat(tick.entries().keySet())
                .contains("Goal", "Map/block (0, 0, -1)")
                .doesNotContain("Late", "Door", "Hinge", "Props/Rock", "Zone", "Map/block (0, 0, 0)")
                .noneMatch(name -> name.startsWith("Body #"));
        assertThat(tick.get("Props/Pillar", PhysicsCylinder.class).height()).isEqualTo(6);
        assertThat(tick.get("Floor", PhysicsLayer.class).layer()).isEqualTo(3);
    }

    @Test
    void withNobodyListeningTheAddOnDoesNothingInATick() throws Exception {
        Listener gone = new Listener(folder);
        gone.close();
        try (GameProcess game = start("Jolt Physics", Map.of("CAROM_PORT", "" + gone.port(), "TICKS", "75"))) {
            game.process().getOutputStream().close();
            assertThat(game.finish()).contains("streams false, contacts 0").doesNotContain("Carom", "ERROR");
        }
    }

    @Test
    void aGameWritesAFileAndCanLeaveContactsOut() throws Exception {
        Path file = folder.resolve("game.jsonl");
        try (GameProcess game =
                start("Jolt Physics", Map.of("CAROM_FILE", file.toString(), "CAROM_CONTACTS", "0", "TICKS", "75"))) {
            game.process().getOutputStream().close();
            assertThat(game.finish()).contains("streams true, contacts 0").doesNotContain("Carom", "ERROR");
        }
        assertThat(SeenTick.of(file, 25).entries()).containsKey("Late");
        assertThat(Files.readString(file)).doesNotContain("packedContacts");
    }
}
