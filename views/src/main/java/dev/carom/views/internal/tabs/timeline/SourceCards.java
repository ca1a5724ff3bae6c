package dev.carom.views.internal.tabs.timeline;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.frame.SourceStatus;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.actions.Menus;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tabs.parts.AsyncQuery;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The cards that say where Carom waits for a game, and where a second source parts from the one in view. */
final class SourceCards {
    /** In metres. */
    private static final List<Double> TOLERANCES = List.of(0.0, 0.001, 0.01, 0.1, 1.0);

    private final Session session;
    private final TimelineModel model;
    private final AsyncQuery lookUp;
    private final ObservableValue<SourceStatus> source;

    private SourceCards(Session session, TimelineModel model) {
        this.session = session;
        this.model = model;
        lookUp = new AsyncQuery(session, session.notices()::error);
        source = session.feed().frameProperty().map(frame -> frame.status().source());
    }

    static List<Node> create(Workbench workbench, TimelineModel model) {
        SourceCards cards = new SourceCards(workbench.session(), model);
        return List.of(cards.waiting(), cards.comparison(workbench.actions()));
    }

    private Node waiting() {
        Label text = RunCards.text("listening");
        text.textProperty()
                .bind(source.map(now -> "Listening on " + now.name() + ". Start a game that sends a stream."));
        HBox card = RunCards.card(Feather.RADIO, text);
        card.visibleProperty().bind(source.map(now -> now.state() == SourceStatus.State.WAITING));
        return card;
    }

    private Node comparison(Actions actions) {
        ObservableValue<Optional<SourceStatus.Comparison>> comparison = source.map(SourceStatus::comparison);
        ObservableValue<Boolean> isComparing = comparison.map(Optional::isPresent);
        Function<Action, Action> add =
                action -> actions.add(action.enabledWhen(isComparing).in(MenuGroup.SIMULATION_TIME, "Comparison"));
        MenuButton tolerance = Buttons.menu(
                "tolerance",
                "",
                TOLERANCES.stream()
                        .map(metres -> add.apply(sending("Tolerance " + length(metres), new Command.Tolerance(metres))))
                        .map(Menus::item)
                        .toList());
        tolerance
                .textProperty()
                .bind(comparison.map(
                        now -> now.map(open -> "± " + length(open.tolerance())).orElse("")));
        Label text = RunCards.text("comparison");
        text.textProperty()
                .bind(comparison.map(now -> now.map(SourceCards::describe).orElse("")));
        HBox card = RunCards.card(
                Feather.LAYERS,
                text,
                RunCards.link(
                        "show-parting",
                        this::showParting,
                        comparison.map(now -> now.flatMap(SourceStatus.Comparison::firstDifference)
                                .isPresent())),
                tolerance,
                Buttons.icon(add.apply(
                        sending("Swap the Sources", new Command.SwapSources()).icon(Feather.REPEAT))),
                Buttons.icon(add.apply(
                        sending("Stop Comparing", new Command.StopComparing()).icon(Feather.X))));
        card.visibleProperty().bind(isComparing);
        return card;
    }

    private Action sending(String name, Command command) {
        return Action.of(name, () -> session.playback().send(command));
    }

    private static String length(double metres) {
        return metres >= 1 ? Math.round(metres) + " m" : Math.round(1000 * metres) + " mm";
    }

    static String describe(SourceStatus.Comparison comparison) {
        return "Ghosts: " + comparison.name() + ". "
                + comparison
                        .firstDifference()
                        .map(first -> "First to part: " + first.entity() + ", in tick " + Counts.text(first.tick())
                                + (first.field().equals("existence") ? ", which only one of them has." : "."))
                        .orElse(
                                comparison.comparedUpTo() < 0
                                        ? "The two have no tick in common."
                                        : "The two agree up to tick " + Counts.text(comparison.comparedUpTo()) + ".");
    }

    /** The body is known by its name, which is looked up in the tick of the parting. */
    private void showParting() {
        source.getValue()
                .comparison()
                .flatMap(SourceStatus.Comparison::firstDifference)
                .ifPresent(first -> {
                    model.seek(first.tick());
                    lookUp.ask(
                            run -> run.find(first.entity()),
                            found -> session.selection().select(found.stream().toList()));
                });
    }
}
