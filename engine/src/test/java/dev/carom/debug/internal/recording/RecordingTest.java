package dev.carom.debug.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.carom.debug.Game;
import dev.carom.debug.Scenes;
import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.analysis.Finding;
import dev.carom.debug.internal.analysis.RowFilter;
import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.Difference;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.run.FrameBuilder;
import dev.carom.debug.internal.tick.LiveTickView;
import dev.carom.ecs.Entity;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.LoadedScene;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.simulation.Phase;
import dev.carom.simulation.Simulation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingTest {
    private static final RowFilter ALL = new RowFilter(Set.of(), "", 1000);

    @TempDir
    Path folder;

    enum School {
        FIRE,
        DEEP_WATER
    }

    record Spell(School school, long casts, List<Vec3> runes, String motto) {}

    private Path record(String name, Scene scene, int ticks) throws IOException {
        Path file = folder.resolve(name + Recording.EXTENSION);
        try (Game game = new Game(scene)) {
            game.debugger.record(file);
            game.step(ticks);
        }
        return file;
    }

    private static Optional<Replay.Mismatch> replay(Path file) {
        try (Replay replay = Replay.open(file, Recording.LAST_RUN)) {
            while (replay.next()) {
                assertThat(replay.recorded().view().tick())
                        .isEqualTo(replay.recorded().tick());
            }
            return replay.mismatch();
        }
    }

    @Test
    void everyTickShowsAsItRanInAnyOrder() throws IOException {
        Path file = folder.resolve("heap.carom-rec");
        List<List<Object>> seen = new ArrayList<>();
        try (Game game = new Game(Scenes.heap(18).withLayerName(1, "All"))) {
            game.debugger.record(file);
            for (int tick = 0; tick <= 80; tick++) {
                seen.add(content(tick == 0 ? game.pump() : game.step(1)));
            }
        }
        try (RecordedTimeline timeline = RecordedTimeline.open(file)) {
            assertThat(timeline.truncationNotice()).isEmpty();
            for (int tick : List.of(0, 80, 31, 32, 33, 5, 6, 64, 63)) {
                timeline.goTo(tick);
                assertThat(content(FrameBuilder.single(timeline.view(), LoadedScene.NOTHING, FrameRequest.EVERYTHING)))
                        .isEqualTo(seen.get(tick));
            }
        }
    }

    private static List<Object> content(Frame frame) {
        FrameBodies bodies = frame.bodies();
        Contacts contacts = frame.contacts();
        return List.of(
                IntStream.range(0, bodies.count)
                        .mapToObj(at ->
                                List.of(bodies.solid(at), bodies.velocity(at), bodies.health[at], bodies.flags[at]))
                        .toList(),
                IntStream.range(0, contacts.count)
                        .mapToObj(at ->
                                List.of(contacts.a(at), contacts.b(at), contacts.normal(at), contacts.impulses[at]))
                        .toList(),
                IntStream.range(0, frame.cells().count)
                        .mapToObj(frame.cells()::bounds)
                        .toList(),
                frame.names().ids().map(frame.names()::of).toList(),
                frame.statics(),
                frame.layerNames());
    }

    @Test
    void aGamesWritesAndABranchReplay() throws IOException {
        Path file = folder.resolve("game.carom-rec");
        long hash;
        try (Game game = new Game(Scenes.heap(18))) {
            game.debugger.record(file);
            game.step(20);
            game.world.commands().spawn(LocalTransform.at(1, 5, 1), new PhysicsRadius(0.4));
            game.world.remove(game.id("ball 0").entity(), PhysicsBody.class);
            game.step(40);
            game.seek(45);
            game.send(new Command.SetField(game.id("wall"), "LocalTransform", "position", new Vec3(-1, 1, 0)));
            game.send(new Command.Destroy(game.id("ball 1")));
            game.step(5);
            hash = game.simulation.hash();
        }
        assertThat(replay(file)).isEmpty();
        try (RecordedTimeline timeline = RecordedTimeline.open(file)) {
            assertThat(timeline.last()).isEqualTo(50);
            assertThat(timeline.hash(50)).isEqualTo(hash);
        }
    }

    @Test
    void aRecordingThatStartsInMidRunReplays() throws IOException {
        Path file = folder.resolve("late.carom-rec");
        try (Game game = new Game(Scenes.heap(18))) {
            game.step(40);
            game.world.destroy(game.id("ball 1").entity());
            game.debugger.record(file);
            game.step(30);
        }
        assertThat(replay(file)).isEmpty();
    }

    @Test
    void theWindowRecordsTheHistorySoFarAndGoesOn() throws IOException {
        Path file = folder.resolve("history.carom-rec");
        try (Game game = new Game(Scenes.heap(8))) {
            game.step(30);
            game.send(new Command.Destroy(game.id("ball 1")));
            game.send(new Command.StartRecording(file));
            game.step(10);
        }
        assertThat(replay(file)).isEmpty();
        assertThat(diff(file, record("plain", Scenes.heap(8), 40)))
                .hasValue(new Difference(31, "ball 1", "existence", "absent", "alive"));
    }

    @Test
    void aGamesComponentsAreReadByTheirDescriptionsAlone() throws IOException {
        Path file = folder.resolve("spell.carom-rec");
        ColliderId ball;
        try (Game game = new Game(Scenes.drop())) {
            ball = game.id("ball");
            game.debugger.record(file);
            game.step(3);
            game.world.set(ball.entity(), new Spell(School.DEEP_WATER, -5, List.of(Vec3.X), "größer"));
            game.step(3);
        }
        Frame frame = Targets.frameAt(file, Recording.LAST_RUN, 5, FrameRequest.NOTHING.withWatched(List.of(ball)));
        assertThat(frame.watched().get(0).components())
                .filteredOn(component -> component.name().equals("Spell"))
                .flatExtracting(ComponentValues::values)
                .containsExactly("deepWater", -5L, List.of(Vec3.X), "größer");
        assertThat(replay(file)).hasValueSatisfying(mismatch -> {
            assertThat(mismatch.tick()).isEqualTo(4);
            assertThat(mismatch.message()).contains("Spell");
        });
    }

    @Test
    void aReplayThatGoesItsOwnWaySaysSoAtTheFirstSuchTick() throws IOException {
        Path file = folder.resolve("wind.carom-rec");
        try (Game game = new Game(Scenes.drop())) {
            Entity ball = game.id("ball").entity();
            game.simulation.addSystem(Phase.AFTER_DESTROY, world -> {
                if (world.tick() == 17) {
                    world.set(ball, PhysicsVelocity.of(1, 0, 0));
                }
            });
            game.debugger.record(file);
            game.step(30);
        }
        assertThat(replay(file).orElseThrow().message()).contains("at tick 17: ball differs");
    }

    @Test
    void diffNamesTheCauseAtTickZero() throws IOException {
        Scene scene = Scenes.heap(8);
        Path plain = record("plain", scene, 10);
        Scene moved = scene.update(2, wall -> wall.movedBy(new Vec3(0, 0, 1e-9)));
        Scene light = scene.withSingleton(PhysicsConfig.DEFAULT.withGravity(Vec3.ZERO));

        assertThat(diff(plain, record("again", scene, 10))).isEmpty();
        assertThat(diff(plain, record("moved", moved, 10)).orElseThrow())
                .extracting(Difference::tick, Difference::entity, Difference::field)
                .containsExactly(0L, "wall", "LocalTransform.position");
        assertThat(diff(plain, record("light", light, 10)).orElseThrow())
                .extracting(Difference::entity, Difference::field)
                .containsExactly("PhysicsConfig", "gravity");
        assertThat(diff(plain, record("short", scene, 7)))
                .hasValue(new Difference(8, "", "ticks", "0 to 10", "0 to 7"));
    }

    @Test
    void aCutOffFileOpensAsFarAsItIsWhole() throws IOException {
        byte[] whole = Files.readAllBytes(record("whole", Scenes.heap(8), 60));
        Path cut = folder.resolve("cut.carom-rec");
        long reached = 0;
        for (int length = whole.length / 2; length < whole.length; length += 997) {
            Files.write(cut, Arrays.copyOf(whole, length));
            try (RecordedTimeline timeline = RecordedTimeline.open(cut)) {
                assertThat(timeline.last()).isGreaterThanOrEqualTo(reached);
                reached = timeline.last();
                assertThat(timeline.truncationNotice().orElseThrow()).contains("after tick " + reached);
            }
        }
        assertThat(reached).isGreaterThan(55);
        assertThat(replay(cut)).isEmpty();
    }

    @Test
    void aFullDiskEndsTheRecordingWithItsCauseAndKeepsTheTicksBefore() throws IOException {
        Path file = folder.resolve("full.carom-rec");
        ByteArrayOutputStream disk = new ByteArrayOutputStream();
        OutputStream small = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                if (disk.size() == 30_000) {
                    throw new IOException("No space left on device");
                }
                disk.write(value);
            }
        };
        try (Simulation simulation = Simulation.create(1);
                Recorder recorder = new Recorder(file, small)) {
            LoadedScene loaded = LoadedScene.load(Scenes.heap(8), simulation.world());
            simulation.detect();
            LiveTickView moment = new LiveTickView(simulation, Map.of());
            assertThatThrownBy(() -> {
                        while (simulation.tick() < 1000) {
                            recorder.write(moment, loaded, List.of());
                            simulation.step();
                            moment.afterTick();
                        }
                    })
                    .hasMessageContainingAll("full.carom-rec", "No space left on device");
            Files.write(file, disk.toByteArray());
            try (RecordedTimeline timeline = RecordedTimeline.open(file)) {
                assertThat(timeline.last()).isEqualTo(simulation.tick() - 1);
            }
        }
    }

    @Test
    void whatIsNoRecordingIsRefusedByName() throws IOException {
        Path file = folder.resolve("odd.carom-rec");
        assertThatThrownBy(() -> RecordedTimeline.open(file)).hasMessageContainingAll("odd.carom-rec", "no such file");
        Files.writeString(file, "");
        assertThatThrownBy(() -> RecordedTimeline.open(file)).hasMessageContaining("is empty");
        Files.writeString(file, "{\"format\": 1, \"entities\": []}");
        assertThatThrownBy(() -> RecordedTimeline.open(file)).hasMessageContaining("not a Carom recording");
        Files.writeString(file, "CAROMREC\0\0\0\3");
        assertThatThrownBy(() -> RecordedTimeline.open(file)).hasMessageContaining("is of format 3");
        try (Game game = new Game(Scenes.drop())) {
            assertThatThrownBy(() -> game.debugger.record(file.resolve("inside")))
                    .isInstanceOf(IOException.class)
                    .hasMessageContaining("cannot be written");
        }
    }

    @Test
    void aRecordingAnswersQuestionsButTakesNoEdits() throws IOException {
        Path file = record("drop", Scenes.drop(), 70);
        try (Target target = Targets.readRecording(file).get()) {
            ColliderId ball = ColliderId.of(
                    target.read(world -> world.named("ball").orElseThrow()).join());
            ColliderId floor = ColliderId.of(
                    target.read(world -> world.named("floor").orElseThrow()).join());
            assertThat(target.ask().nextContact(ball).join()).map(Finding::tick).hasValue((long) Scenes.LANDING_TICK);
            assertThat(target.ask().why(ball, floor).join().verdict()).isEqualTo("apart");

            target.send(new Command.Seek(65));
            target.send(new Command.Destroy(ball));
            assertThat(target.ask().why(ball, floor).join().verdict()).isEqualTo("touching");
            assertThat(target.ask().contacts().join().list(ALL).rows().get(0).age())
                    .isEqualTo(7);
            List<String> log = new ArrayList<>();
            target.drainEvents(event -> log.add(event.text()));
            assertThat(log).contains("A recording cannot be changed");
        }
    }

    @Test
    void anOldRecordingStaysUntilTheNewOneHasATick() throws IOException {
        Path file = record("run", Scenes.drop(), 20);
        byte[] old = Files.readAllBytes(file);

        Recorder.create(file).close();
        assertThat(file).hasBinaryContent(old);

        try (RecordedTimeline timeline = RecordedTimeline.open(record("run", Scenes.drop(), 5))) {
            assertThat(timeline.last()).isEqualTo(5);
            assertThat(timeline.truncationNotice()).isEmpty();
        }
    }

    @Test
    void staticsAndSleepingBodiesTakeAlmostNothingAfterTheirFirstTick() throws IOException {
        Random random = new Random(1);
        List<SceneEntry> still = new ArrayList<>();
        for (int at = 0; at < 200; at++) {
            double x = at % 20 * 4 - 40 + random.nextDouble();
            double z = Math.floorDiv(at, 20) * 4 + 5 + random.nextDouble();
            still.add(Scenes.ball("sleeper " + at, x, 0.5, z));
            still.add(SceneEntry.of(
                    "post " + at,
                    LocalTransform.at(x, 9, z),
                    new PhysicsBox(Vec3.all(0.1 + random.nextDouble())),
                    new PhysicsStaticTag()));
        }

        long extra = bytesOfLateTicks(Scenes.drop().addAll(still)) - bytesOfLateTicks(Scenes.drop());

        assertThat(extra / (400.0 * still.size()))
                .as("bytes for each entity and tick")
                .isLessThan(0.3);
    }

    /** Returns what ticks 100 to 500 take, when all has come to rest. */
    private long bytesOfLateTicks(Scene scene) throws IOException {
        return Files.size(record("long", scene, 500)) - Files.size(record("short", scene, 100));
    }

    private static Optional<Difference> diff(Path first, Path second) {
        try (RecordedTimeline one = RecordedTimeline.open(first);
                RecordedTimeline other = RecordedTimeline.open(second)) {
            return Diff.between(one, other);
        }
    }
}
