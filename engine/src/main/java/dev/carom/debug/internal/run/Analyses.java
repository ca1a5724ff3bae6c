package dev.carom.debug.internal.run;

import dev.carom.debug.internal.analysis.Approach;
import dev.carom.debug.internal.analysis.CandidateRow;
import dev.carom.debug.internal.analysis.Candidates;
import dev.carom.debug.internal.analysis.Condition;
import dev.carom.debug.internal.analysis.ContactRows;
import dev.carom.debug.internal.analysis.Finding;
import dev.carom.debug.internal.analysis.JointRow;
import dev.carom.debug.internal.analysis.PairExplanation;
import dev.carom.debug.internal.analysis.Plot;
import dev.carom.debug.internal.analysis.QueryWhy;
import dev.carom.debug.internal.analysis.RowFilter;
import dev.carom.debug.internal.analysis.RowPage;
import dev.carom.debug.internal.analysis.TickNumber;
import dev.carom.debug.internal.analysis.TickScene;
import dev.carom.debug.internal.analysis.TickStages;
import dev.carom.debug.internal.analysis.WhyAnalysis;
import dev.carom.debug.internal.diagnosis.DiagnosisReport;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.FrameSink;
import dev.carom.debug.internal.history.Timeline;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.debug.internal.tick.Metric;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.Predictor;
import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.stream.internal.TickOutput.ReportedQuery;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The questions that a window can ask of a run. Each is answered on the world's thread, between ticks, so do not wait
 * for one on the window's.
 *
 * <p>Those that scan the history block the run, and show as a seek with its progress. They come back to the tick in
 * view. Cancelling the future stops them, and so does a command that moves or edits the run.
 */
public final class Analyses {
    /** The most ticks that a search lists. */
    public static final int MAX_FINDINGS = 1000;

    private final Mailbox mailbox;

    Analyses(Mailbox mailbox) {
        this.mailbox = mailbox;
    }

    /** Says why two things do or do not collide in the tick in view. */
    public CompletableFuture<PairExplanation> why(ColliderId a, ColliderId b) {
        return mailbox.ask(processor -> WhyAnalysis.explain(processor.timeline().view(), a, b));
    }

    /** Scans the history for the tick in which two things were nearest. There is none if they never lived together. */
    public CompletableFuture<Optional<Approach>> closestApproach(ColliderId a, ColliderId b) {
        return mailbox.ask(processor -> processor.analyses.closestApproach(processor.timeline(), a, b));
    }

    /** Copies the contacts of the tick in view. Rows can then be listed without blocking the run. */
    public CompletableFuture<ContactRows> contacts() {
        return mailbox.ask(processor -> new ContactRows(processor.timeline().view()));
    }

    /** Makes a scene of the tick in view. */
    public CompletableFuture<TickScene> scene() {
        return mailbox.ask(processor -> TickScene.of(processor.timeline().view()));
    }

    /** Finds something by its name in the tick in view. */
    public CompletableFuture<Optional<ColliderId>> find(String name) {
        return mailbox.ask(
                processor -> new NameCache().names(processor.timeline().view()).find(name));
    }

    /** Looks for the usual physics bugs in some more of the history, and returns all findings so far. Ask until it is up to the last tick. */
    public CompletableFuture<DiagnosisReport> diagnose() {
        return mailbox.ask(processor -> processor.analyses.diagnose(processor.timeline()));
    }

    /** Explains what a query of the tick in view did with each collider near its way, and with some others. */
    public CompletableFuture<List<QueryWhy.QueryTarget>> why(ReportedQuery query, List<ColliderId> others) {
        return mailbox.ask(processor -> new QueryWhy(processor.timeline().view(), query).nearbyAnd(others));
    }

    /** Lists the joints of the tick in view. */
    public CompletableFuture<List<JointRow>> joints() {
        return mailbox.ask(processor -> JointRow.allIn(
                processor.timeline().view(),
                new NameCache().names(processor.timeline().view())));
    }

