package dev.carom.stream;

import static dev.carom.stream.SeenTick.assertNear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.DynamicBodyBuilder;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.simulation.Simulation;
import dev.carom.stream.internal.Drawing;
import dev.carom.stream.internal.TickOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the manual's examples, and streams that were written for protocol 1, to what they must mean. */
class StreamManualTest {
    private static final Path DOCS = Path.of("../docs").toAbsolutePath();

    @TempDir
    Path folder;

    /** These files never change: every later version must read them. */
    @ParameterizedTest
    @ValueSource(strings = {"lines", "packed"})
    void aStreamOfProtocol1StillMeansTheSame(String form) {
        Path file = Path.of("src/test/resources/dev/carom/stream/protocol-1-" + form + ".jsonl");
        assertNear(SeenTick.of(file, 0).position("crate"), 1, 2, 0, 1e-12);

        SeenTick tick = SeenTick.of(file, 1);
        assertThat(tick.engine().filter()).isEqualTo(ExternalEngine.Filter.EITHER);
        assertThat(tick.entries()).containsOnlyKeys("floor", "crate");
        assertThat(tick.components().get("crate")).anyMatch(part -> part.name().equals("Loot"));
        assertNear(tick.position("crate"), 1.1, 0.5, 0, 1e-12);
        assertThat(tick.turn("crate")).isCloseTo(Math.toDegrees(2 * Math.asin(0.6)), within(1e-4));
        assertThat(tick.get("crate", PhysicsVelocity.class))
                .isEqualTo(new PhysicsVelocity(new Vec3(2, 0, 0), new Vec3(0, 0, -4)));
        assertThat(tick.touch("crate", "floor")).isEqualTo(new SeenTick.Touch(Vec3.X, Vec3.Y, Double.NaN, 0.25));
        assertThat(tick.output())
                .isEqualTo(new TickOutput(
                        List.of(new Drawing(
                                Drawing.Kind.ARROW,
                                "aim",
                                0xFF8000,
                                Vec3.ZERO,
                                Vec3.Y,
                                0,
                                Vec3.ZERO,
                                Quat.IDENTITY,
                                "")),
                        List.of("landed"),
                        Map.of("hp", 9.0),
                        List.of("hit"),
                        List.of(new TickOutput.ReportedQuery(
                                "shot",
                                new Vec3(1, 5, 0),
                                new Vec3(1, -5, 0),
                                0,
                                PhysicsLayer.ALL,
                                List.of("crate")))));
    }

