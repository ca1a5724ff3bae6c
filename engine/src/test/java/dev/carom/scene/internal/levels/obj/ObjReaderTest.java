package dev.carom.scene.internal.levels.obj;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ObjReaderTest {
    @Test
    void aModelTooLargeForTheHeapIsRefusedBeforeItIsParsed(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("big.obj"), "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n".repeat(20_000) + "v bad\n");

        assertThatThrownBy(() -> ObjReader.read(file, 4 << 20))
                .hasMessageContainingAll("big.obj needs at least", "4 MiB", "-Xmx");
        assertThatThrownBy(() -> ObjReader.read(file, 64 << 20)).hasMessageContaining("line 80001");
    }

    @Test
    void aModelThatCouldBeReadButNotMadeAColliderIsRefusedToo(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("big.obj"), "v 0 0 0\nv 1 0 0\nv 0 0 1\n" + "f 1 2 3\n".repeat(20_000));
        assertThatThrownBy(() -> ObjReader.read(file, 4 << 20)).hasMessageContaining("big.obj needs at least 5 MiB");
    }
}
