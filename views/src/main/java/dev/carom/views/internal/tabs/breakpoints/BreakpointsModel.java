package dev.carom.views.internal.tabs.breakpoints;

import dev.carom.debug.internal.Ability;
import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.ErrorText;
import dev.carom.debug.internal.analysis.Condition;
import dev.carom.debug.internal.analysis.Finding;
import dev.carom.debug.internal.analysis.Selector;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.run.Analyses;
import dev.carom.physics.ColliderId;
import dev.carom.scene.internal.Counts;
import dev.carom.scene.internal.Workspace;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.tabs.parts.AsyncQuery;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The breakpoints, which it keeps the run told of, and what the last search of the history found. */
final class BreakpointsModel {
    record Breakpoint(ConditionDraft draft, Condition condition, boolean enabled) {}

    final ObservableList<Breakpoint> all = FXCollections.observableArrayList();
    final ObjectProperty<List<Finding>> findings = new SimpleObjectProperty<>(List.of());

    /** Says what was searched for, and how often it was found. */
    final StringProperty searched = new SimpleStringProperty("");

    private final Session session;
    private final AsyncQuery query;
    private List<Workspace.Breakpoint> loaded = List.of();
    private boolean isLoading;

    BreakpointsModel(Session session) {
        this.session = session;
        query = new AsyncQuery(session, searched::set);
        all.subscribe(this::changed);
        session.document().workspaceProperty().subscribe(this::load);
        session.playback().targetProperty().addListener((source, old, target) -> {
            tellRun();
            forgetSearch();
        });
        session.feed().onEvents(events -> {
            if (session.playback().can(Ability.STEP)
                    && events.stream().anyMatch(event -> event.kind() == DebugEvent.Kind.REWRITTEN)) {
                forgetSearch();
            }
        });
    }

    ObservableValue<Boolean> isSearching() {
        return query.busyProperty();
    }

    /** Adds a breakpoint, or says why not. One that is there already is only switched on. */
    Optional<String> add(ConditionDraft draft) {
        return withCondition(draft, condition -> {
            all.removeIf(each -> each.condition.equals(condition));
            all.add(0, new Breakpoint(draft, condition, true));
        });
    }

    void setEnabled(Breakpoint breakpoint, boolean enabled) {
        all.set(all.indexOf(breakpoint), new Breakpoint(breakpoint.draft, breakpoint.condition, enabled));
    }

    /** Looks through the history for the ticks in which a breakpoint would have paused, or says why not. */
    Optional<String> search(ConditionDraft draft) {
        return withCondition(draft, condition -> {
            forgetSearch();
            if (session.playback().runningProperty().get()) {
                session.playback().send(Command.Transport.PAUSE);
            }
            query.ask(run -> run.search(condition), found -> {
                findings.set(found);
                String ticks = found.isEmpty() ? "No tick" : Counts.text(found.size(), "tick", "ticks");
                searched.set((found.size() >= Analyses.MAX_FINDINGS ? "The first " : "") + ticks + " in which "
                        + draft.sentence());
            });
        });
    }

    /** Goes to a finding's tick, and selects whom it is about. */
    void goTo(Finding finding) {
        session.playback().send(new Command.Seek(finding.tick()));
        List<ColliderId> subjects = finding.subjects();
        if (subjects.size() == 2) {
            session.selection().selectContact(subjects.get(0), subjects.get(1));
        } else if (subjects.size() == 1) {
            session.selection().select(subjects);
        }
    }

    private Optional<String> withCondition(ConditionDraft draft, Consumer<Condition> use) {
        Condition condition;
        try {
            condition = draft.condition(session.layerNames());
        } catch (IllegalArgumentException refusal) {
            return Optional.of(ErrorText.describe(refusal) + ".");
        }
        warnOfUnknownNames(condition);
        use.accept(condition);
        return Optional.empty();
    }

    /** Such a name is allowed, since its bearer may yet be spawned. */
    private void warnOfUnknownNames(Condition condition) {
        NameTable names = session.feed().frame().names();
        condition.selectors().stream()
                .filter(selector -> !selector.isLayer() && !selector.equals(Selector.ANY))
                .filter(selector -> names.ids().map(names::of).noneMatch(selector::fits))
                .forEach(selector ->
                        session.notices().warn("Nothing is called “" + selector.text() + "” in this tick."));
    }

    private void forgetSearch() {
        query.cancel();
        findings.set(List.of());
        searched.set("");
    }

    private List<Workspace.Breakpoint> asSaved() {
        return all.stream()
                .map(each -> new Workspace.Breakpoint(each.condition.toString(), each.enabled))
                .toList();
    }

    private void changed() {
        if (!isLoading) {
            session.document()
                    .workspaceProperty()
                    .set(session.document().workspace().withBreakpoints(asSaved()));
        }
        tellRun();
    }

    /** Takes the breakpoints of a file that was opened. */
    private void load(Workspace workspace) {
        if (workspace.breakpoints().equals(loaded)) {
            return;
        }
        loaded = workspace.breakpoints();
        if (!loaded.equals(asSaved())) {
            isLoading = true;
            all.setAll(loaded.stream().flatMap(saved -> read(saved).stream()).toList());
            isLoading = false;
        }
    }

    private Optional<Breakpoint> read(Workspace.Breakpoint saved) {
        try {
            Condition condition = Condition.parse(saved.condition());
            return Optional.of(
                    new Breakpoint(ConditionDraft.of(condition, session.layerNames()), condition, saved.enabled()));
        } catch (IllegalArgumentException refusal) {
            session.notices().warn("A saved breakpoint was left out. " + ErrorText.describe(refusal) + ".");
            return Optional.empty();
        }
    }

    private void tellRun() {
        session.playback()
                .send(new Command.SetBreakpoints(all.stream()
                        .filter(Breakpoint::enabled)
                        .map(Breakpoint::condition)
                        .toList()));
    }
}
