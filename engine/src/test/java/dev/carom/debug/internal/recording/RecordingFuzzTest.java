package dev.carom.debug.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.frame.Difference;
import dev.carom.debug.internal.frame.FrameRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingFuzzTest {
    @TempDir
    Path folder;

    @Test
    void damagedBytesNeverChangeWhatIsShown() throws IOException {
        byte[] whole = Files.readAllBytes(FormatOneTest.fixture());
        Random random = new Random(1);
        Path file = folder.resolve("damaged.carom-rec");
        for (int round = 0; round < 100; round++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(damaged.length)] ^= (byte) (1 + random.nextInt(255));
            Files.write(file, damaged);
            try (RecordedTimeline timeline = RecordedTimeline.open(file)) {
                assertThat(timeline.truncationNotice()).isPresent();
                assertThat(diff(file, FormatOneTest.fixture())
                                .map(Difference::field)
                                .orElse("ticks"))
                        .isEqualTo("ticks");
            } catch (RecordingException e) {
                assertThat(e).hasMessageContaining("damaged.carom-rec");
            }
        }
    }

    @Test
    void nonsenseUnderGoodChecksumsIsShownOrRefusedButNeverCrashes() throws IOException {
        List<Chunk> chunks = chunks(FormatOneTest.fixture());
        Random random = new Random(2);
        Path file = folder.resolve("forged.carom-rec");
        int refused = 0;
        for (int round = 0; round < 250; round++) {
            forge(chunks, random.nextBoolean() ? 1 + random.nextInt(2) : random.nextInt(chunks.size()), random, file);
            try {
                Targets.frameAt(file, Recording.LAST_RUN, random.nextInt(12), FrameRequest.EVERYTHING);
                diff(file, FormatOneTest.fixture());
                try (Replay replay = Replay.open(file, Recording.LAST_RUN)) {
                    IntStream.range(0, 4).forEach(unused -> replay.next());
                }
            } catch (RecordingException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(10, 240);
    }

    private static List<Chunk> chunks(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            List<Chunk> chunks = new ArrayList<>();
            for (long at = Chunk.FILE_HEADER_BYTES;
                    at < channel.size();
                    at = chunks.get(chunks.size() - 1).end()) {
                chunks.add(Chunk.read(channel, at).orElseThrow());
            }
            return chunks;
        }
    }

    private static void forge(List<Chunk> chunks, int victim, Random random, Path file) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(Chunk.fileHeader(Chunk.FORMAT));
        for (int at = 0; at < chunks.size(); at++) {
            Bytes head = new Bytes();
            Bytes body = new Bytes();
            head.write(chunks.get(at).head().array(), 0, chunks.get(at).head().capacity());
            body.write(chunks.get(at).body().array());
            Bytes target = random.nextInt(8) == 0 ? head : body;
            for (int left = at == victim && target.size() > 0 ? 1 + random.nextInt(4) : 0; left > 0; left--) {
                target.array()[random.nextInt(target.size())] = (byte) (random.nextBoolean() ? random.nextInt() : 0x7F);
            }
            Chunk.write(out, chunks.get(at).kind(), head, body, new Bytes());
        }
        Files.write(file, out.toByteArray());
    }

    private static Optional<Difference> diff(Path first, Path second) {
        try (RecordedTimeline one = RecordedTimeline.open(first);
                RecordedTimeline other = RecordedTimeline.open(second)) {
            return Diff.between(one, other);
        }
    }
}
