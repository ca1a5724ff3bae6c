package dev.carom.views.internal.tools.probe;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Target;
import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsConfig;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.Settings;
import dev.carom.views.internal.tools.desk.Desk;
import dev.carom.views.internal.tools.desk.Errand;
import dev.carom.views.internal.tools.desk.Hold;
import dev.carom.views.internal.tools.desk.NumberOption;
import dev.carom.views.internal.tools.space.Aim;
import dev.carom.views.internal.tools.space.Tidy;
import dev.carom.views.internal.viewport.look.Sketch;
import dev.carom.views.internal.viewport.look.Tone;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Drops, throws or shoots a ball that is in no document. The engine itself predicts its path beforehand. */
public final class TestBall implements Errand {
    private static final double SECONDS_AHEAD = 3;

    private final Desk desk;
    private final Session session;
    private final NumberOption radius;
    private final NumberOption bounce;
    private final NumberOption height;

    private @Nullable Launch aimed;
    private List<Vec3> path = List.of();

    /** The launch that the path belongs to, which trails the pointer a little. */
    private @Nullable Launch predicted;

    /** One prediction is asked for at a time, so that the pointer cannot bury the simulation's thread in them. */
    private boolean isAsking;

    /** Whether the run was started by a ball, and so is only a trial. */
    private boolean beganRun;

    public TestBall(Desk desk) {
        this.desk = desk;
        session = desk.session();
        Settings settings = session.settings();
        radius = NumberOption.remembered(settings, "tools.ball.radius", "Radius", "m", 0.001, 0.25, 1000);
        bounce = NumberOption.remembered(settings, "tools.ball.bounce", "Bounce", "", 0, 0.4, 1);
        height = NumberOption.remembered(settings, "tools.ball.drop", "Drop", "m", 0, 2, 10_000);
        session.playback().modeProperty().addListener((source, old, mode) -> beganRun &= mode.isRun());
    }

    @Override
    public void enter() {
        desk.banner()
                .show(
                        this,
                        "Test Ball",
                        "Click to drop, drag to throw, Shift-click to shoot. Esc ends.",
                        NumberOption.row(desk.viewport(), radius, bounce, height));
    }

    @Override
    public void leave() {
        beganRun = false;
        desk.banner().hide(this);
        exited();
    }

    @Override
    public void hover(Aim aim) {
        aimAt(launchAt(aim));
    }

    @Override
    public void exited() {
        aimed = null;
        path = List.of();
        desk.viewport().setSketch(this, Sketch.EMPTY);
        desk.marks().hush();
    }

    @Override
    public void click(Aim aim, MouseEvent event) {
        letGo(launchAt(aim));
    }

    @Override
    public Supplier<Hold> press(Aim start) {
        Launch still = launchAt(start);
        Vec3 spot = desk.surroundings().spotAt(start).point();
        Function<Aim, Launch> launch =
                aim -> start.shift() ? Launch.shot(aim, desk.surroundings()) : still.thrown(start, aim, spot);
        return () -> new Hold() {
            @Override
            public void follow(Aim aim) {
                Launch next = launch.apply(aim);
                aimAt(next);
                desk.marks().say(aim, Tidy.text(Tidy.toStep(next.velocity().length(), 0.1)) + " m/s");
            }

            @Override
            public void release(Aim aim) {
                letGo(launch.apply(aim));
            }

            @Override
            public void cancel() {
                exited();
            }
        };
    }

    /** Escape ends a trial with the tool, so that the next edit is the document's. Another tool lets it run on. */
    @Override
    public boolean key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE && beganRun && !session.document().hasRunEdits()) {
            session.playback().stop(false);
        }
        return false;
    }

    private Launch launchAt(Aim aim) {
        return aim.shift()
                ? Launch.shot(aim, desk.surroundings())
                : Launch.dropped(aim, radius.get(), height.get(), desk.surroundings());
    }

    private void letGo(Launch launch) {
        aimed = null;
        path = launch.equals(predicted) ? path : List.of();
        desk.marks().hush();
        beganRun |= session.playback().mode() == Mode.EDITING;
        session.playback().send(new Command.Spawn("test ball", launch.ball(radius.get(), bounce.get())));
        draw();
    }

    private void aimAt(Launch launch) {
        aimed = launch;
        draw();
        predict(launch);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback takes a failure for no path.
    private void predict(Launch launch) {
        Optional<Target> target = session.playback().target();
        if (isAsking || target.isEmpty()) {
            return;
        }
        isAsking = true;
        int ticks = (int) (SECONDS_AHEAD
                * session.feed().frame().singleton(PhysicsConfig.class).tickRate());
        target.get()
                .ask()
                .predict(launch.ball(radius.get(), bounce.get()), ticks)
                .whenComplete((points, failure) ->
                        session.work().onWindowThread(() -> showPath(launch, failure == null ? points : List.of())));
    }

    private void showPath(Launch launch, List<Vec3> points) {
        isAsking = false;
        Launch wanted = aimed;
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
        Sketch.Builder sketch = Sketch.builder().tone(Tone.GHOST);
        Sphere ball = new Sphere(radius.get());
        if (!path.isEmpty()) {
            sketch.onTop(true).opacity(0.35).width(1).path(path);
            sketch.onTop(false)
                    .opacity(1)
                    .width(2)
                    .path(path)
                    .width(1)
                    .outline(ball, Pose.at(path.get(path.size() - 1)));
        }
        if (aimed != null) {
            sketch.tone(Tone.BODY).onTop(true).width(2).ghost(ball, Pose.at(aimed.position()));
        }
        desk.viewport().setSketch(this, sketch.build());
    }
}
