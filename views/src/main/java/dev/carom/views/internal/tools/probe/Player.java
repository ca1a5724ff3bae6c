package dev.carom.views.internal.tools.probe;

import dev.carom.geometry.Capsule;
import dev.carom.geometry.Geometry;
import dev.carom.math.Vec3;
import dev.carom.views.internal.session.Settings;
import dev.carom.views.internal.tools.desk.Desk;
import dev.carom.views.internal.tools.desk.Feedback;
import dev.carom.views.internal.tools.desk.Hold;
import dev.carom.views.internal.tools.desk.NumberOption;
import dev.carom.views.internal.tools.space.Aim;
import dev.carom.views.internal.tools.space.Placed;
import dev.carom.views.internal.tools.space.Snapping;
import dev.carom.views.internal.tools.space.Spot;
import dev.carom.views.internal.viewport.camera.Ray;
import dev.carom.views.internal.viewport.look.Sketch;
import dev.carom.views.internal.viewport.look.Tone;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * A player-sized capsule that is dragged about to see where it fits. It is in no document, and it stays while other
 * tools are used, so a doorway can be widened around it.
 */
public final class Player {
    private static final int LONGEST_TRAIL = 400;
    private static final int MOST_STRIDES = 64;

    private final Desk desk;
    private final BooleanProperty shown = new SimpleBooleanProperty();
    private final NumberOption radius;
    private final NumberOption height;
    private final Deque<Stance> trail = new ArrayDeque<>();
    private Aim pointer;
    private @Nullable Stance stance;

    public Player(Desk desk) {
        this.desk = desk;
        Settings settings = desk.session().settings();
        radius = NumberOption.remembered(settings, "tools.player.radius", "Radius", "m", 0.001, 0.4, 1000);
        height = NumberOption.remembered(settings, "tools.player.height", "Height", "m", 0.002, 1.8, 2000);
        pointer = desk.aimAtMiddle();
        desk.viewport().addEventFilter(MouseEvent.MOUSE_MOVED, event -> pointer = desk.aim(event));
        shown.addListener((source, old, isShown) -> showOrHide(isShown));
        desk.options().tool().addListener((source, old, tool) -> showCard());
        radius.value().addListener((source, old, value) -> refresh());
        height.value().addListener((source, old, value) -> refresh());
        desk.session().feed().frameProperty().addListener((source, old, frame) -> refresh());
        desk.session().playback().targetProperty().addListener((source, old, target) -> shown.set(false));
    }

    public BooleanProperty shown() {
        return shown;
    }

    /** Takes a press on the capsule, which is drawn on top of everything. */
    public Optional<Supplier<Hold>> press(Aim aim) {
        Ray ray = aim.ray();
        return Optional.ofNullable(stance)
                .flatMap(from -> Geometry.sphereCast(
                                from.body().shape(),
                                from.body().pose(),
                                ray.origin(),
                                ray.direction(),
                                Double.POSITIVE_INFINITY,
                                aim.reach(from.feet()))
                        .map(hit -> () -> new Walk(from, hit.point(), aim)));
    }

    private void showOrHide(boolean isShown) {
        trail.clear();
        if (!isShown) {
            stance = null;
            desk.banner().hide(this);
            desk.viewport().setSketch(this, Sketch.EMPTY);
            return;
        }
        desk.options().backToSelecting();
        showCard();
        Aim middle = desk.aimAtMiddle();
        stand(stanceAt(
                desk.viewport().isHover()
                        ? new Aim(middle.camera(), pointer.x(), pointer.y(), Snapping.OFF, false)
                        : middle));
    }

    /** Its card makes way for that of another tool. */
    private void showCard() {
        if (!shown.get() || !desk.options().tool().get().selects()) {
            desk.banner().hide(this);
            return;
        }
        desk.banner()
                .show(
                        this,
                        "Player",
                        "Drag it along the ground. Shift-drag lifts it onto any surface. Shift+P removes it.",
                        NumberOption.row(desk.viewport(), radius, height));
    }

    private Stance stanceAt(Aim aim) {
        Spot spot = desk.surroundings().spotAt(aim);
        return stanceAt(spot.point().plus(spot.normal().with(1, 0).times(1.01 * radius.get())));
    }

    private Stance stanceAt(Vec3 feet) {
        return Stance.at(
                feet, new Capsule(radius.get(), Math.max(height.get(), 2 * radius.get())), desk.surroundings());
    }

    private void refresh() {
        if (stance != null) {
            stand(stanceAt(stance.feet()));
        }
    }

    private void stand(Stance next) {
        stance = next;
        Sketch.Builder sketch = Sketch.builder().width(0.5);
        trail.forEach(step -> sketch.tone(step.fits() ? Tone.GOOD : Tone.ERROR)
                .onTop(!step.fits())
                .marker(step.feet()));
        Feedback.drawOverlaps(sketch, next.overlaps(), Tone.ERROR);
        Placed body = next.body();
        sketch.tone(next.fits() ? Tone.GOOD : Tone.ERROR)
                .opacity(1)
                .width(2)
                .onTop(true)
                .ghost(body.shape(), body.pose());
        sketch.caption(body.pose().position().with(1, body.bounds().max().y()), next.verdict(desk.surroundings()));
        desk.viewport().setSketch(this, sketch.build());
    }

    /** A drag in short strides, so that the capsule climbs stairs, goes under roofs and misses no thin wall. */
    private final class Walk implements Hold {
        private final Stance origin;
        private final Vec3 held;
        private final Aim start;
        private Stance reached;

        Walk(Stance origin, Vec3 held, Aim start) {
            this.origin = origin;
            this.held = held;
            this.start = start;
            reached = origin;
            trail.clear();
        }

        @Override
        public void follow(Aim aim) {
            if (!shown.get()) {
                return;
            }
            if (aim.shift()) {
                reached = stanceAt(aim);
            } else {
                Vec3 view = start.camera().directionTo(held);
                Vec3 normal = Math.abs(view.y()) > 0.05 ? Vec3.Y : view;
                start.onPlane(held, normal)
                        .flatMap(from -> aim.onPlane(held, normal)
                                .map(to -> origin.feet().plus(to.minus(from))))
                        .ifPresent(this::strideTo);
            }
            stand(reached);
        }

        private void strideTo(Vec3 goal) {
            Vec3 way = goal.minus(reached.feet()).with(1, 0);
            int strides = (int) Math.min(MOST_STRIDES, Math.ceil(2 * way.length() / radius.get()));
            for (int stride = 0; stride < strides; stride++) {
                reached = stanceAt(reached.feet().plus(way.times(1.0 / strides)));
                if (trail.isEmpty() || trail.getLast().feet().distanceTo(reached.feet()) >= 0.75 * radius.get()) {
                    trail.addLast(reached);
                }
                if (trail.size() > LONGEST_TRAIL) {
                    trail.removeFirst();
                }
            }
        }

        @Override
        public void release(Aim aim) {
            follow(aim);
        }

        @Override
        public void cancel() {
            trail.clear();
            if (shown.get()) {
                stand(origin);
            }
        }
    }
}
