package dev.carom.views.internal.tabs.timeline;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.Difference;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.physics.ColliderId;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.viewport.Viewport;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The cards at the top of the view: why the run paused by itself, and how it differs from the future it replaced. */
final class RunCards {
    private final Session session;
    private final Viewport viewport;
    private final TimelineModel model;
    private final Label reason = text("pause-reason");
    private final Label whatIf = text("what-if");
    private final ObjectProperty<List<ColliderId>> culprits = new SimpleObjectProperty<>(List.of());
    private final HBox pauseCard;
    private final HBox whatIfCard;
    private Optional<DebugEvent> lastHit = Optional.empty();
    private String dismissed = "";

    private RunCards(Workbench workbench, TimelineModel model) {
        this.model = model;
        session = workbench.session();
        viewport = workbench.viewport();
        ObservableValue<Frame> frame = session.feed().frameProperty();
        Action forget = Action.of(
                        "Forget the Old Future", () -> session.playback().send(Command.Transport.CLEAR_GHOSTS))
                .icon(Feather.X)
                .enabledWhen(frame.map(now -> now.status().branch().isPresent()))
                .in(MenuGroup.SIMULATION_TIME);
        workbench.actions().add(forget);
        pauseCard = card(
                Feather.PAUSE_CIRCLE,
                reason,
                link("show-culprits", () -> reveal(culprits.get()), culprits.map(ids -> !ids.isEmpty())),
                Buttons.icon("Dismiss the Reason", Feather.X, this::dismiss));
        pauseCard.getStyleClass().add("alarm");
        whatIfCard = card(
                Feather.GIT_BRANCH,
                whatIf,
                link(
                        "show-difference",
                        this::showDifference,
                        frame.map(now -> now.overlays().firstDifference().isPresent())),
                Buttons.icon(forget));
        Buttons.explain(
                whatIf,
                () -> frame.getValue()
                        .overlays()
                        .firstDifference()
                        .map(first -> "Old future: " + first.first() + "\nNow: " + first.second())
                        .orElse("The old future shows as ghosts and trails, wherever a body now goes another way."));
    }

    static void install(Workbench workbench, TimelineModel model) {
        RunCards cards = new RunCards(workbench, model);
        VBox stack = new VBox(cards.pauseCard, cards.whatIfCard);
        stack.getChildren().addAll(SourceCards.create(workbench, model));
        stack.getStyleClass().add("run-cards");
        stack.setFillWidth(false);
        stack.setPickOnBounds(false);
        stack.setMinSize(0, 0);
        workbench.slots().addOverView(stack);
        cards.session.feed().onEvents(cards::hear);
        cards.session.feed().frameProperty().subscribe(cards::refresh);
    }

    /** Says what became of a changed past. */
    static String describe(RunStatus.Branch branch, Optional<Difference> difference, long lastTick) {
        String start = "Changed at tick " + Counts.text(branch.tick()) + ". ";
        if (difference.isPresent()) {
            Difference first = difference.get();
            return start + "First to differ: " + first.entity() + ", in tick " + Counts.text(first.tick()) + ".";
        }
        if (lastTick == branch.tick()) {
            return start + "Play on to compare with the old future.";
        }
        return start
                + (lastTick < branch.oldLastTick()
                        ? "No body has gone another way yet."
                        : "No body went another way up to tick " + Counts.text(branch.oldLastTick()) + ".");
    }

    private void hear(List<DebugEvent> events) {
        for (DebugEvent event : events) {
            if (event.kind() == DebugEvent.Kind.BREAKPOINT) {
                lastHit = Optional.of(event);
                refresh();
            }
        }
    }

    private void refresh() {
        Frame frame = session.feed().frame();
        RunStatus status = frame.status();
        dismissed = status.notice().isEmpty() ? "" : dismissed;
        pauseCard.setVisible(!status.notice().equals(dismissed));
        reason.setText(status.notice());
        culprits.set(lastHit.filter(hit -> hit.tick() == status.tick() && !status.failed())
                .map(hit ->
                        hit.subjects().stream().filter(frame.names()::isAlive).toList())
                .orElse(List.of()));
        whatIfCard.setVisible(status.branch().isPresent());
        status.branch()
                .ifPresent(branch ->
                        whatIf.setText(describe(branch, frame.overlays().firstDifference(), status.lastTick())));
    }

    private void dismiss() {
        dismissed = model.status().notice();
        refresh();
    }

    private void showDifference() {
        session.feed().frame().overlays().firstDifference().ifPresent(first -> model.seek(first.tick()));
        model.status()
                .branch()
                .flatMap(RunStatus.Branch::firstToDiffer)
                .ifPresent(id -> session.selection().select(List.of(id)));
    }

    private void reveal(List<ColliderId> ids) {
        if (ids.size() == 2) {
            session.selection().selectContact(ids.get(0), ids.get(1));
        } else {
            session.selection().select(ids);
        }
        viewport.boundsOf(ids.subList(0, 1)).ifPresent(viewport::frame);
    }

    static Label text(String id) {
        Label label = new Label();
        label.setId(id);
        label.setWrapText(true);
        label.setMaxHeight(90);
        return label;
    }

    static Node link(String id, Runnable effect, ObservableValue<Boolean> applies) {
        ButtonBase button = Buttons.labelled(Action.of("Show", effect));
        button.setId(id);
        button.getStyleClass().add("link");
        button.visibleProperty().bind(applies);
        button.managedProperty().bind(applies);
        return button;
    }

    static HBox card(Feather icon, Node... parts) {
        HBox card = new HBox(new FontIcon(icon));
        card.getChildren().addAll(parts);
        card.getStyleClass().add("run-card");
        card.managedProperty().bind(card.visibleProperty());
        return card;
    }
}
