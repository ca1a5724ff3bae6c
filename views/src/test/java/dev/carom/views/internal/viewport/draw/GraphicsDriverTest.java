package dev.carom.views.internal.viewport.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class GraphicsDriverTest {
    @ParameterizedTest
    @CsvSource({
        "/dev/nvidia0, java, CARD",
        "/dev/dri/renderD128, java, CARD",
        "/dev/dri/card0, llvmpipe-0, SOFTWARE",
        "/dev/other, java, SOFTWARE"
    })
    void aCardHasADeviceOpenAndNoLlvmpipe(Path device, String thread, GraphicsDriver expected, @TempDir Path process)
            throws IOException {
        Files.createSymbolicLink(Files.createDirectory(process.resolve("fd")).resolve("7"), device);
        Files.writeString(Files.createDirectories(process.resolve("task/12")).resolve("comm"), thread + "\n");
        assertThat(GraphicsDriver.of(process)).isEqualTo(expected);
    }
}
