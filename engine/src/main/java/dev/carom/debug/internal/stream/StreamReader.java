package dev.carom.debug.internal.stream;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.carom.debug.internal.ErrorText;
import dev.carom.debug.internal.tick.SourceTick;
import dev.carom.scene.internal.AtomicFile;
import dev.carom.scene.internal.JsonText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Splits a stream into lines of JSON, and decodes them until it ends or a line is bad. */
public final class StreamReader {
    public static final String EXTENSION = ".jsonl";

    private static final int MAX_LINE_BYTES = 64 << 20;
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private final Consumer<SourceTick> sink;
    private final Runnable onRestart;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private @Nullable StreamDecoder decoder;
    private long lineNumber = 1;

    private StreamReader(Consumer<SourceTick> sink, Runnable onRestart) {
        this.onRestart = onRestart;
        this.sink = sink;
    }

    /**
     * Hands each tick to a sink, as a view that is valid during the call.
     *
     * @param onRestart is called before a tick that the game marks as the start of a new run
     * @return the line and the cause, if the stream did not end cleanly
     */
    public static Optional<String> read(InputStream in, Consumer<SourceTick> sink, Runnable onRestart) {
        StreamReader reader = new StreamReader(sink, onRestart);
        String cause;
        try {
            reader.readLines(in);
            return Optional.empty();
        } catch (JsonProcessingException e) {
            cause = JsonText.explain(e).replace("the file ends", "the line ends");
        } catch (IOException e) {
            cause = "cannot be read: " + AtomicFile.reason(e);
        } catch (IllegalArgumentException e) {
            cause = ErrorText.describe(e);
        }
        return Optional.of("line " + reader.lineNumber + ": " + cause);
    }

    private void readLines(InputStream in) throws IOException {
        byte[] buffer = new byte[1 << 16];
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            int start = 0;
            for (int at = 0; at < count; at++) {
                if (buffer[at] == '\n') {
                    append(buffer, start, at);
                    decodeLine();
                    start = at + 1;
                }
            }
            append(buffer, start, count);
        }
        decodeLine();
    }

    private void append(byte[] buffer, int from, int to) {
        if (line.size() + to - from > MAX_LINE_BYTES) {
            throw new IllegalArgumentException("the line is longer than " + (MAX_LINE_BYTES >> 20) + " MiB");
        }
        line.write(buffer, from, to - from);
    }

    private void decodeLine() throws IOException {
        StreamValue value = new StreamValue("", JSON.readTree(line.toByteArray()));
        if (!value.json().isMissingNode()) {
            if (decoder == null) {
                decoder = new StreamDecoder(StreamHello.read(value.get("hello")), sink, onRestart);
            } else {
                decoder.decode(value);
            }
        }
        line.reset();
        lineNumber++;
    }
}
