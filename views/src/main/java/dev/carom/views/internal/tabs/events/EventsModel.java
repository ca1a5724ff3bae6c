package dev.carom.views.internal.tabs.events;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.ErrorText;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.physics.ColliderId;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.session.FrameFeed;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** Which lines of the log are listed, and what choosing one does. */
final class EventsModel {
    final StringProperty text = new SimpleStringProperty("");
    final BooleanProperty onlySelected = new SimpleBooleanProperty();
    final ObjectProperty<Comparator<EventLine>> order = new SimpleObjectProperty<>(EventLine.IN_TIME);

    private final Session session;
    private final EventLog log = new EventLog();
    private final Map<EventCategory, BooleanProperty> topics = new EnumMap<>(EventCategory.class);
    private final ReadOnlyObjectWrapper<List<EventLine>> lines = new ReadOnlyObjectWrapper<>(List.of());
    private Set<ColliderId> involving = Set.of();
    private boolean isChoosing;
    private @Nullable Listing listed;
    private boolean isListing;

    /** All that decides the list. */
    private record Listing(
            long changes,
            Set<EventCategory> topics,
            String text,
            Optional<Set<ColliderId>> involving,
            Comparator<EventLine> order) {
        boolean accepts(EventLine line) {
            return involving
                            .map(ids -> line.event().subjects().stream().anyMatch(ids::contains))
                            .orElse(true)
                    && (text.isEmpty()
                            || line.event().text().toLowerCase(Locale.ROOT).contains(text));
        }
    }

    EventsModel(Session session) {
        this.session = session;
        session.feed()
                .onEvents(events -> log.add(
                        events,
                        session.selection().colliders().stream()
                                .limit(FrameFeed.MAX_WATCHED)
                                .collect(Collectors.toSet())));
        onlySelected.addListener((source, old, on) -> followSelection());
        session.selection().collidersProperty().addListener((source, old, ids) -> followSelection());
    }

    BooleanProperty shows(EventCategory category) {
        return topics.computeIfAbsent(category, unused -> new SimpleBooleanProperty(true));
    }

    EventLog log() {
        return log;
    }

    ReadOnlyObjectProperty<List<EventLine>> lines() {
        return lines.getReadOnlyProperty();
    }

    /** Brings the list up to date, in the background if the log is long. */
    void refresh() {
        Listing wanted = new Listing(
                log.changes(),
                shownTopics(),
                text.get().strip().toLowerCase(Locale.ROOT),
                onlySelected.get() ? Optional.of(involving) : Optional.empty(),
                order.get());
        if (isListing || wanted.equals(listed)) {
            return;
        }
        isListing = true;
        List<EventLine> all = log.lines(wanted.topics);
        session.work()
                .compute(
                        all.size(),
                        () -> all.stream()
                                .filter(wanted::accepts)
                                .sorted(wanted.order)
                                .toList(),
                        found -> {
                            isListing = false;
                            listed = wanted;
                            lines.set(found);
                            if (!session.playback().runningProperty().get()) {
                                refresh();
                            }
                        });
    }

    /** Says how much of the log is listed, and what it has had to forget. */
    String summary() {
        long kept = Stream.of(EventCategory.values()).mapToLong(log::count).sum();
        long forgotten = shownTopics().stream().mapToLong(log::forgotten).sum();
        String all = Counts.text(kept, "event", "events");
        return (lines.get().size() == kept || isUnfiltered()
                        ? all
                        : Counts.text(lines.get().size()) + " of " + all)
                + (forgotten == 0 ? "" : "; " + Counts.text(forgotten) + " earlier ones are gone");
    }

    /** Says why nothing is listed. */
    String emptiness() {
        if (Stream.of(EventCategory.values()).anyMatch(category -> log.count(category) > 0)) {
            return onlySelected.get() && involving.isEmpty()
                    ? "Select something to see its events."
                    : "No event passes the filter.";
        }
        return switch (session.playback().mode()) {
            case EDITING -> "Play, and contacts, triggers, hits and deaths are listed here. A line leads to its tick.";
            case RECORDING, REMOTE -> "The ticks that you have seen are listed. Read All lists the others too.";
            default -> "Nothing has happened yet.";
        };
    }

    /** Has the whole of a recording logged. The status bar shows the walk, and cancelling it keeps what was read. */
    void readAll() {
        session.playback().target().ifPresent(target -> {
            CompletableFuture<Long> unused = target.ask().logAll().whenComplete((last, failure) -> {
                if (failure != null && !(failure instanceof CancellationException)) {
                    session.work().onWindowThread(() -> session.notices().error(ErrorText.describe(failure)));
                }
            });
        });
    }

    /** Goes to a line's tick and selects those it is about. The dead are shown in the last tick that they lived. */
    void choose(EventLine line) {
        DebugEvent event = line.event();
        if (session.playback().mode() != Mode.EDITING) {
            session.playback().send(new Command.Seek(event.tick() - (event.kind() == DebugEvent.Kind.DEATH ? 1 : 0)));
        }
        List<ColliderId> ids = event.subjects();
        isChoosing = true;
        if (ids.size() == 2 && event.kind() != DebugEvent.Kind.END && event.kind() != DebugEvent.Kind.LEAVE) {
            session.selection().selectContact(ids.get(0), ids.get(1));
        } else if (!ids.isEmpty()) {
            session.selection().select(ids);
        }
        isChoosing = false;
    }

    /** Returns the place of the last line that is not after a tick, or -1. It holds for lines in the order of time. */
    int placeOf(long tick) {
        EventLine later = new EventLine(Long.MAX_VALUE, DebugEvent.of(tick, DebugEvent.Kind.NOTICE, ""));
        return -Collections.binarySearch(lines.get(), later, EventLine.IN_TIME) - 2;
    }

    /** Choosing a line selects its other side too, which must not change the list under the pointer. */
    private void followSelection() {
        if (onlySelected.get() && !isChoosing) {
            involving = new HashSet<>(session.selection().colliders());
        }
    }

    private boolean isUnfiltered() {
        return shownTopics().size() == EventCategory.values().length
                && text.get().isBlank()
                && !onlySelected.get();
    }

    private Set<EventCategory> shownTopics() {
        return Stream.of(EventCategory.values())
                .filter(category -> shows(category).get())
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(EventCategory.class)));
    }
}
