package dev.carom.app.report;

import dev.carom.app.terminal.CliNumbers;
import dev.carom.app.terminal.Terminal;
import java.io.IOException;
import java.util.function.Supplier;
import picocli.CommandLine.Option;

/** How {@code run} and {@code replay} print. */
public final class ReportOptions {
    @Option(
            names = "--every",
            paramLabel = "K",
            converter = CliNumbers.OneOrMore.class,
            description = "Also print ticks 0, K, 2K and so on.")
    private int every;

    @Option(names = "--json", description = "Print every body, contact, joint and event, as one line of JSON a tick.")
    private boolean json;

    public TickReport open(Terminal terminal, Supplier<PairOrder> order) throws IOException {
        return json ? new JsonReport(terminal, order.get()) : new TextReport(terminal);
    }

    public boolean isDue(long tick) {
        return every > 0 && tick % every == 0;
    }
}
