package dev.carom.example;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.carom.app.CommandFixture;
import dev.carom.debug.Debugger;
import dev.carom.debug.GameSystems;
import dev.carom.debug.RecordingReader;
import dev.carom.example.BallPit.Heat;
import dev.carom.simulation.Simulation;
import dev.carom.stream.DebugOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a game's own tests do with its recordings, through the public classes alone. */
class RecordingGuideTest extends CommandFixture {
    private Path file;
    private final List<String> heard = new ArrayList<>();

    @BeforeEach
    void play() throws IOException {
        file = folder.resolve("pit.carom-rec");
        try (Simulation simulation = BallPit.create();
                Debugger debugger = Debugger.attach(simulation)) {
            debugger.record(file);
            debugger.when("Heat.degrees < 90 ball#1", heard::add);
            debugger.breakWhen("begin");
            for (int tick = 0; tick < 90; tick++) {
                assertThat(debugger.pump())
                        .as("without a window, no breakpoint pauses")
                        .isTrue();
                BallPit.update(simulation.world());
                DebugOutput.of(simulation.world()).value("tick", (double) simulation.tick());
                debugger.pause("nobody is looking");
            }
        }
    }

    /** The ball is made after tick 1 at 100 °C, and cools by 0.25 °C a tick. */
    @Test
    void aReaderFindsWhatTheGameSawWithoutRunningIt() throws IOException {
        assertThat(heard).containsExactly("Tick 42: the Heat.degrees of ball#1 is 89.8");
        try (RecordingReader run = RecordingReader.open(file)) {
            assertThat(run.search("Heat.degrees < 90 ball#1"))
                    .extracting(RecordingReader.Occurrence::tick)
                    .containsExactly(42L);
            assertThat(run.diagnose()).isEmpty();

            run.seek(41);
            assertThat(run.names()).containsExactly("floor", "ball#1", "ball#2");
            assertThat(run.component("ball#1", Heat.class)).contains(new Heat(90));
            assertThat(run.component("ball#3", Heat.class)).isEmpty();
            assertThat(run.values()).containsEntry("tick", 40.0);

            run.seek(run.search("begin ball#1 floor").get(0).tick());
            assertThat(run.contacts().orElseThrow())
                    .singleElement()
                    .satisfies(contact -> assertThat(contact.normal().y()).isCloseTo(1, within(1e-6)));
            assertThatThrownBy(() -> run.seek(91)).hasMessageContaining("from 0 to 90");
        }
        assertThatThrownBy(() -> RecordingReader.open(folder.resolve("none.carom-rec")))
                .isInstanceOf(IOException.class);
    }

    @Test
    void aReplayMatchesWithTheGamesSystemsAndNamesTheTickWithoutThem() throws IOException {
        try (RecordingReader run = RecordingReader.open(file)) {
            assertThat(run.replay(new BallPit.Systems())).isEmpty();

            RecordingReader.Occurrence first = run.replay(new GameSystems() {
                        @Override
                        public void install(Simulation simulation) {}

                        @Override
                        public List<Class<? extends Record>> components() {
                            return List.of(Heat.class);
                        }
                    })
                    .orElseThrow();
            assertThat(first.tick()).isEqualTo(2);
            assertThat(first.text()).contains("Heat.degrees", "99.75 as recorded and 100 now");
        }

        carom("replay", file).expect(1);
        carom("replay", file, "--systems", BallPit.Systems.class.getName()).expect(0);
        assertThat(carom("replay", file, "--systems", "game.Rules").expect(2).err())
                .contains("there is no class game.Rules");
        assertThat(carom("replay", file, "--systems", BallPit.class.getName())
                        .expect(2)
                        .err())
                .contains("does not implement");
    }

    @Test
    void theGamesSystemsAreLoadedFromItsOwnJar() throws IOException {
        Path source = Files.writeString(folder.resolve("Rules.java"), """
                package game;

                public class Rules implements dev.carom.debug.GameSystems {
                    public void install(dev.carom.simulation.Simulation simulation) {
                        new dev.carom.example.BallPit.Systems().install(simulation);
                    }

                    public java.util.List<Class<? extends Record>> components() {
                        return new dev.carom.example.BallPit.Systems().components();
                    }
                }
                """);
        String classes = folder.resolve("classes").toString();
        String jar = folder.resolve("my game.jar").toString();
        runTool("javac", "-proc:none", "-cp", System.getProperty("java.class.path"), "-d", classes, source.toString());
        runTool("jar", "--create", "--file", jar, "-C", classes, ".");

        carom("replay", file, "--systems", "game.Rules", "--class-path", jar).expect(0);
        assertThat(carom("replay", file, "--class-path", jar).expect(2).err()).contains("needs --systems");
    }

    private static void runTool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