    private static List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("```" + language + "\\R(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(DOCS.resolve(page)))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @Test
    void thePagesLinesAreOneStream() throws IOException {
        Path file = Files.writeString(folder.resolve("manual.jsonl"), String.join("", blocks("streams.md", "json")));
        assertNear(SeenTick.of(file, 2).position("ball"), 1, 2, 0, 1e-12);
    }

    @Test
    void theSchemaTakesEveryKnownLineAndRefusesWrongOnes() throws IOException {
        Map<String, String> texts = new HashMap<>();
        for (String name : List.of("stream.schema.json", "scene.schema.json")) {
            texts.put("file:/" + name, Files.readString(DOCS.resolve(name)));
        }
        Schema schema = SchemaRegistry.withDefaultDialect(
                        SpecificationVersion.DRAFT_7, registry -> registry.schemas(texts))
                .getSchema(SchemaLocation.of("file:/stream.schema.json"));
        Path sent = folder.resolve("sent.jsonl");
        try (Simulation simulation = Simulation.create(1);
                StreamSender sender = StreamSender.attach(
                        simulation, SenderOptions.offline().withFile(sent).withLayerNames(Map.of(1, "all")))) {
            DynamicBodyBuilder.sphere(1).spawn(simulation.world());
            DynamicBodyBuilder.sphere(1).at(1, 0, 0).spawn(simulation.world());
            sender.output().label("names", Vec3.X, "player", 0xFFFFFF);
            sender.output().query("shot", Vec3.ZERO, Vec3.X, 0, PhysicsLayer.ALL, "ball");
            simulation.step(2);
        }
        List<String> lines = new ArrayList<>(Files.readAllLines(sent));
        for (String form : List.of("lines", "packed")) {
            lines.addAll(
                    Files.readAllLines(Path.of("src/test/resources/dev/carom/stream/protocol-1-" + form + ".jsonl")));
        }
        blocks("streams.md", "json").forEach(block -> lines.addAll(block.lines().toList()));
        assertThat(lines)
                .hasSizeGreaterThan(10)
                .allSatisfy(line ->
                        assertThat(schema.validate(line, InputFormat.JSON)).isEmpty());
        assertThat(List.of(
                        "{'hello': {'protocol': 2}}",
                        "{'tick': -1}",
                        "{'tick': 1, 'poses': {'b': [1, 2]}}",
                        "{'tick': 1, 'contacts': [{'a': 'b'}]}"))
                .allSatisfy(line -> assertThat(schema.validate(line.replace('\'', '"'), InputFormat.JSON))
                        .isNotEmpty());
    }

    @Test
    void theJavaSnippetsRun() throws IOException {
        Path failure = folder.resolve("failure.jsonl");
        Path snapshot = folder.resolve("snapshot.jsonl");
        Vec3 from = Vec3.ZERO;
        Vec3 to = Vec3.X;
        try (Simulation simulation = Simulation.create(1)) {
            StreamSender sender =
                    StreamSender.attach(simulation, SenderOptions.offline().withHistory(10, failure));
            simulation.step(600);
            sender.saveHistory(snapshot);

            DebugOutput output = sender.output();
            output.arrow("aim", from, to, 0xFF8000);
            output.label("names", from, "player", 0xFFFFFF);
            output.log("spawned");
            output.value("health", 9);
            output.mark("fired");
            output.query("shot", from, to, 0, PhysicsLayer.ALL, "ball");
            if (sender.mayStep()) {
                simulation.step();
            }
            sender.close();
            sender.saveHistory(snapshot);
        }

        assertThat(SeenTick.of(snapshot, 601).output().marks()).containsExactly("fired");
        String source = Files.readString(Path.of("src/test/java/dev/carom/stream/StreamManualTest.java"));
        assertThat(blocks("senders.md", "java"))
                .hasSize(3)
                .allSatisfy(snippet -> assertThat(source).containsIgnoringWhitespaces(snippet));
    }

    @Test
    void thePythonExampleBounces() throws Exception {
        assumeTrue(succeeds("python3", "--version"), "Python is not installed");
        // A fall of 2.5 m takes 0.71 s and reaches 7 m/s, of which the ball keeps 80%.
        assertThat(run("python3", "ball.py", 43).touch("ball", "floor").impulse())
                .isCloseTo(1.8 * 7, within(0.1));
    }

    @Test
    void theRapierExampleComesToRest() throws Exception {
        assumeTrue(
                succeeds("node", "-e", "require.resolve('@dimforge/rapier3d-compat')"), "Rapier is not on NODE_PATH");
        SeenTick tick = run("node", "rapier.cjs", 70);
        assertNear(tick.position("crate"), 2, 0.5, 0, 0.02);
        assertNear(tick.touch("ball", "floor").normal(), 0, 1, 0, 1e-3);
        assertNear(tick.touch("ball", "floor").point(), 0, 0, 0, 0.02);
        assertNear(tick.touch("crate", "floor").normal(), 0, 1, 0, 1e-3);
        assertThat(tick.touch("crate", "floor").impulse()).isCloseTo(9.81 / 60, within(0.05));
    }

    private boolean succeeds(String... command) throws InterruptedException {
        try (GameProcess program = GameProcess.start(folder, Map.of(), command)) {
            return program.process().waitFor() == 0;
        } catch (IOException missing) {
            return false;
        }
    }

    private SeenTick run(String program, String example, long tick) throws Exception {
        try (Listener listener = new Listener(folder);
                GameProcess game = GameProcess.start(
                        folder,
                        Map.of("CAROM_PORT", "" + listener.port()),
                        program,
                        DOCS.resolve("examples/" + example).toString())) {
            listener.accept().readTick(120);
            listener.leave();
            game.finish();
            return listener.seen(tick);
        }
    }
}
