package dev.carom.views.internal.tabs.stages;

import dev.carom.debug.internal.Ability;
import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.analysis.TickStages;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.physics.BodyType;
import dev.carom.physics.ColliderId;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.tabs.parts.AsyncQuery;
import dev.carom.views.internal.tabs.parts.QueryCacheKey;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The tick in view taken apart for the selected body, and the stage of it that is looked at. */
final class StagesModel {
    final ObjectProperty<TickStage> stage = new SimpleObjectProperty<>(TickStage.CELLS);
    final ObjectProperty<Optional<TickStages>> tick = new SimpleObjectProperty<>(Optional.empty());

    /** Says what is missing while there is no tick. */
    final StringProperty hint = new SimpleStringProperty("");

    private final Session session;
    private final AsyncQuery query;
    private final QueryCacheKey cacheKey;

    StagesModel(Session session) {
        this.session = session;
        query = new AsyncQuery(session, this::withdraw);
        cacheKey = new QueryCacheKey(session);
    }

    void refresh() {
        List<ColliderId> selected = session.selection()
                .get()
                .contact()
                .map(contact -> List.of(contact.a()))
                .orElseGet(this::selectedMovers);
        boolean isRunning = session.playback().runningProperty().get();
        if (!cacheKey.isNew(selected, isRunning)) {
            return;
        }
        if (selected.size() != 1) {
            withdraw("Select one body to follow it through this tick, stage by stage.");
        } else if (isRunning) {
            withdraw("Pause to look inside a tick.");
        } else if (!moves(selected.get(0))) {
            withdraw("Only a body or a kinematic collider looks for contacts. Select one that is there in this tick.");
        } else {
            query.ask(run -> run.stages(selected.get(0)), this::show);
        }
    }

    private void show(TickStages stages) {
        List<TickStage> all = TickStage.allOf(stages);
        boolean isOtherCharacter = stages.character().isPresent()
                && !tick.get().map(TickStages::body).equals(Optional.of(stages.body()));
        if (!all.contains(stage.get()) || (isOtherCharacter && stage.get() != TickStage.RESULT)) {
            stage.set(all.get(0));
        }
        tick.set(Optional.of(stages));
    }

    List<TickStage> stages() {
        return tick.get().map(TickStage::allOf).orElse(List.of(TickStage.CELLS, TickStage.RESULT));
    }

    /** Goes to the next stage, which after the result is the first of the next tick. */
    void forward() {
        RunStatus status = session.feed().frame().status();
        if (stage.get() != TickStage.RESULT) {
            turn(1);
        } else if (session.playback().can(Ability.STEP) || status.tick() < status.lastTick()) {
            session.playback().send(Command.Transport.STEP);
            stage.set(stages().get(0));
        }
    }

    void back() {
        RunStatus status = session.feed().frame().status();
        if (stage.get() != stages().get(0)) {
            turn(-1);
        } else if (status.tick() > status.firstTick()) {
            session.playback().send(Command.Transport.STEP_BACK);
            stage.set(TickStage.RESULT);
        }
    }

    private void turn(int direction) {
        List<TickStage> all = stages();
        stage.set(all.get(all.indexOf(stage.get()) + direction));
    }

    private boolean moves(ColliderId id) {
        return session.feed()
                .frame()
                .solid(id)
                .filter(collider -> collider.type() != BodyType.STATIC)
                .isPresent();
    }

    /** A body that is selected together with a collider, as for Why?, is the one that is meant. */
    private List<ColliderId> selectedMovers() {
        List<ColliderId> selected = session.selection().colliders();
        return selected.size() == 2 ? selected.stream().filter(this::moves).toList() : selected;
    }

    private void withdraw(String reason) {
        query.cancel();
        tick.set(Optional.empty());
        hint.set(reason);
    }
}
