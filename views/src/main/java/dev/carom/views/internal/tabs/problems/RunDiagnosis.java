package dev.carom.views.internal.tabs.problems;

import dev.carom.debug.internal.diagnosis.DiagnosisReport;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.frame.SourceStatus;
import dev.carom.debug.internal.run.Analyses;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.tabs.parts.AsyncQuery;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;

/** Keeps the diagnosis of the run in view up to date, a short stretch of ticks at a time. */
final class RunDiagnosis {
    /** A world with more bodies is diagnosed only when the user asks. */
    private static final int MAX_BODIES_UNASKED = 2000;

    private final Session session;
    private final AsyncQuery query;
    private final ReadOnlyObjectWrapper<DiagnosisReport> report = new ReadOnlyObjectWrapper<>(DiagnosisReport.NONE);
    private final BooleanProperty wanted = new SimpleBooleanProperty();
    private int askedVersion = -1;
    private boolean hasFailed;

    RunDiagnosis(Session session) {
        this.session = session;
        query = new AsyncQuery(session, failure -> {
            hasFailed = true;
            session.notices().error("The run could not be diagnosed: " + failure);
        });
        session.feed().onEvents(events -> {
            if (events.stream().anyMatch(event -> event.kind() == DebugEvent.Kind.REWRITTEN && event.tick() < 0)) {
                query.cancel();
                report.set(DiagnosisReport.NONE);
                hasFailed = false;
            }
        });
        session.playback().targetProperty().addListener((source, old, target) -> wanted.set(false));
    }

    ReadOnlyObjectProperty<DiagnosisReport> report() {
        return report.getReadOnlyProperty();
    }

    /** Makes it go on whatever the world's size, until something else is opened. */
    BooleanProperty wanted() {
        return wanted;
    }

    /** Goes on if there is more to look at. A simulation has to run its past again for that, so it waits for the tab to show. */
    void refresh(boolean isTabShown) {
        Frame frame = session.feed().frame();
        RunStatus status = frame.status();
        boolean isCheap = frame.statistics().bodies() <= MAX_BODIES_UNASKED
                && (isTabShown || !session.playback().mode().hasSimulation());
        boolean isOutdated = report.get().upTo() < status.lastTick() || status.historyVersion() != askedVersion;
        if (hasRun()
                && isOutdated
                && !hasFailed
                && (wanted.get() || isCheap || report.get().upTo() >= 0)
                && !query.busyProperty().get()) {
            askedVersion = status.historyVersion();
            query.ask(Analyses::diagnose, answer -> {
                report.set(answer);
                if (!session.playback().runningProperty().get()) {
                    session.work().onWindowThread(() -> refresh(isTabShown));
                }
            });
        }
    }

    boolean hasRun() {
        RunStatus status = session.feed().frame().status();
        return session.playback().mode() != Mode.EDITING
                && status.mode() != RunStatus.Mode.EDITING
                && status.source().state() != SourceStatus.State.WAITING;
    }

    /** Says how far it has come. */
    String progress() {
        DiagnosisReport now = report.get();
        return !hasRun() || now.upTo() < 0
                ? ""
                : "Diagnosed up to tick " + Counts.text(now.upTo())
                        + (now.unlisted() == 0 ? "" : "; " + Counts.text(now.unlisted()) + " more are not listed");
    }
}
