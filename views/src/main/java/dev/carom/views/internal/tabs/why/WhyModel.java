package dev.carom.views.internal.tabs.why;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.analysis.Approach;
import dev.carom.debug.internal.analysis.CandidateRow;
import dev.carom.debug.internal.analysis.Fix;
import dev.carom.debug.internal.analysis.PairExplanation;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.physics.ColliderId;
import dev.carom.scene.Scene;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.session.Selected;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.tabs.parts.AsyncQuery;
import dev.carom.views.internal.tabs.parts.QueryCacheKey;
import dev.carom.views.internal.tabs.parts.Verdicts;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** The Why? tab's view model: the two colliders, and the engine's verdict on them. */
final class WhyModel {
    /** The closest approach is found automatically while the history holds fewer body-ticks than this. */
    private static final long SHORT_HISTORY = 100_000;

    /** A tick costs about as much as this many bodies, however few it has. */
    private static final int BODIES_PER_EMPTY_TICK = 100;

    private static final int MAX_NEIGHBOURS = 200;

    final PairMember first = new PairMember();
    final PairMember second = new PairMember();
    final ObjectProperty<Optional<PairExplanation>> answer = new SimpleObjectProperty<>(Optional.empty());

    /** Says what is missing while there is no answer. */
    final StringProperty hint = new SimpleStringProperty("");

    final ObjectProperty<Optional<Approach>> approach = new SimpleObjectProperty<>(Optional.empty());
    final StringProperty approachText = new SimpleStringProperty("");

    /** The pairs that the grid offers the first. */
    final ObjectProperty<List<CandidateRow>> neighbours = new SimpleObjectProperty<>(List.of());

    private final Session session;
    private final AsyncQuery verdicts;
    private final AsyncQuery approaches;
    private final AsyncQuery nearby;
    private final QueryCacheKey cacheKey;
    private List<ColliderId> asked = List.of();
    private List<Object> approachTerms = List.of();

    WhyModel(Session session) {
        this.session = session;
        verdicts = new AsyncQuery(session, this::withdraw);
        approaches = new AsyncQuery(session, approachText::set);
        nearby = new AsyncQuery(session, failure -> neighbours.set(List.of()));
        cacheKey = new QueryCacheKey(session);
        session.selection().selectedProperty().addListener((source, old, selected) -> followSelection());
        session.playback().targetProperty().addListener((source, old, target) -> {
            first.clear();
            second.clear();
        });
    }

    NameTable names() {
        return session.feed().frame().names();
    }

    /** Returns the two, or none unless both are known. */
    List<ColliderId> pair() {
        List<ColliderId> known = Stream.of(first, second)
                .flatMap(member -> member.resolve(names()).stream())
                .toList();
        return known.size() == 2 ? known : List.of();
    }

    ObservableValue<Boolean> isSeekingApproach() {
        return approaches.busyProperty();
    }

    /** Asks again, if the world in view or the two have changed. */
    void refresh() {
        List<ColliderId> pair = pair();
        if (cacheKey.isNew(first.name.get(), second.name.get(), pair)) {
            askVerdict(pair);
            first.resolve(names()).ifPresentOrElse(this::askNeighbours, () -> {
                nearby.cancel();
                neighbours.set(List.of());
            });
        }
        Frame frame = session.feed().frame();
        RunStatus status = frame.status();
        boolean isRunning = session.playback().runningProperty().get();
        List<Object> terms = List.of(pair, status.revision(), isRunning ? -1 : status.lastTick());
        if (!terms.equals(approachTerms)) {
            approachTerms = terms;
            approaches.cancel();
            approach.set(Optional.empty());
            approachText.set("");
            long ticks = status.lastTick() - status.firstTick();
            if (!isRunning
                    && ticks > 0
                    && ticks * (frame.statistics().entities() + BODIES_PER_EMPTY_TICK) < SHORT_HISTORY) {
                findApproach();
            }
        }
    }

