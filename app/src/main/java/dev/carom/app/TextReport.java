package dev.carom.app;

import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.Keys;
import dev.carom.debug.internal.frame.Names;
import dev.carom.debug.internal.moment.Moment;
import dev.carom.debug.internal.moment.NameCache;
import dev.carom.scene.internal.Counts;
import java.util.Arrays;
import java.util.Locale;

/** A line of counts for each printed tick, and where the first few bodies ended. */
final class TextReport implements Report {
    private static final int BODIES_LISTED = 10;

    private final Terminal terminal;
    private final Contacts contacts = new Contacts();
    private long events;

    TextReport(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void observe(Moment moment) {
        events += moment.happenings().count;
    }

    @Override
    public void print(Moment moment, Heading heading, boolean isLast) {
        long[] bodies = BodyState.keysIn(moment);
        moment.listContacts(contacts, false);
        terminal.line(String.format(
                Locale.ROOT,
                "tick %d  hash %s  %s, %s, %s  %.3f ms a tick",
                moment.tick(),
                heading.hashText(),
                Counts.text(bodies.length, "body", "bodies"),
                Counts.text(contacts.count, "contact", "contacts"),
                Counts.text(events, "event", "events"),
                heading.medianTickMillis()));
        events = 0;
        if (isLast) {
            list(moment, bodies);
        }
        terminal.flush();
    }

    private void list(Moment moment, long[] bodies) {
        Names names = new NameCache().names(moment);
        Table table = new Table();
        for (BodyState body : BodyState.read(moment, Arrays.copyOf(bodies, Math.min(bodies.length, BODIES_LISTED)))) {
            table.add(
                    "",
                    names.of(Keys.id(body.key())),
                    "at " + Numbers.vector(body.position()),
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
