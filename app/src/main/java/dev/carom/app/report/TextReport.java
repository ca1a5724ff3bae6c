package dev.carom.app.report;

import dev.carom.app.terminal.CliNumbers;
import dev.carom.app.terminal.Terminal;
import dev.carom.app.terminal.TextTable;
import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.scene.internal.Counts;
import java.util.Arrays;
import java.util.Locale;

/** A line of counts for each printed tick, and where the first few bodies ended. */
final class TextReport implements TickReport {
    private static final int BODIES_LISTED = 10;

    private final Terminal terminal;
    private final Contacts contacts = new Contacts();
    private long events;

    TextReport(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void observe(TickView view) {
        events += view.events().count;
    }

    @Override
    public void print(TickView view, Heading heading, boolean isLast) {
        long[] bodies = BodyState.keysIn(view);
        view.listContacts(contacts, false);
        terminal.line(String.format(
                Locale.ROOT,
                "tick %d  hash %s  %s, %s, %s  %.3f ms a tick",
                view.tick(),
                heading.hashText(),
                Counts.text(bodies.length, "body", "bodies"),
                ExternalEngine.knowsContacts(view)
                        ? Counts.text(contacts.count, "contact", "contacts")
                        : "contacts unknown",
                Counts.text(events, "event", "events"),
                heading.medianTickMillis()));
        events = 0;
        if (isLast) {
            list(view, bodies);
        }
        terminal.flush();
    }

    private void list(TickView view, long[] bodies) {
        NameTable names = new NameCache().names(view);
        TextTable table = new TextTable();
        for (BodyState body : BodyState.read(view, Arrays.copyOf(bodies, Math.min(bodies.length, BODIES_LISTED)))) {
            table.add(
                    "",
                    names.of(ColliderKeys.id(body.key())),
                    "at " + CliNumbers.vector(body.position()),
                    String.format(Locale.ROOT, "%.3f m/s", body.velocity().length()),
                    body.health().isPresent() ? "health " + body.health().getAsInt() : "");
        }
        table.print(terminal);
        if (bodies.length > BODIES_LISTED) {
            terminal.line("  and " + Counts.text(bodies.length - BODIES_LISTED, "other", "others")
                    + "; --json prints every body, contact and event");
        }
    }

    @Override
    public void close() {}
}
