package dev.carom.app.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Standard output and error, in UTF-8 except on a Windows console. A result that cannot be written ends the command. */
public final class Terminal {
    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    /** Writes the fields of one JSON object. */
    public interface Fields {
        void write(JsonGenerator json) throws IOException;
    }

    private final OutputStream out;
    private final Charset outCharset;
    private final PrintStream err;
    private final boolean canRedraw;
    private int statusWidth;

    /** {@code canRedraw} tells whether {@code err} is a screen, on which a line can be written over. */
    public Terminal(OutputStream out, OutputStream err, boolean canRedraw) {
        this(out, err, canRedraw, new Properties());
    }

    Terminal(OutputStream out, OutputStream err, boolean canRedraw, Properties system) {
        this.out = new BufferedOutputStream(out, 1 << 16);
        outCharset = charsetOf("stdout", system);
        this.err = new PrintStream(err, true, charsetOf("stderr", system));
        this.canRedraw = canRedraw;
    }

    public static Terminal system() {
        return new Terminal(
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                errIsAScreen(),
                System.getProperties());
    }

    /**
     * A Windows console reads bytes in its own code page, which the JVM reports. Java 17 sets {@code sun.stdout.encoding}
     * for a console alone. Java 19 and later set {@code stdout.encoding}, and copy the native encoding for a pipe or file.
     */
    private static Charset charsetOf(String stream, Properties system) {
        String name = system.getProperty("sun." + stream + ".encoding", system.getProperty(stream + ".encoding"));
        boolean isConsole = name != null
                && !name.equals(system.getProperty("native.encoding"))
                && system.getProperty("os.name", "").startsWith("Windows");
        return isConsole && Charset.isSupported(name) ? Charset.forName(name) : UTF_8;
    }

    /** Returns a generator for JSON that will be printed. It escapes all but ASCII unless the output is UTF-8. */
    public JsonGenerator generator(OutputStream target) throws IOException {
        return JSON.createGenerator(target).setHighestNonEscapedChar(outCharset.equals(UTF_8) ? 0 : 127);
    }

    /** Java's own test looks at standard input and output, and would lose the progress bar of {@code run > file}. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean errIsAScreen() {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString().matches("/dev/(pts/|tty).*");
        } catch (IOException notLinux) {
            return System.console() != null;
        }
    }

    boolean canRedraw() {
        return canRedraw;
    }

    /** Prints one line of results. Control characters, which can come from a name, are escaped. */
    public void line(String text) {
        text(printable(text) + "\n");
    }

    /** Prints Carom's own text as it is. */
    public void text(String text) {
        clearStatus();
        try {
            out.write(text.getBytes(outCharset));
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    /** Flushes the results. A short result is written in one call, so that {@code | head -1} breaks no pipe. */
    public void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    /** Prints one JSON object on a line. */
    public void json(Fields fields) {
        clearStatus();
        try (JsonGenerator json = generator(out)) {
            json.writeStartObject();
            fields.write(json);
            json.writeEndObject();
            json.writeRaw('\n');
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    /** Prints a warning or an error on standard error. */
    public void message(String text) {
        clearStatus();
        ("carom: " + text).lines().map(Terminal::printable).forEach(err::println);
    }

    public void trace(Throwable fault) {
        fault.printStackTrace(err);
    }

    /** Shows a status line, which the next output overwrites on a terminal. */
    void status(String text) {
        if (canRedraw) {
            err.print("\r" + text + " ".repeat(Math.max(0, statusWidth - text.length())));
            statusWidth = text.length();
        } else {
            err.println(text);
        }
    }

    void clearStatus() {
        if (statusWidth > 0) {
            err.print("\r" + " ".repeat(statusWidth) + "\r");
            statusWidth = 0;
        }
    }

    private static String printable(String text) {
        return CONTROL.matcher(text)
                .replaceAll(match -> Matcher.quoteReplacement(
                        String.format("\\u%04x", (int) match.group().charAt(0))));
    }

    private static CommandException cannotWrite(IOException cause) {
        return new CommandException("cannot write the results: " + cause.getMessage(), cause);
    }
}
