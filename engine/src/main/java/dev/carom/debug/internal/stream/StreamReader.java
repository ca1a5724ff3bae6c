package dev.carom.debug.internal.stream;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.carom.debug.internal.ErrorText;
import dev.carom.ecs.internal.Capacity;
import dev.carom.scene.internal.AtomicFile;
import dev.carom.scene.internal.JsonText;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Splits a stream into lines of JSON, and decodes them until a line is bad. It can go on reading a file that has grown. */
public final class StreamReader {
    public static final String EXTENSION = ".jsonl";

    /** Until its hello, a program may be anybody's. */
    private static final int MAX_HELLO_BYTES = 64 << 10;

    private static final int READ_BYTES = 1 << 18;

    private final Function<StreamHello, TickSink> opener;

    private @Nullable StreamDecoder decoder;
    /** The bytes of the line that has not ended yet. */
    private byte[] buffer = {};

    private int length;
    private long lineNumber = 1;
    private Optional<String> badLine = Optional.empty();

    /** Makes a reader whose {@code opener} gives the sink for each hello, or refuses it with an {@link IllegalArgumentException}. */
    public StreamReader(Function<StreamHello, TickSink> opener) {
        this.opener = opener;
    }

    /**
     * Hands on each tick until the input ends. After a last line that is only cut short, a later call may read on.
     *
     * @return the line and the cause, if the stream did not end cleanly
     */
    public Optional<String> readToEnd(InputStream in) {
        if (badLine.isPresent()) {
            return badLine;
        }
        try {
            readLines(in);
            return readUnfinishedLine();
        } catch (JsonProcessingException e) {
            badLine = problem(explain(e));
        } catch (IOException e) {
            badLine = problem("cannot be read: " + AtomicFile.reason(e));
        } catch (IllegalArgumentException | OutOfMemoryError e) {
            badLine = problem(ErrorText.describe(e));
        }
        return badLine;
    }

    private Optional<String> problem(String cause) {
        return Optional.of("line " + lineNumber + ": " + cause);
    }

    private String explain(JsonProcessingException failure) {
        String cause = JsonText.explain(failure).replace("the file ends", "the line ends");
        return decoder == null ? StreamHello.EXPECTED + ". This is not JSON: " + cause : cause;
    }

    private void readLines(InputStream in) throws IOException {
        while (true) {
            if (buffer.length < length + READ_BYTES) {
                buffer = Arrays.copyOf(buffer, Capacity.atLeast(length + READ_BYTES));
            }
            int count = in.read(buffer, length, READ_BYTES);
            if (count < 0) {
                return;
            }
            int start = 0;
            for (int at = lineEnd(length, length + count); at >= 0; at = lineEnd(start, length + count)) {
                requireWithinLimit(at - start);
                decode(LineParser.parse(buffer, start, at));
                lineNumber++;
                start = at + 1;
            }
            length += count - start;
            if (start > 0) {
                System.arraycopy(buffer, start, buffer, 0, length);
            }
            requireWithinLimit(length);
        }
    }

    private int lineEnd(int from, int to) {
        return ByteSearch.indexOfEither(buffer, from, to, '\n', '\n');
    }

    private void requireWithinLimit(int lineBytes) {
        if (decoder == null && lineBytes > MAX_HELLO_BYTES) {
            throw new IllegalArgumentException(
                    StreamHello.EXPECTED + ", in at most " + (MAX_HELLO_BYTES >> 10) + " KiB");
        }
        if (lineBytes > LineParser.MAX_LINE_BYTES) {
            throw new IllegalArgumentException("the line is longer than " + (LineParser.MAX_LINE_BYTES >> 20) + " MiB");
        }
    }

    private Optional<String> readUnfinishedLine() throws IOException {
        JsonNode json;
        try {
            json = LineParser.parse(buffer, 0, length);
        } catch (JsonProcessingException e) {
            return problem(explain(e));
        }
        length = 0;
        decode(json);
        return Optional.empty();
    }

    /** A further hello starts a new run, as when a game appends to its file. */
    private void decode(JsonNode json) {
        if (json.isMissingNode()) {
            return;
        }
        StreamValue line = StreamValue.root(json);
        if (decoder != null && (json.has("tick") || !json.has("hello"))) {
            decoder.decode(line);
            return;
        }
        StreamHello hello = StreamHello.read(line.get("hello"));
        TickSink sink = opener.apply(hello);
        sink.startRun();
        decoder = new StreamDecoder(hello, sink);
    }
}
