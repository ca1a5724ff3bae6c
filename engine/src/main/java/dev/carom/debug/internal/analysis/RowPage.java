package dev.carom.debug.internal.analysis;

import java.util.List;

/**
 * The rows of a table in one tick.
 *
 * @param total how many passed the filter, which may be more than were listed
 */
public record RowPage<T>(long tick, List<T> rows, int total) {}
