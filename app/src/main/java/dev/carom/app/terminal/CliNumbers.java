package dev.carom.app.terminal;

import dev.carom.math.Vec3;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Parses numeric options and formats vectors, whatever the locale. */
public final class CliNumbers {
    private static final int MAX_THREADS = 256;

    private CliNumbers() {}

    public static String vector(Vec3 vector) {
        return String.format(Locale.ROOT, "(%.3f, %.3f, %.3f)", vector.x(), vector.y(), vector.z());
    }

    private static int whole(String text, int least, int most) {
        try {
            int number = Integer.parseInt(text);
            if (number >= least && number <= most) {
                return number;
            }
        } catch (NumberFormatException e) {
            // The message below says more than Java's.
        }
        throw new TypeConversionException("'" + text + "' is not a whole number from " + least + " to " + most);
    }

    public static final class ZeroOrMore implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return whole(text, 0, Integer.MAX_VALUE);
        }
    }

    public static final class OneOrMore implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return whole(text, 1, Integer.MAX_VALUE);
        }
    }

    public static final class Threads implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return whole(text, 1, MAX_THREADS);
        }
    }
}
