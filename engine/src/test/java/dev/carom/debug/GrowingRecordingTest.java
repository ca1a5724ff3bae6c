package dev.carom.debug;

import static dev.carom.debug.RemoteGame.START;
import static dev.carom.debug.RemoteGame.at;
import static dev.carom.debug.RemoteGame.bytes;
import static dev.carom.debug.RemoteGame.hello;
import static dev.carom.debug.RemoteGame.moving;
import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.SourceStatus;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The window on a file that another program is still writing. */
class GrowingRecordingTest {
    @TempDir
    Path folder;

    private static TargetViewer open(Path file) throws IOException {
        return new TargetViewer(Targets.readRecording(file).get());
    }

    @Test
    void aStreamsFileIsFollowedAcrossHalfLinesAndARestart() throws IOException {
        Path file = Files.write(folder.resolve("game.jsonl"), bytes(hello("'name': 'a'"), START, at(1, 1)));
        try (TargetViewer window = open(file)) {
            assertThat(window.awaitTick(0).status().source().state()).isEqualTo(SourceStatus.State.NONE);

            byte[] more = bytes(moving(2, 9));
            Files.write(file, Arrays.copyOf(more, more.length - 20), StandardOpenOption.APPEND);
            assertThat(window.awaitTick(8).status().source().isLive()).isTrue();
            Files.writeString(
                    file, new String(more, more.length - 20, 20, StandardCharsets.UTF_8), StandardOpenOption.APPEND);
            assertThat(window.awaitTick(9).bodies().position(0).x()).isEqualTo(9);

            Files.write(file, bytes(hello("'name': 'a'"), START, at(1, -1)));
            assertThat(window.awaitStatus(status -> status.runs().shown() == 2 && status.tick() == 1)
                            .bodies()
                            .position(0)
                            .x())
                    .isEqualTo(-1);
        }
    }

    @Test
    void aRecordingIsFollowedAsItsGameWritesItAndReplacesIt() throws IOException {
        Path file = folder.resolve("game.carom-rec");
        try (Game game = new Game(Scenes.drop())) {
            game.debugger.record(file);
            game.step(5);
            try (TargetViewer window = open(file)) {
                window.awaitTick(0);
                double height = game.step(10).bodies().position(0).y();
                assertThat(window.awaitTick(15).bodies().position(0).y()).isEqualTo(height);

                game.debugger.record(file);
                game.step(3);
                assertThat(window.awaitStatus(status -> status.tick() == 18)
                                .status()
                                .firstTick())
                        .isEqualTo(15);
            }
        }
    }

    @Test
    void aFileIsComparedWithAnother() throws IOException {
        Path one = Files.write(folder.resolve("one.jsonl"), bytes(hello("'name': 'a'"), START, at(1, 1), at(2, 2)));
        Path other = Files.write(folder.resolve("other.jsonl"), bytes(hello("'name': 'a'"), START, at(1, 1), at(2, 3)));
        try (TargetViewer window = open(one)) {
            window.send(new Command.CompareWith(folder.resolve("missing.jsonl")))
                    .awaitEvent("missing.jsonl: cannot be read");
            Frame compared = window.send(new Command.CompareWith(other))
                    .await(frame -> frame.status()
                            .source()
                            .comparison()
                            .flatMap(SourceStatus.Comparison::firstDifference)
                            .isPresent());

            assertThat(compared.status()
                            .source()
                            .comparison()
                            .orElseThrow()
                            .firstDifference()
                            .orElseThrow()
                            .tick())
                    .isEqualTo(2);
            assertThat(compared.overlays().ghosts()).isEmpty();
            assertThat(window.send(new Command.Seek(2)).awaitTick(2).overlays().ghosts())
                    .hasSize(1);
            assertThat(window.send(new Command.StopComparing())
                            .awaitTick(2)
                            .overlays()
                            .ghosts())
                    .isEmpty();
        }
    }
}