    /** Lists the broadphase's candidate pairs in the tick in view, with what became of each. */
    public CompletableFuture<RowPage<CandidateRow>> candidates(RowFilter filter) {
        return mailbox.ask(processor ->
                Candidates.list(requireBroadphase(processor.timeline()).view(), filter));
    }

    /** Lists what is near something in the tick in view: the broadphase's candidates, or else what its bounds come near to. */
    public CompletableFuture<List<CandidateRow>> neighbours(ColliderId id, int limit) {
        return mailbox.ask(processor -> Candidates.near(processor.timeline().view(), id, limit));
    }

    /** Returns what each stage did to one body in the tick in view. */
    public CompletableFuture<TickStages> stages(ColliderId body) {
        return mailbox.ask(processor -> processor.analyses.stages(processor.timeline(), body));
    }

    /** Scans the history for the next tick in which a body begins a contact. It does not go there. */
    public CompletableFuture<Optional<Finding>> nextContact(ColliderId body) {
        return mailbox.ask(processor -> processor.analyses.nextContact(processor.timeline(), body));
    }

    /** Scans the history for the last tick before this one in which a body began a contact. */
    public CompletableFuture<Optional<Finding>> previousContact(ColliderId body) {
        return mailbox.ask(processor -> processor.analyses.previousContact(processor.timeline(), body));
    }

    /** Scans the history for the ticks in which a breakpoint would have paused: the first thousand. */
    public CompletableFuture<List<Finding>> search(Condition condition) {
        return mailbox.ask(processor -> processor.analyses.search(processor.timeline(), condition));
    }

    /** Scans a recording, so that the events of the ticks not yet seen are logged too. It answers with the last tick. */
    public CompletableFuture<Long> logAll() {
        return mailbox.ask(CommandProcessor::logAll);
    }

    /** Returns measures of every tick in the history, for plots and the timeline's marks. It needs no scan. */
    public CompletableFuture<Map<Metric, Plot>> metrics(Set<Metric> metrics) {
        return mailbox.ask(processor -> {
            Timeline timeline = processor.timeline();
            return metrics.stream()
                    .collect(Collectors.toMap(
                            metric -> metric,
                            metric -> new Plot(
                                    timeline.first(),
                                    timeline.metrics().column(metric.column(), timeline.first(), timeline.last()))));
        });
    }

    /** Returns one number of a body or of the game over the history. Only the first call for it scans; the last eight are kept current. */
    public CompletableFuture<Plot> plot(TickNumber number) {
        return mailbox.ask(processor -> processor.analyses.plot(processor.timeline(), number));
    }

    /** Returns where a ball with these components would be in each of the next ticks. See {@link Predictor}. */
    public CompletableFuture<List<Vec3>> predict(List<Record> ball, int ticks) {
        return mailbox.ask(processor -> processor.analyses.predict(
                processor.timeline(), world -> world.spawn(ball.toArray(Record[]::new)), ticks));
    }

    /** Returns where a body of the world would be in each of the next ticks, if it had this velocity now. */
    public CompletableFuture<List<Vec3>> predict(Entity body, PhysicsVelocity velocity, int ticks) {
        Function<World, Entity> launch = world -> {
            if (world.isAlive(body)) {
                world.set(body, velocity);
            }
            return body;
        };
        return mailbox.ask(processor -> processor.analyses.predict(processor.timeline(), launch, ticks));
    }

    /** Writes some ticks of the run in view to a recording of their own, and answers with its file. */
    public CompletableFuture<Path> record(long from, long to, Path file) {
        return mailbox.ask(processor -> processor.ranges.record(from, to, file));
    }

    /** Scans some ticks, and offers each to a sink on the world's thread. It answers with the last. */
    public CompletableFuture<Long> frames(long from, long to, FrameRequest request, FrameSink sink) {
        return mailbox.ask(processor -> processor.ranges.frames(from, to, request, sink));
    }

    private static Timeline requireBroadphase(Timeline timeline) {
        if (ExternalEngine.of(timeline.view()).isPresent()) {
            throw new IllegalStateException("This game's engine does not report its broadphase");
        }
        return timeline;
    }
}
