package dev.carom.scene.internal;

import com.sigpwned.chardet4j.Chardet;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** The one place where the bytes of a user's file become text. chardet4j, which is ICU's detector, names the charset. */
public final class TextDecoder {
    static {
        // The declared charset's bonus. At the default of 10, prose in UTF-8 with a single accent is taken for Latin-1.
        System.getProperties().putIfAbsent("chardet4j.detect.bump", "20");
    }

    /** Text without its byte-order mark, and the charset that it was read in. */
    public record Decoded(String text, Charset charset) {}

    private TextDecoder() {}

    public static Decoded decode(byte[] bytes) {
        // Not Chardet.decode, which looks at the first 8 KB only.
        Charset charset = Chardet.detectCharsetName(bytes, "UTF-8")
                .filter(Charset::isSupported)
                .map(Charset::forName)
                .orElse(StandardCharsets.UTF_8);
        return new Decoded(withoutMark(new String(bytes, charset)), charset);
    }

    static String withoutMark(String text) {
        return text.startsWith("\uFEFF") ? text.replaceFirst("\uFEFF+", "") : text;
    }
}
