package dev.carom.debug.internal.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.carom.scene.Scene;
import dev.carom.scene.SceneException;
import dev.carom.scene.SceneTypes;
import dev.carom.scene.internal.SceneJson;
import dev.carom.scene.internal.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;

/**
 * Keeps a {@link Workspace} at the end of a recording. The chunk's head ends with its own length, so it is found from the
 * end of the file, also of a damaged one, and saving changes no byte that was there.
 */
public final class WorkspaceChunk {
    private WorkspaceChunk() {}

    /** Tells by its name whether a file can hold one. A stream cannot. */
    public static boolean fits(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(Recording.EXTENSION);
    }

    /**
     * Returns a recording's workspace, or the empty one.
     *
     * @throws RecordingException if the file cannot be read
     */
    public static Workspace read(Path recording) {
        try (FileChannel file = FileChannel.open(recording)) {
            long size = file.size();
            long length = size < 2 * Integer.BYTES
                    ? 0
                    : Chunk.readFully(file, size - 2 * Integer.BYTES, Integer.BYTES)
                            .getInt();
            long start = size - Integer.BYTES - length - Chunk.PREFIX_BYTES;
            if (length < Integer.BYTES || start < Chunk.FILE_HEADER_BYTES) {
                return Workspace.DEFAULT;
            }
            return Chunk.read(file, start)
                    .filter(chunk -> chunk.kind() == Chunk.WORKSPACE && chunk.end() == size)
                    .map(chunk -> parse(chunk.head()))
                    .orElse(Workspace.DEFAULT);
        } catch (IOException e) {
            throw RecordingException.of(recording, "cannot be read", e);
        }
    }

    /** Bookmarks that a later version wrote in a form of its own must not keep the ticks from opening. */
    private static Workspace parse(ByteBuffer head) {
        String json = UTF_8.decode(head.limit(head.limit() - Integer.BYTES)).toString();
        try {
            return Workspace.of(SceneJson.read(json, "", SceneTypes.STANDARD).scene());
        } catch (SceneException unknown) {
            return Workspace.DEFAULT;
        }
    }

    /**
     * Gives a finished recording a workspace, in place of the one it has.
     *
     * @throws RecordingException if the file cannot be written
     */
    public static void append(Path recording, Workspace workspace) {
        if (workspace.equals(read(recording))) {
            return;
        }
        Bytes head = new Bytes();
        try (OutputStream out = Files.newOutputStream(recording, StandardOpenOption.APPEND)) {
            head.write(SceneJson.write(workspace.putInto(Scene.EMPTY)).getBytes(UTF_8));
            head.data.writeInt(head.size() + Integer.BYTES);
            Chunk.write(out, Chunk.WORKSPACE, head, new Bytes(), new Bytes());
        } catch (IOException e) {
            throw RecordingException.of(recording, "cannot be written", e);
        }
    }
}
