package dev.carom.views.internal.tabs.contacts;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.analysis.Finding;
import dev.carom.debug.internal.run.Analyses;
import dev.carom.physics.ColliderId;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Selected;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.tabs.parts.AsyncQuery;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.feather.Feather;

/** Goes to the tick in which the selected body begins its previous or its next contact. */
final class ContactJumps {
    final Action previous;
    final Action next;

    private final Session session;
    private final AsyncQuery query;

    ContactJumps(Session session) {
        this.session = session;
        query = new AsyncQuery(session, session.notices()::error);
        ObservableValue<Boolean> applies = Bindings.createBooleanBinding(
                () -> body().isPresent() && session.playback().mode() != Mode.EDITING,
                session.selection().collidersProperty(),
                session.selection().selectedProperty(),
                session.playback().modeProperty());
        previous = Action.of("Previous Contact", () -> jump(Analyses::previousContact, "earlier"))
                .icon(Feather.CHEVRONS_LEFT)
                .key(KeyCode.P)
                .help("Goes back to the tick in which the selected body last began a contact.")
                .enabledWhen(applies);
        next = Action.of("Next Contact", () -> jump(Analyses::nextContact, "later"))
                .icon(Feather.CHEVRONS_RIGHT)
                .key(KeyCode.N)
                .help("Goes on to the tick of the history in which the selected body next begins a contact.")
                .enabledWhen(applies);
    }

    private Optional<ColliderId> body() {
        List<ColliderId> selected = session.selection().colliders();
        return session.selection()
                .get()
                .contact()
                .map(Selected.Pair::a)
                .or(() -> selected.size() == 1 ? Optional.of(selected.get(0)) : Optional.empty());
    }

    private void jump(BiFunction<Analyses, ColliderId, CompletableFuture<Optional<Finding>>> search, String side) {
        body().ifPresent(body -> {
            String none = session.feed().frame().names().of(body) + " begins no " + side + " contact in the history.";
            if (session.playback().runningProperty().get()) {
                session.playback().send(Command.Transport.PAUSE);
            }
            query.ask(
                    run -> search.apply(run, body),
                    found -> found.ifPresentOrElse(
                            this::goTo, () -> session.notices().info(none)));
        });
    }

    private void goTo(Finding contact) {
        session.playback().send(new Command.Seek(contact.tick()));
        session.notices().info("Tick " + Counts.text(contact.tick()) + ": " + contact.text());
    }
}
