package dev.carom.scene.internal;

import dev.carom.scene.OpenedScene;
import dev.carom.scene.SceneException;
import dev.carom.scene.SceneTypes;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Reads a scene file in whatever encoding an editor saved it. */
public final class SceneText {
    private static final Charset WINDOWS = Charset.forName("windows-1252");
    private static final int BYTE_ORDER_MARK = 0xFEFF;

    @FunctionalInterface
    private interface Bytes {
        InputStream open() throws IOException;
    }

    private SceneText() {}

    public static OpenedScene read(Path file, SceneTypes types) throws IOException {
        Bytes bytes = bytesOf(file);
        Charset charset = charsetOf(bytes);
        try {
            return SceneJson.read(() -> reader(bytes, charset), file.toString(), types);
        } catch (CharacterCodingException e) {
            if (!charset.equals(StandardCharsets.UTF_8)) {
                throw notText(file, e);
            }
            return readAsWindows(file, bytes, types);
        }
    }

    private static OpenedScene readAsWindows(Path file, Bytes bytes, SceneTypes types) throws IOException {
        try {
            OpenedScene opened = SceneJson.read(() -> reader(bytes, WINDOWS), file.toString(), types);
            List<String> warnings = new ArrayList<>(opened.warnings());
            warnings.add(
                    0,
                    file + ": the file is not UTF-8, so it was read as Windows-1252; check the accents in its names");
            return new OpenedScene(opened.scene(), warnings, Optional.empty());
        } catch (CharacterCodingException e) {
            throw notText(file, e);
        }
    }

    private static SceneException notText(Path file, CharacterCodingException cause) {
        return new SceneException(
                file.toString(), "this is not a scene file: it is not text in UTF-8 or UTF-16", cause);
    }

    /** A pipe can be read only once, so it is kept in memory. */
    private static Bytes bytesOf(Path file) throws IOException {
        if (Files.isRegularFile(file)) {
            requireSize(file, Files.size(file));
            return () -> Files.newInputStream(file);
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] content = in.readNBytes((int) SceneLimits.MAX_FILE_BYTES + 1);
            requireSize(file, content.length);
            return () -> new ByteArrayInputStream(content);
        }
    }

    private static void requireSize(Path file, long size) {
        if (size > SceneLimits.MAX_FILE_BYTES) {
            throw new SceneException(
                    file.toString(),
                    "the file is larger than the " + (SceneLimits.MAX_FILE_BYTES >> 20)
                            + " MiB that a scene file may be",
                    null);
        }
    }

    /** A scene starts with a byte-order mark or an ASCII character, so the zeros in its first bytes tell the rest. */
    private static Charset charsetOf(Bytes bytes) throws IOException {
        byte[] head = {1, 1, 1, 1};
        try (InputStream in = bytes.open()) {
            in.readNBytes(head, 0, head.length);
        }
        if (head[0] == 0 && head[1] == 0) {
            return Charset.forName("UTF-32BE");
        } else if (head[2] == 0 && head[3] == 0) {
            return Charset.forName("UTF-32LE");
        } else if (head[0] == 0 || Arrays.equals(head, 0, 2, new byte[] {-2, -1}, 0, 2)) {
            return StandardCharsets.UTF_16BE;
        } else if (head[1] == 0 || Arrays.equals(head, 0, 2, new byte[] {-1, -2}, 0, 2)) {
            return StandardCharsets.UTF_16LE;
        }
        return StandardCharsets.UTF_8;
    }

    private static Reader reader(Bytes bytes, Charset charset) throws IOException {
        Reader reader = new BufferedReader(new InputStreamReader(bytes.open(), charset.newDecoder()));
        try {
            do {
                reader.mark(1);
            } while (reader.read() == BYTE_ORDER_MARK);
            reader.reset();
            return reader;
        } catch (IOException e) {
            reader.close();
            throw e;
        }
    }
}
