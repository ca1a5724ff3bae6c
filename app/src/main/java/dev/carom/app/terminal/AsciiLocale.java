package dev.carom.app.terminal;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * Java takes the encoding of arguments and file names from the locale. In containers and cron jobs that is ASCII, and
 * every other letter is lost before {@code main} starts. Linux still has the bytes, so Carom starts again from those.
 */
public final class AsciiLocale {
    private static final String UTF8_LOCALE = "C.UTF-8";
    private static final String ENCODING = System.getProperty("sun.jnu.encoding", "UTF-8");

    private AsciiLocale() {}

    /** If letters were lost, runs the same command in a UTF-8 locale and returns its status. */
    public static OptionalInt restartInUtf8(String[] arguments) {
        if (UTF8_LOCALE.equals(System.getenv("LC_ALL")) || unreadable(arguments).isEmpty()) {
            return OptionalInt.empty();
        }
        try {
            String script = shellCommand(Files.readAllBytes(Path.of("/proc/self/cmdline")));
            ProcessBuilder builder = new ProcessBuilder("/bin/sh", "-c", script).inheritIO();
            builder.environment().put("LC_ALL", UTF8_LOCALE);
            // The app image's launcher would take itself to be halfway through starting.
            builder.environment().remove("_JPACKAGE_LAUNCHER");
            Process child = builder.start();
            Runtime.getRuntime().addShutdownHook(new Thread(child::destroy));
            return OptionalInt.of(child.onExit().join().exitValue());
        } catch (IOException notLinux) {
            return OptionalInt.empty();
        }
    }

    /** Fails if an argument has characters that the locale's encoding lost. */
    public static void requireReadable(String[] arguments) {
        unreadable(arguments).ifPresent(text -> {
            throw new CommandException("Java cannot read \"" + text + "\" in this locale, whose encoding is " + ENCODING
                    + ". Choose one with UTF-8, such as LC_ALL=en_US.UTF-8");
        });
    }

    private static Optional<String> unreadable(String[] arguments) {
        if (!Charset.isSupported(ENCODING)) {
            return Optional.empty();
        }
        return Stream.concat(Stream.of(arguments), Stream.of(System.getProperty("user.dir")))
                .filter(text -> !Charset.forName(ENCODING).newEncoder().canEncode(text))
                .findFirst();
    }

    /** Escapes each byte in octal for printf, so that neither Java's encoder nor the shell alters it. */
    private static String shellCommand(byte[] wordsEndingInZero) {
        StringBuilder command = new StringBuilder("exec");
        StringBuilder word = new StringBuilder();
        for (byte each : wordsEndingInZero) {
            if (each == 0) {
                command.append(" \"$(printf '").append(word).append("')\"");
                word.setLength(0);
            } else {
                word.append('\\').append(Integer.toOctalString(each & 0xFF));
            }
        }
        return command.toString();
    }
}
