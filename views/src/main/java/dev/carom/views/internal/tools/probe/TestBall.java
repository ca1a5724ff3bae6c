package dev.carom.views.internal.tools.probe;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Target;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsConfig;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.UserSettings;
import dev.carom.views.internal.tools.context.NumberOption;
import dev.carom.views.internal.tools.context.PointerDrag;
import dev.carom.views.internal.tools.context.ToolContext;
import dev.carom.views.internal.tools.context.ToolHandler;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.tools.snap.Rounding;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.DebugDraw;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Drops, throws or shoots a ball that is in no document. The engine itself predicts its path beforehand. */
public final class TestBall implements ToolHandler {
    private static final double SECONDS_AHEAD = 3;

    private final ToolContext context;
    private final Session session;
    private final NumberOption radius;
    private final NumberOption bounce;
    private final NumberOption height;

    private @Nullable BallLaunch aimed;
    private List<Vec3> path = List.of();

    /** The launch that the path belongs to, which trails the pointer a little. */
    private @Nullable BallLaunch predicted;

    /** Only one prediction is in flight at a time, so that pointer events cannot flood the simulation's thread. */
    private boolean isAsking;

    /** Whether the run was started by a ball, and so is only a trial. */
    private boolean beganRun;

    public TestBall(ToolContext context) {
        this.context = context;
        session = context.session();
        UserSettings settings = session.settings();
        radius = NumberOption.remembered(settings, "tools.ball.radius", "Radius", "m", 0.001, 0.25, 1000);
        bounce = NumberOption.remembered(settings, "tools.ball.bounce", "Bounce", "", 0, 0.4, 1);
        height = NumberOption.remembered(settings, "tools.ball.drop", "Drop", "m", 0, 2, 10_000);
        session.playback().modeProperty().addListener((source, old, mode) -> beganRun &= mode.isRun());
    }

    @Override
    public void enter() {
        context.cards()
                .show(
                        this,
                        "Test Ball",
                        "Click to drop, drag to throw, Shift-click to shoot. Esc ends.",
                        NumberOption.row(context.viewport(), radius, bounce, height));
    }

    @Override
    public void leave() {
        beganRun = false;
        context.cards().hide(this);
        exited();
    }

    @Override
    public void hover(PointerState pointer) {
        aimAt(launchAt(pointer));
    }

    @Override
    public void exited() {
        aimed = null;
        path = List.of();
        context.viewport().setDebugDraw(this, DebugDraw.EMPTY);
        context.marks().hideReadout();
    }

    @Override
    public void click(PointerState pointer, MouseEvent event) {
        letGo(launchAt(pointer));
    }

    @Override
    public Supplier<PointerDrag> press(PointerState start) {
        BallLaunch still = launchAt(start);
        Vec3 spot = context.nearby().spotAt(start).point();
        Function<PointerState, BallLaunch> launch = pointer ->
                start.shift() ? BallLaunch.shot(pointer, context.nearby()) : still.thrown(start, pointer, spot);
        Consumer<PointerState> follow = pointer -> {
            BallLaunch next = launch.apply(pointer);
            aimAt(next);
            context.marks().showReadout(pointer, Rounding.speed(next.velocity()));
        };
        return () -> PointerDrag.of(follow, end -> letGo(launch.apply(end)), this::exited);
    }

    /** Escape ends a trial with the tool, so that the next edit is the document's. Another tool lets it run on. */
    @Override
    public boolean key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE && beganRun && !session.document().hasRunEdits()) {
            session.playback().stop(false);
        }
        return false;
    }

    private BallLaunch launchAt(PointerState pointer) {
        return pointer.shift()
                ? BallLaunch.shot(pointer, context.nearby())
                : BallLaunch.dropped(pointer, radius.get(), height.get(), context.nearby());
    }

    private void letGo(BallLaunch launch) {
        aimed = null;
        path = launch.equals(predicted) ? path : List.of();
        context.marks().hideReadout();
        beganRun |= session.playback().mode() == Mode.EDITING;
        session.playback().send(new Command.Spawn("test ball", launch.ball(radius.get(), bounce.get())));
        draw();
    }

    private void aimAt(BallLaunch launch) {
        aimed = launch;
        draw();
        predict(launch);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback takes a failure for no path.
    private void predict(BallLaunch launch) {
        Optional<Target> target = session.playback().target();
        if (isAsking || target.isEmpty()) {
            return;
        }
        isAsking = true;
        int ticks = ticksAhead(session);
        target.get()
                .ask()
                .predict(launch.ball(radius.get(), bounce.get()), ticks)
                .whenComplete((points, failure) ->
                        session.work().onWindowThread(() -> showPath(launch, failure == null ? points : List.of())));
    }

    private void showPath(BallLaunch launch, List<Vec3> points) {
        isAsking = false;
        BallLaunch wanted = aimed;
        if (wanted != null) {
            path = points;
            predicted = launch;
            draw();
            if (!wanted.equals(launch)) {
                predict(wanted);
            }
        }
    }

    /** The path stays after letting go, so that the ball can be seen to follow it. */
    private void draw() {
        Sphere ball = new Sphere(radius.get());
        DebugDraw.Builder debugDraw = drawPath(path, ball, Quat.IDENTITY);
        if (aimed != null) {
            debugDraw.role(ColorRole.BODY).onTop(true).width(2).ghost(ball, Pose.at(aimed.position()));
        }
        context.viewport().setDebugDraw(this, debugDraw.build());
    }

    static int ticksAhead(Session session) {
        return (int) (SECONDS_AHEAD
                * session.feed().frame().singleton(PhysicsConfig.class).tickRate());
    }

    /** Draws a predicted path, faint where it is hidden, with the body's outline at its end. */
    static DebugDraw.Builder drawPath(List<Vec3> path, Shape shape, Quat rotation) {
        DebugDraw.Builder debugDraw = DebugDraw.builder().role(ColorRole.GHOST);
        if (!path.isEmpty()) {
            debugDraw.onTop(true).opacity(0.35).width(1).path(path);
            debugDraw.onTop(false).opacity(1).width(2).path(path);
            debugDraw.width(1).outline(shape, new Pose(path.get(path.size() - 1), rotation));
        }
        return debugDraw;
    }
}
