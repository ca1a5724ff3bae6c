package dev.carom.scene.internal;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A user's text file that is to be changed in part. What is not changed keeps its bytes, with the byte-order mark. */
public final class TextFile {
    private final byte[] bytes;
    private final String text;
    private final Charset charset;

    private TextFile(byte[] bytes, String text, Charset charset) {
        this.bytes = bytes;
        this.text = text;
        this.charset = charset;
    }

    public static TextFile of(byte[] bytes) {
        TextDecoder.Decoded decoded = TextDecoder.decode(bytes);
        // ASCII fits many charsets. What is added to it should be UTF-8.
        return new TextFile(
                bytes,
                decoded.text(),
                Arrays.equals(decoded.text().getBytes(StandardCharsets.UTF_8), bytes)
                        ? StandardCharsets.UTF_8
                        : decoded.charset());
    }

    /** Returns the text, with its own line ends and no byte-order mark. */
    public String text() {
        return text;
    }

    /** Returns what ends the first line. */
    public String newline() {
        int feed = text.indexOf('\n');
        return feed < 0 ? (text.contains("\r") ? "\r" : "\n") : text.startsWith("\r", feed - 1) ? "\r\n" : "\n";
    }

    public boolean hasBytes(byte[] other) {
        return Arrays.equals(bytes, other);
    }

    /**
     * Returns the bytes of a changed text.
     *
     * @throws IOException if the file's charset cannot hold the new text, or did not give all of the old
     */
    public byte[] encode(String changed) throws IOException {
        String mark = "\uFEFF".repeat(Math.max(0, new String(bytes, charset).length() - text.length()));
        if (!charset.canEncode() || !hasBytes((mark + text).getBytes(charset))) {
            throw new IOException("it has bytes that are not valid " + charset + ", which writing would change");
        }
        if (!charset.newEncoder().canEncode(changed)) {
            throw new IOException("it is in " + charset + ", which cannot hold all the new names; save it as UTF-8");
        }
        return (mark + changed).getBytes(charset);
    }
}
