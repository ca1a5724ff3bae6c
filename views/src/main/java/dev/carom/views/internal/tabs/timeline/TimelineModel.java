package dev.carom.views.internal.tabs.timeline;

import dev.carom.debug.Diagnosis;
import dev.carom.debug.internal.Ability;
import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.analysis.Finding;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.form.NumberText;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.TickSpan;
import dev.carom.views.internal.tabs.parts.AsyncQuery;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;

/** The history as the timeline shows it: its extent and marks, the stretch in sight, and the tick that is sought. */
public final class TimelineModel {
    private final Session session;
    private final TimelineMarkers marks = new TimelineMarkers();
    private final AsyncQuery query;
    private final IntegerProperty marksVersion = new SimpleIntegerProperty();
    private List<Long> measured = List.of();
    private Optional<TickRange> zoom = Optional.empty();
    private long sought;
    private long seekCommand;

    TimelineModel(Session session) {
        this.session = session;
        query = new AsyncQuery(session, session.notices()::error);
        session.feed().onEvents(this::hear);
        session.document().workspaceProperty().subscribe(this::markBookmarks);
        session.feed().frameProperty().addListener((source, old, frame) -> {
            if (!frame.status().runs().equals(old.status().runs())) {
                markBookmarks();
            }
        });
        session.playback().rangeProperty().subscribe(this::changed);
        session.playback().targetProperty().addListener((source, old, target) -> seekCommand = 0);
    }

    /** Marks the ticks that a search found, in place of the last search's. */
    public void showFindings(List<Finding> findings) {
        marks.setFindings(findings);
        changed();
    }

    /** Marks the ticks in which the diagnosis found something. */
    public void showProblems(List<Diagnosis> findings) {
        marks.setProblems(findings);
        changed();
    }

    TimelineMarkers marks() {
        return marks;
    }

    /** Changes whenever the marks or the zoom do. */
    IntegerProperty versionProperty() {
        return marksVersion;
    }

    RunStatus status() {
        return session.feed().frame().status();
    }

    boolean hasHistory() {
        return status().mode() != RunStatus.Mode.EDITING;
    }

    /** Fetches the counts of the history's ticks, if it has changed. */
    void measure() {
        RunStatus status = status();
        List<Long> extent = List.of(status.firstTick(), status.lastTick(), status.revision());
        if (hasHistory() && !extent.equals(measured)) {
            measured = extent;
            query.ask(run -> run.metrics(TimelineMarkers.MEASURES), plots -> {
                marks.setMeasures(plots);
                changed();
            });
        }
    }

    /** Goes to the tick of the history that is nearest to this one. */
    void seek(long tick) {
        long within = Math.max(status().firstTick(), Math.min(tick, status().lastTick()));
        if (hasHistory()
                && (within != playhead() || session.playback().runningProperty().get())) {
            sought = within;
            seekCommand = session.playback().send(new Command.Seek(within));
            changed();
        }
    }

    /** Returns the tick that is being sought, or else the one in view. */
    long playhead() {
        return status().lastCommand() < seekCommand ? sought : status().tick();
    }

    /** Returns the nearest tick with a mark, later than the playhead for 1 and earlier for -1. */
    OptionalLong nextMark(int direction) {
        RunStatus status = status();
        return LongStream.iterate(
                        playhead() + direction,
                        tick -> tick >= status.firstTick() && tick <= status.lastTick(),
                        tick -> tick + direction)
                .filter(tick -> !marks.within(tick, tick).isEmpty())
                .findFirst();
    }

    /** Returns the stretch in sight. While zoomed in, it follows the playhead. */
    TickRange span() {
        zoom = zoom.map(part -> part.showing((double) playhead(), whole()));
        return zoom.orElseGet(this::whole);
    }

    /** Zooms about the playhead. A factor below 1 shows fewer ticks. */
    void zoom(double factor) {
        TickRange next = span().zoomed(factor, (double) playhead(), whole());
        zoom = next.length() < whole().length() ? Optional.of(next) : Optional.empty();
        changed();
    }

    /** Says how much history there is, and of how much there could be. */
    String extent() {
        RunStatus status = status();
        if (!hasHistory()) {
            return "";
        }
        String ticks = Counts.text(status.lastTick() - status.firstTick(), "tick", "ticks");
        return status.historyBudget() == 0
                ? ticks
                : ticks + "  ·  " + megabytes(status.historyBytes()) + " of " + megabytes(status.historyBudget())
                        + " MB";
    }

    /** Returns the ticks that are marked to be saved. */
    Optional<TickSpan> range() {
        return session.playback()
                .rangeProperty()
                .get()
                .map(marked -> session.playback().range());
    }

    void markRange(long one, long other) {
        if (hasHistory()) {
            session.playback()
                    .rangeProperty()
                    .set(Optional.of(TickSpan.between(one, other)).filter(span -> one != other));
        }
    }

    private void markBookmarks() {
        RunStatus.Runs runs = status().runs();
        marks.setBookmarks(session.document().workspace().bookmarks().stream()
                .filter(each -> each.isIn(runs.shown(), runs.last())));
        changed();
    }

    private static String megabytes(long bytes) {
        return NumberText.format(Math.max(0.1, bytes / (double) (1 << 20)), 2);
    }

    private TickRange whole() {
        RunStatus status = status();
        long last = Math.max(
                status.lastTick(),
                status.branch().map(RunStatus.Branch::oldLastTick).orElse(0L));
        return TickRange.holding(status.firstTick(), last, session.playback().can(Ability.STEP));
    }

    private void hear(List<DebugEvent> events) {
        boolean isNews = false;
        boolean canStep = session.playback().can(Ability.STEP);
        for (DebugEvent event : events) {
            isNews |= marks.hear(event, canStep);
            if (event.kind() == DebugEvent.Kind.REWRITTEN && event.tick() < 0) {
                zoom = Optional.empty();
                measured = List.of();
            }
        }
        if (isNews) {
            changed();
        }
    }

    private void changed() {
        marksVersion.set(marksVersion.get() + 1);
    }
}
