package dev.carom.debug.internal.analysis;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes tables as CSV (RFC 4180) that a spreadsheet opens without running anything. */
public final class Csv {
    /** A spreadsheet takes a cell that starts with one of these for a formula, also after spaces. */
    private static final Pattern FORMULA = Pattern.compile("[\t\r\n]|[\\s\\p{Z}]*[-=+@＝＋－＠]");

    private Csv() {}

    /** Returns the table. A {@link Number} is written as one, NaN as an empty cell, and anything else as text. */
    public static String of(List<String> header, Iterable<? extends List<?>> rows) {
        StringBuilder text = new StringBuilder(line(header));
        rows.forEach(row -> text.append(line(row)));
        return text.toString();
    }

    private static String line(List<?> cells) {
        return cells.stream().map(Csv::cell).collect(Collectors.joining(",", "", "\r\n"));
    }

    private static String cell(Object value) {
        if (value instanceof Number number) {
            return Double.isFinite(number.doubleValue()) ? number.toString() : "";
        }
        String text = value.toString();
        String harmless = FORMULA.matcher(text).lookingAt() ? "'" + text : text;
        // Some locales split at semicolons or tabs, which would start a new cell in the middle of a name.
        boolean needsQuotes = harmless.chars().anyMatch(character -> ",;\"\t\r\n".indexOf(character) >= 0);
        return needsQuotes ? '"' + harmless.replace("\"", "\"\"") + '"' : harmless;
    }
}
