package dev.carom.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.carom.debug.internal.recording.WorkspaceChunk;
import dev.carom.scene.SceneFiles;
import dev.carom.scene.internal.Bookmark;
import dev.carom.scene.internal.Workspace;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TrimCommandTest extends CommandFixture {
    private static Workspace marking(long... ticks) {
        return Workspace.DEFAULT.withBookmarks(Arrays.stream(ticks)
                .mapToObj(tick ->
                        Bookmark.DEFAULT.withText("at " + tick, "é \"\n").at(tick, 0))
                .toList());
    }

    private static JsonNode replayed(Path file) {
        return ((ObjectNode) carom("replay", file, "--json").json()).without("medianTickMs");
    }

    private Path record(Object scene) {
        Path file = folder.resolve("whole.carom-rec");
        carom("run", scene, "--ticks", 120, "--record", file).expect(0);
        return file;
    }

    @Test
    void aTrimmedRecordingReplaysLikeItsSourceAndKeepsItsOwnBookmarks() throws IOException {
        Path whole = record("playground");
        WorkspaceChunk.append(whole, marking(10, 80));
        Path part = folder.resolve("part.carom-rec");
        carom("trim", whole, part, "--from", 75, "--ticks", 100).expect(0);

        assertThat(carom("replay", part, "--json").expect(0).json().get("bodies"))
                .isEqualTo(carom("replay", whole, "--ticks", 100, "--json")
                        .expect(0)
                        .json()
                        .get("bodies"));
        assertThat(carom("replay", part, "--ticks", 74).refusal()).contains("only at tick 75");
        assertThat(Files.size(part)).isLessThan(Files.size(whole) / 2);
        assertThat(WorkspaceChunk.read(part)).isEqualTo(marking(80));
        assertThat(carom("trim", whole, part, "--from", 100, "--ticks", 121).refusal())
                .contains("0 to 120");

        assertThat(carom("trim", whole, whole).refusal()).contains("the file being read");
    }

    @Test
    void aTrimmedStreamLeavesOutWhatOnlyOtherTicksSaid() throws IOException {
        Random random = new Random(1);
        List<String> lines = new ArrayList<>(
                List.of(
                        "{\"hello\": {\"protocol\": 1}}",
                        "{\"tick\": 0, \"entities\": [{\"name\": \"crate\", \"PhysicsBox\": {}, \"PhysicsDynamicTag\": {}, \"Loot\": {\"gold\": 3}}]}"));
        for (int tick = 1; tick <= 400; tick++) {
            lines.add("{\"tick\": " + tick + ", \"poses\": {\"crate\": [" + tick + ", 0, 0, 0, 0, 0, 1]}, \"log\": [\""
                    + new BigInteger(4000, random).toString(36) + "\"]}");
        }
        Path stream = Files.write(folder.resolve("game.jsonl"), lines);
        Path part = folder.resolve("part.carom-rec");
        carom("trim", stream, part, "--from", 390).expect(0);

        assertThat(replayed(part)).isEqualTo(replayed(stream));
        assertThat(Files.size(part)).isLessThan(Files.size(stream) / 5);
    }

    @Test
    void bookmarksSurviveInARecordingThatWasCutOff() throws IOException {
        Path file = record(scene(FLOOR, ball("ball", 3)));
        byte[] bytes = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(bytes, bytes.length - 100));
        JsonNode before = replayed(file);
        WorkspaceChunk.append(file, marking(5));
        WorkspaceChunk.append(file, marking(7));

        assertThat(WorkspaceChunk.read(file)).isEqualTo(marking(7));
        assertThat(replayed(file)).isEqualTo(before);
        assertThat(carom("shot", file, folder.resolve("a.png"), "--bookmark", "at 5")
                        .refusal())
                .contains("no bookmark \"at 5\"", "\"at 7\"");
    }

    @Test
    void aScenesBookmarksChangeNoResult() {
        Path plain = scene(FLOOR, ball("ball", 3));
        Path marked = folder.resolve("marked.carom.json");
        SceneFiles.save(marking(5).putInto(SceneFiles.open(plain).scene()), marked);

        assertThat(carom("run", marked, "--ticks", 5, "--json").expect(0).json().get("hash"))
                .isNotNull()
                .isEqualTo(carom("run", plain, "--ticks", 5, "--json").json().get("hash"));
        assertThat(Workspace.of(SceneFiles.open(marked).scene())).isEqualTo(marking(5));
        assertThat(carom("shot", marked, folder.resolve("a.gif")).refusal()).contains("--ticks");
        assertThat(carom("shot", marked, folder.resolve("a.png"), "--from", 1).refusal())
                .contains(".gif");
    }
}