    /** Walks the history for the tick in which the two were nearest. */
    void findApproach() {
        List<ColliderId> pair = pair();
        if (pair.isEmpty() || pair.get(0).equals(pair.get(1))) {
            return;
        }
        approaches.ask(run -> run.closestApproach(pair.get(0), pair.get(1)), closest -> {
            approach.set(closest);
            approachText.set(closest.map(near ->
                            "Closest in tick " + Counts.text(near.tick()) + ": " + Verdicts.gap(near.gap()) + ".")
                    .orElse("No tick of the history holds them both."));
        });
    }

    /** Returns the name of a spawner that the fix would edit in place of one of its bodies. */
    Optional<String> spawnerOf(Fix fix) {
        return fix.changes().stream()
                .filter(this::editsDocument)
                .flatMap(change -> change
                        .author()
                        .filter(author -> change.edit() instanceof Command.SetField set
                                && !set.id().equals(author))
                        .stream())
                .findFirst()
                .map(names()::of);
    }

    /** Returns whether the fix would be a step of the document, which can be undone and saved. */
    boolean editsDocument(Fix fix) {
        return fix.changes().stream().anyMatch(this::editsDocument);
    }

    /** Makes each edit: in the document if the field comes from there, and otherwise in the running world. */
    void apply(Fix fix) {
        Scene mended = session.document().scene();
        for (Fix.Change change : fix.changes()) {
            if (editsDocument(change)) {
                mended =
                        change.applyTo(mended, session.feed().frame().entries()).orElseThrow();
            } else {
                session.playback().send(change.edit());
            }
        }
        Scene result = mended;
        if (editsDocument(fix)) {
            session.document().edit(fix.label(), scene -> result);
        }
    }

    void applyToRun(Fix fix) {
        fix.changes().forEach(change -> session.playback().send(change.edit()));
    }

    /** The document may have the edit already, when the tick in view lies before it. */
    private boolean editsDocument(Fix.Change change) {
        Scene scene = session.document().scene();
        return session.playback().mode().hasDocument()
                && change.applyTo(scene, session.feed().frame().entries())
                        .filter(mended -> !mended.equals(scene))
                        .isPresent();
    }

    private void followSelection() {
        List<ColliderId> selected = session.selection()
                .get()
                .contact()
                .map(contact -> List.of(contact.a(), contact.b()))
                .orElseGet(() -> selectedColliders());
        if (selected.size() == 2) {
            first.set(selected.get(0), names());
            second.set(selected.get(1), names());
        } else if (selected.size() == 1 && !second.resolve(names()).equals(Optional.of(selected.get(0)))) {
            first.set(selected.get(0), names());
        }
    }

    private List<ColliderId> selectedColliders() {
        Selected selected = session.selection().get();
        return Stream.concat(
                        selected.entries().stream().flatMap(id -> session.feed().colliderOf(id).stream()),
                        selected.bodies().stream())
                .limit(3)
                .toList();
    }

    private void askVerdict(List<ColliderId> pair) {
        if (!pair.equals(asked)) {
            asked = pair;
            withdraw("");
        }
        if (pair.isEmpty()) {
            withdraw(missing());
        } else {
            verdicts.ask(run -> run.why(pair.get(0), pair.get(1)), said -> answer.set(Optional.of(said)));
        }
    }

    private void askNeighbours(ColliderId id) {
        nearby.ask(
                run -> run.neighbours(id, MAX_NEIGHBOURS),
                rows -> neighbours.set(rows.stream()
                        .sorted(Comparator.comparingDouble(CandidateRow::gap))
                        .toList()));
    }

    private void withdraw(String reason) {
        verdicts.cancel();
        answer.set(Optional.empty());
        hint.set(reason);
    }

    private String missing() {
        for (PairMember member : List.of(first, second)) {
            if (!member.name.get().isEmpty() && member.resolve(names()).isEmpty()) {
                return "Nothing is called “" + member.name.get() + "” in this tick. The field's arrow lists the names.";
            }
        }
        return first.name.get().isEmpty() && second.name.get().isEmpty()
                ? "Why do two things collide, or not? Click one and Shift-click the other, or name them above."
                : "Shift-click the other thing, name it above, or take it from the list of what is near.";
    }
}
