package dev.carom.scene.internal.levels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.SceneException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The fixtures were saved by Godot 4.6. The compressed {@code level.scn} inherits {@code base.scn}, turns and moves its
 * gate, gives that the shape in {@code hull.res}, instances the base again, and adds a flat height map.
 */
class GodotBinaryTest extends LevelFixture {
    private static byte[] fixture(String name) throws IOException {
        try (InputStream file = GodotBinaryTest.class.getResourceAsStream(name)) {
            return file.readAllBytes();
        }
    }

    @Test
    void aCompressedSceneIsReadWithItsBaseInstancesAndResources() throws IOException {
        write("base.scn", fixture("base.scn"));
        write("hull.res", fixture("hull.res"));
        ImportedLevel level = read(write("level.scn", fixture("level.scn")));

        assertThat(level.notes()).isEmpty();
        assertBounds(entry(level, "Gate/Shape"), 8, -0.5, -1, 12, 0.5, 1);
        assertBounds(entry(level, "Gate/Spike"), 10, 0, -1.1, 13, 2, 0);
        assertBounds(entry(level, "Copy/Gate/Shape"), -1, -0.5, -2, 1, 0.5, 2);
        assertBounds(entry(level, "Hill"), -19.5, 0, -19.5, 19.5, 0, 19.5);
        assertThat(entry(level, "Gate/Shape").get(PhysicsLayer.class).layer()).isEqualTo(0x80000004);
    }

    @ParameterizedTest
    @ValueSource(strings = {"base.scn", "level.scn"})
    void aDamagedFileIsReadOrRefusedButNeverCrashes(String name) throws IOException {
        byte[] whole = fixture(name);
        assertRefused(write("cut.scn", Arrays.copyOf(whole, whole.length / 2)), "damaged or truncated");
        Random random = new Random(1);
        for (int trial = 0; trial < 400; trial++) {
            byte[] damaged = whole.clone();
            damaged[4 + random.nextInt(whole.length - 4)] = (byte) random.nextInt();
            try {
                read(write("damaged.scn", damaged));
            } catch (SceneException refused) {
                assertThat(refused).hasMessageContaining("damaged.scn");
            }
        }
    }

    @Test
    void aFileThatUnpacksPastTheLimitIsRefused() throws IOException {
        byte[] bytes = fixture("level.scn");
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(12, 1 << 30);

        assertRefused(write("level.scn", bytes), "unpacked", "limit");
    }

    @Test
    void godotsImportOfAModelIsReadWhileItIsCurrent() throws IOException {
        write("project.godot", "");
        write("house.blend", "a");
        write("house.blend.import", "[remap]\npath=\"res://.godot/imported/house.scn\"\n");
        write(".godot/imported/house.scn", fixture("base.scn"));
        write(".godot/imported/house.md5", "source_md5=\"0cc175b9c0f1b6a831c399e269772661\"\n");
        Path level = scene("level.tscn", external("1", "res://house.blend"), ROOT, instance("House", "1"));

        assertThat(names(read(level))).containsExactly("House/Gate/Shape");
        write("house.blend", "edited");
        assertNoted(read(level).notes(), "House", "Open the project in Godot");
    }
}
