package dev.carom.debug.internal.run;

import dev.carom.debug.internal.history.Timeline;
import dev.carom.debug.internal.inquiry.Approach;
import dev.carom.debug.internal.inquiry.BodyNumber;
import dev.carom.debug.internal.inquiry.CandidateRow;
import dev.carom.debug.internal.inquiry.Candidates;
import dev.carom.debug.internal.inquiry.Condition;
import dev.carom.debug.internal.inquiry.ContactRows;
import dev.carom.debug.internal.inquiry.Explanation;
import dev.carom.debug.internal.inquiry.Finding;
import dev.carom.debug.internal.inquiry.Plot;
import dev.carom.debug.internal.inquiry.Predictor;
import dev.carom.debug.internal.inquiry.RowFilter;
import dev.carom.debug.internal.inquiry.Rows;
import dev.carom.debug.internal.inquiry.TickStages;
import dev.carom.debug.internal.inquiry.Why;
import dev.carom.debug.internal.moment.Measure;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/**
 * The questions that a window can ask of a run. Each is answered on the world's thread, between ticks, so do not wait
 * for one on the window's.
 *
 * <p>Those that walk the history hold the run up, and show as a seek with its progress. They come back to the tick in
 * view. Cancelling the future breaks them off, and so does a command that moves or edits the run.
 */
public final class Inquiries {
    /** The most ticks that a search lists. */
    public static final int MOST_FINDINGS = 1000;

    private final Mailbox mailbox;

    Inquiries(Mailbox mailbox) {
        this.mailbox = mailbox;
    }

    /** Says why two things do or do not collide in the tick in view. */
    public CompletableFuture<Explanation> why(ColliderId a, ColliderId b) {
        return mailbox.ask(driver ->
                Why.explain(driver.timeline().simulation(), driver.timeline().moment(), a, b));
    }

    /** Walks the history for the tick in which two things were nearest. There is none if they never lived together. */
    public CompletableFuture<Optional<Approach>> closestApproach(ColliderId a, ColliderId b) {
        return mailbox.ask(driver -> driver.studies.closestApproach(driver.timeline(), a, b));
    }

    /** Copies the contacts of the tick in view. Rows can then be listed without holding the run up. */
    public CompletableFuture<ContactRows> contacts() {
        return mailbox.ask(driver -> new ContactRows(driver.timeline().moment()));
    }

    /** Lists the pairs that the grid offers in the tick in view, with what became of each. */
    public CompletableFuture<Rows<CandidateRow>> candidates(RowFilter filter) {
        return mailbox.ask(driver -> Candidates.list(driver.timeline().simulation(), filter));
    }

    /** Takes the tick in view apart for one body, stage by stage. */
    public CompletableFuture<TickStages> stages(ColliderId body) {
        return mailbox.ask(driver -> driver.studies.stages(driver.timeline(), body));
    }

    /** Walks the history for the next tick in which a body begins a contact. It does not go there. */
    public CompletableFuture<Optional<Finding>> nextContact(ColliderId body) {
        return mailbox.ask(driver -> driver.studies.nextContact(driver.timeline(), body));
    }

    /** Walks the history for the last tick before this one in which a body began a contact. */
    public CompletableFuture<Optional<Finding>> previousContact(ColliderId body) {
        return mailbox.ask(driver -> driver.studies.previousContact(driver.timeline(), body));
    }

    /** Walks the history for the ticks in which a breakpoint would have paused: the first thousand. */
    public CompletableFuture<List<Finding>> search(Condition condition) {
        return mailbox.ask(driver -> driver.studies.search(driver.timeline(), condition));
    }

    /** Walks a recording, so that the events of the ticks not yet seen are logged too. It answers with the last tick. */
    public CompletableFuture<Long> logAll() {
        return mailbox.ask(Driver::logAll);
    }

    /** Returns measures of every tick in the history, for plots and the timeline's marks. It needs no walk. */
    public CompletableFuture<Map<Measure, Plot>> measures(Set<Measure> measures) {
        return mailbox.ask(driver -> {
            Timeline timeline = driver.timeline();
            return measures.stream()
                    .collect(Collectors.toMap(
                            measure -> measure,
                            measure -> new Plot(
                                    timeline.first(),
                                    timeline.measures().column(measure.column(), timeline.first(), timeline.last()))));
        });
    }

    /** Returns one number of a body over the history. Only the first call for it walks; the last eight are kept up. */
    public CompletableFuture<Plot> plot(BodyNumber number) {
        return mailbox.ask(driver -> driver.studies.plot(driver.timeline(), number));
    }

    /** Returns where a ball with these components would be in each of the next ticks. See {@link Predictor}. */
    public CompletableFuture<List<Vec3>> predict(List<Record> ball, int ticks) {
        return mailbox.ask(driver -> driver.studies.predict(driver.timeline(), ball, ticks));
    }
}
