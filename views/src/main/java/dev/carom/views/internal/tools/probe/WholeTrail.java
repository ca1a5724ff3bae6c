package dev.carom.views.internal.tools.probe;

import dev.carom.debug.internal.analysis.BodyNumber;
import dev.carom.debug.internal.analysis.Plot;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.run.Analyses;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.form.Refresher;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tabs.parts.AsyncQuery;
import dev.carom.views.internal.viewport.Viewport;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.DebugDraw;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.util.Duration;

/** Draws the selected body's path over the whole history, from the same per-tick samples as the Plots tab. */
public final class WholeTrail {
    /** A longer history is thinned to about this many points. */
    private static final int MAX_POINTS = 4000;

    private final Session session;
    private final Viewport viewport;
    private final AsyncQuery query;
    private final BooleanProperty shown = new SimpleBooleanProperty();
    private List<Object> asked = List.of();

    private WholeTrail(Workbench workbench) {
        session = workbench.session();
        viewport = workbench.viewport();
        query = new AsyncQuery(session, session.notices()::warn);
    }

    public static void install(Workbench workbench) {
        WholeTrail trail = new WholeTrail(workbench);
        workbench
                .actions()
                .add(Action.toggle("Whole Trail", trail.shown)
                        .key(KeyCode.T, KeyCombination.SHIFT_DOWN)
                        .help("Draws the selected body's path over the whole history. It may have to replay it.")
                        .in(MenuGroup.SIMULATION_DEBUG));
        new Refresher(trail.session, new SimpleBooleanProperty(true), Duration.millis(500), trail::refresh)
                .alsoOn(trail.shown);
    }

    private void refresh() {
        List<ColliderId> selected = session.selection().colliders();
        RunStatus status = session.feed().frame().status();
        boolean applies = shown.get()
                && selected.size() == 1
                && !selected.get(0).isRegistryStatic()
                && session.playback().mode() != Mode.EDITING;
        List<Object> terms = applies ? List.of(selected.get(0), status.lastTick(), status.revision()) : List.of();
        if (terms.equals(asked)) {
            return;
        }
        asked = terms;
        if (applies) {
            query.ask(run -> positions(run, selected.get(0)), this::draw);
        } else {
            query.cancel();
            viewport.setDebugDraw(this, DebugDraw.EMPTY);
        }
    }

    private static CompletableFuture<List<Plot>> positions(Analyses run, ColliderId id) {
        List<CompletableFuture<Plot>> axes = IntStream.range(0, 3)
                .mapToObj(axis -> run.plot(new BodyNumber(id, "LocalTransform", "position", axis, "Position", "m")))
                .toList();
        return CompletableFuture.allOf(axes.toArray(CompletableFuture<?>[]::new))
                .thenApply(done -> axes.stream().map(CompletableFuture::join).toList());
    }

    private void draw(List<Plot> axes) {
        Plot x = axes.get(0);
        long stride = 1 + (x.lastTick() - x.firstTick()) / MAX_POINTS;
        List<Vec3> points = LongStream.iterate(x.firstTick(), tick -> tick <= x.lastTick(), tick -> tick + stride)
                .mapToObj(tick ->
                        new Vec3(x.at(tick), axes.get(1).at(tick), axes.get(2).at(tick)))
                .filter(Vec3::isFinite)
                .toList();
        viewport.setDebugDraw(
                this,
                DebugDraw.builder()
                        .role(ColorRole.SELECTION)
                        .opacity(0.6)
                        .path(points)
                        .build());
    }
}
