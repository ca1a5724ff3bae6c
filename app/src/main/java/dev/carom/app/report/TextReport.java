package dev.carom.app.report;

import dev.carom.app.terminal.CliNumbers;
import dev.carom.app.terminal.Terminal;
import dev.carom.app.terminal.TextTable;
import dev.carom.debug.internal.analysis.JointRow;
import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.physics.JointState;
import dev.carom.scene.internal.Counts;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A line of counts for each printed tick, and where the first few bodies and joints ended. */
final class TextReport implements TickReport {
    private static final int LISTED = 10;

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
                "tick %d  hash %s  %s, %s, %s%s",
                view.tick(),
                heading.hashText(),
                Counts.text(bodies.length, "body", "bodies"),
                view.knowsContacts() ? Counts.text(contacts.count, "contact", "contacts") : "contacts unknown",
                Counts.text(events, "event", "events"),
                ExternalEngine.of(view)
                        .map(engine -> engine.skipped() ? "  (skipped by the game)" : "")
                        .orElseGet(() -> String.format(Locale.ROOT, "  %.3f ms a tick", heading.medianTickMillis()))));
        events = 0;
        if (isLast) {
            NameTable names = new NameCache().names(view);
            listBodies(view, bodies, names);
            listJoints(JointRow.allIn(view, names));
        }
        terminal.flush();
    }

    private void listJoints(List<JointRow> joints) {
        TextTable table = new TextTable();
        for (JointRow row : joints.subList(0, Math.min(joints.size(), LISTED))) {
            JointState state = row.state();
            table.add(
                    "",
                    row.name(),
                    row.joint().type().name().toLowerCase(Locale.ROOT) + " joint",
                    state.isBroken() ? "broke in tick " + state.brokenAt() : quantity(state.force(), "N"),
                    state.isBroken() || row.unit().isEmpty() ? "" : quantity(state.value(), row.unit()));
        }
        table.print(terminal);
        if (joints.size() > LISTED) {
            terminal.line("  and " + Counts.text(joints.size() - LISTED, "other joint", "other joints"));
        }
    }

    private static String quantity(double number, String unit) {
        return Double.isNaN(number) ? "" : String.format(Locale.ROOT, "%.3f %s", number, unit);
    }

    private void listBodies(TickView view, long[] bodies, NameTable names) {
        TextTable table = new TextTable();
        for (BodyState body : BodyState.read(view, Arrays.copyOf(bodies, Math.min(bodies.length, LISTED)))) {
            table.add(
                    "",
                    names.of(ColliderKeys.id(body.key())),
                    "at " + CliNumbers.vector(body.position()),
                    String.format(Locale.ROOT, "%.3f m/s", body.velocity().length()),
                    body.asleep().orElse(false)
                            ? "asleep"
                            : body.grounded()
                                    .map(is -> is ? "on the ground" : "in the air")
                                    .orElse(""),
                    body.health().isPresent() ? "health " + body.health().getAsInt() : "");
        }
        table.print(terminal);
        if (bodies.length > LISTED) {
            terminal.line("  and " + Counts.text(bodies.length - LISTED, "other", "others")
                    + "; --json prints every body, contact and event");
        }
    }

    @Override
    public void close() {}
}
