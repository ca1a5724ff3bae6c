package dev.carom.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.app.command.CaromCommand;
import dev.carom.app.command.ErrorHandler;
import dev.carom.app.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageTest extends CommandFixture {
    private static final List<String> COMMANDS = List.of(
            "open",
            "run",
            "shot",
            "why",
            "replay",
            "diff",
            "check",
            "leaks",
            "convert",
            "decompose",
            "samples",
            "schema");

    @Test
    void helpAndVersionAreResults() {
        assertThat(carom("--help").expect(0).out()).contains(COMMANDS);
        assertThat(carom("--version").expect(0).out()).startsWith("Carom ");
        assertThat(carom("help", "run").expect(0).out())
                .isEqualTo(carom("run", "--help").out());
    }

    @Test
    void theManualNamesEveryCommandAndOption() throws IOException {
        String manual = Files.readString(Path.of("../docs/command-line.md"));
        for (String command : COMMANDS) {
            List<String> options = Pattern.compile("--[a-z-]+")
                    .matcher(carom(command, "--help").expect(0).out())
                    .results()
                    .map(MatchResult::group)
                    .toList();
            assertThat(manual).contains("carom " + command).contains(options);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rnu pachinko                              | run
            run                                       | SCENE
            run pachinko                              | --ticks
            run pachinko --tick 3                     | --ticks
            run pachinko --ticks -1                   | '-1'
            run pachinko --ticks 1.5                  | whole number
            run pachinko --ticks 99999999999          | whole number
            run pachinko --ticks 1 --every 0          | --every
            run pachinko --ticks 1 --threads 0        | --threads
            run pachinco --ticks 1                    | pachinko
            run missing.json --ticks 1                | missing.json
            run pachinko --ticks 1 --record no/a.rec  | a.rec
            replay missing.carom-rec                  | missing.carom-rec
            why pachinko same same                    | different
            shot pachinko a.jpg                       | .png
            shot pachinko a.png --show cels           | cells
            shot pachinko a.png --size big            | 1920x1080
            """)
    void aMistakeIsRefusedWithItsCause(String line, String hint) {
        assertThat(carom((Object[]) line.split(" ")).refusal())
                .startsWith("carom: ")
                .contains(hint);
    }

    @Test
    void aBadSceneIsRefusedWithItsFileLineEntityAndField() {
        Path scene = scene(FLOOR, ball("bälle", 1, "\"PhysicsBody\": {\"mass\": -1}"));

        assertThat(carom("run", scene, "--ticks", 1).refusal()).contains(scene.toString(), "line 3", "bälle", "mass");
    }

    @Test
    void outputThatCannotBeWrittenEndsTheRunAtOnce() {
        OutputStream fullDisk = new OutputStream() {
            @Override
            public void write(int oneByte) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();

        int status = CaromCommand.execute(
                new Terminal(fullDisk, err, false),
                words("run", "pachinko", "--ticks", Integer.MAX_VALUE, "--every", 1, "--json"));

        assertThat(status).isEqualTo(2);
        assertThat(err.toString(UTF_8).strip()).isEqualTo("carom: cannot write the results: No space left on device");
    }

    @Test
    void aFaultOfCaromsOwnHasItsOwnStatusAndNoStackTrace() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();

        int status = ErrorHandler.report(
                new IllegalStateException("oops"), new Terminal(OutputStream.nullOutputStream(), err, false));

        assertThat(status).isEqualTo(3);
        assertThat(err.toString(UTF_8)).contains("internal error", "oops").doesNotContain("\tat ");
    }
}
