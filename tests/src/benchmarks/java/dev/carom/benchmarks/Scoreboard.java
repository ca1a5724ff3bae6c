package dev.carom.benchmarks;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Prints the measurements as they come, and at the end each figure against its target. */
final class Scoreboard {
    private final List<String> rows = new ArrayList<>();
    private int missed;

    void heading(String text) {
        System.out.println();
        System.out.println(text);
    }

    void note(String format, Object... values) {
        System.out.println("  " + String.format(Locale.ROOT, format, values));
    }

    void atMost(String measure, double figure, double limit) {
        add(measure, rounded(figure), "at most " + rounded(limit), figure <= limit);
    }

    void atLeast(String measure, double figure, double limit) {
        add(measure, rounded(figure), "at least " + rounded(limit), figure >= limit);
    }

    void holds(String measure, boolean holds) {
        add(measure, holds ? "yes" : "no", "yes", holds);
    }

    private void add(String measure, String figure, String target, boolean met) {
        rows.add(String.format("%-66s %10s  %-14s %s", measure, figure, target, met ? "met" : "MISSED"));
        missed += met ? 0 : 1;
    }

    void printTargets() {
        heading("Targets: " + (rows.size() - missed) + " met, " + missed + " missed");
        rows.forEach(row -> note("%s", row));
    }

    static String count(int count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    private static String rounded(double figure) {
        return Double.isFinite(figure)
                ? BigDecimal.valueOf(figure)
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString()
                : String.valueOf(figure);
    }
}
