package dev.carom.views.internal.session;

/** Some ticks in a row, with both ends. */
public record TickSpan(long from, long to) {
    public static TickSpan between(long one, long other) {
        return new TickSpan(Math.min(one, other), Math.max(one, other));
    }
}
