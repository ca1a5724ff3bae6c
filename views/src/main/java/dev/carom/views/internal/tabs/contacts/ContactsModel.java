package dev.carom.views.internal.tabs.contacts;

import dev.carom.debug.internal.analysis.RowFilter;
import dev.carom.debug.internal.analysis.RowPage;
import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.physics.ColliderId;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.session.Selected;
import dev.carom.views.internal.session.Session;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** Which pairs the Contacts tab lists, and what it says of them. */
final class ContactsModel {
    /** The row limit during a run, when listing all would slow the simulation. */
    static final int MAX_WHILE_RUNNING = 2_000;

    private static final int MAX_CONTACTS = 500_000;

    /** Each needs an exact test on the simulation's thread. */
    private static final int MAX_CANDIDATES = 20_000;

    final StringProperty text = new SimpleStringProperty("");
    final BooleanProperty followsSelection = new SimpleBooleanProperty(true);
    final ObjectProperty<Boolean> listsCandidates = new SimpleObjectProperty<>(false);

    private final Session session;

    /** The last selection that was not a contact: choosing a row must not change the rows. */
    private Selected subjects = Selected.NOTHING;

    ContactsModel(Session session) {
        this.session = session;
        session.selection()
                .selectedProperty()
                .subscribe(now -> subjects = now.contact().isEmpty() ? now : subjects);
    }

    RowFilter filter() {
        int most = listsCandidates.get() ? MAX_CANDIDATES : MAX_CONTACTS;
        return new RowFilter(
                involved(),
                text.get().strip(),
                session.playback().runningProperty().get() ? MAX_WHILE_RUNNING : most);
    }

    /** Returns a line such as "3 contacts of ball". */
    String summary(RowFilter filter, RowPage<?> rows) {
        if (areContactsUnknown()) {
            return "Contacts unknown";
        }
        String all = listsCandidates.get()
                ? Counts.text(rows.total(), "candidate pair", "candidate pairs")
                : Counts.text(rows.total(), "contact", "contacts");
        if (rows.total() <= filter.limit()) {
            return all + whose(filter) + estimates();
        }
        return (listsCandidates.get() ? "The first " : "The deepest ") + Counts.text(filter.limit()) + " of " + all
                + whose(filter) + (filter.limit() == MAX_WHILE_RUNNING ? ". Pause for more" : "");
    }

    private String estimates() {
        return ComponentValues.find(session.feed().frame().singletons(), ExternalEngine.class)
                .filter(engine -> !engine.estimated().isEmpty())
                .map(engine -> ". Estimated: " + String.join(", ", engine.estimated()))
                .orElse("");
    }

    private boolean areContactsUnknown() {
        return !session.feed().frame().statistics().listsContacts();
    }

    /** Says why there is no row. */
    String emptiness(RowFilter filter) {
        if (areContactsUnknown()) {
            return "The contacts of this tick are unknown: the game sent none, or the recording is a light one.";
        }
        return (listsCandidates.get() ? "No candidate pairs" : "No contacts")
                + whose(filter)
                + (filter.text().isEmpty() ? "" : " with “" + filter.text() + "” in a name")
                + " in this tick."
                + (filter.involving().isEmpty() || listsCandidates.get()
                        ? ""
                        : "\nIf there should be one, ask the Why? tab.");
    }

    private String whose(RowFilter filter) {
        return switch (filter.involving().size()) {
            case 0 -> "";
            case 1 ->
                " of "
                        + session.feed()
                                .frame()
                                .names()
                                .of(filter.involving().iterator().next());
            default -> " of the " + Counts.text(filter.involving().size()) + " selected";
        };
    }

    private Set<ColliderId> involved() {
        if (!followsSelection.get()) {
            return Set.of();
        }
        Stream<ColliderId> ofEntries =
                subjects.entries().stream().flatMap(id -> session.feed().colliderOf(id).stream());
        return Stream.concat(ofEntries, subjects.bodies().stream()).collect(Collectors.toSet());
    }
}
