package dev.carom.views.internal.tools.probe;

import dev.carom.geometry.Capsule;
import dev.carom.geometry.Geometry;
import dev.carom.math.Vec3;
import dev.carom.views.internal.session.UserSettings;
import dev.carom.views.internal.tools.context.NumberOption;
import dev.carom.views.internal.tools.context.PlacementFeedback;
import dev.carom.views.internal.tools.context.PointerDrag;
import dev.carom.views.internal.tools.context.ToolContext;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.tools.snap.Snapping;
import dev.carom.views.internal.tools.snap.SurfacePoint;
import dev.carom.views.internal.tools.snap.WorldShape;
import dev.carom.views.internal.viewport.camera.Ray;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.DebugDraw;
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
public final class PlayerProbe {
    private static final int LONGEST_TRAIL = 400;
    private static final int MAX_STRIDES = 64;

    private final ToolContext context;
    private final BooleanProperty shown = new SimpleBooleanProperty();
    private final NumberOption radius;
    private final NumberOption height;
    private final Deque<CapsuleFit> trail = new ArrayDeque<>();
    private PointerState pointer;
    private @Nullable CapsuleFit stance;

    public PlayerProbe(ToolContext context) {
        this.context = context;
        UserSettings settings = context.session().settings();
        radius = NumberOption.remembered(settings, "tools.player.radius", "Radius", "m", 0.001, 0.4, 1000);
        height = NumberOption.remembered(settings, "tools.player.height", "Height", "m", 0.002, 1.8, 2000);
        pointer = context.pointerAtCentre();
        context.viewport().addEventFilter(MouseEvent.MOUSE_MOVED, event -> pointer = context.pointerState(event));
        shown.addListener((source, old, isShown) -> showOrHide(isShown));
        context.options().tool().addListener((source, old, tool) -> showCard());
        radius.value().addListener((source, old, value) -> refresh());
        height.value().addListener((source, old, value) -> refresh());
        context.session().feed().frameProperty().addListener((source, old, frame) -> refresh());
        context.session().playback().targetProperty().addListener((source, old, target) -> shown.set(false));
    }

    public BooleanProperty shown() {
        return shown;
    }

    /** Returns the capsule where it stands, or while it is not shown, as it would stand under the pointer. */
    WorldShape capsule() {
        return (stance == null ? stanceAt(aim()) : stance).body();
    }

    private PointerState aim() {
        PointerState middle = context.pointerAtCentre();
        return context.viewport().isHover()
                ? new PointerState(middle.camera(), pointer.x(), pointer.y(), Snapping.OFF, false)
                : middle;
    }

    /** Takes a press on the capsule, which is drawn on top of everything. */
    public Optional<Supplier<PointerDrag>> press(PointerState pointer) {
        Ray ray = pointer.ray();
        return Optional.ofNullable(stance)
                .flatMap(from -> Geometry.sphereCast(
                                from.body().shape(),
                                from.body().pose(),
                                ray.origin(),
                                ray.direction(),
                                Double.POSITIVE_INFINITY,
                                pointer.reach(from.feet()))
                        .map(hit -> () -> new GroundDrag(from, hit.point(), pointer)));
    }

    private void showOrHide(boolean isShown) {
        trail.clear();
        if (!isShown) {
            stance = null;
            context.cards().hide(this);
            context.viewport().setDebugDraw(this, DebugDraw.EMPTY);
            return;
        }
        context.options().backToSelecting();
        showCard();
        stand(stanceAt(aim()));
    }

    /** Its card makes way for that of another tool. */
    private void showCard() {
        if (!shown.get() || !context.options().tool().get().selects()) {
            context.cards().hide(this);
            return;
        }
        context.cards()
                .show(
                        this,
                        "Player",
                        "Drag it along the ground. Shift-drag lifts it onto any surface. Shift+W walks from here, and Shift+P removes it.",
                        NumberOption.row(context.viewport(), radius, height));
    }

    private CapsuleFit stanceAt(PointerState pointer) {
        SurfacePoint spot = context.nearby().spotAt(pointer);
        return stanceAt(spot.point().plus(spot.normal().with(1, 0).times(1.01 * radius.get())));
    }

    private CapsuleFit stanceAt(Vec3 feet) {
        return CapsuleFit.at(
                feet, new Capsule(radius.get(), Math.max(height.get(), 2 * radius.get())), context.nearby());
    }

    private void refresh() {
        if (stance != null) {
            stand(stanceAt(stance.feet()));
        }
    }

    private void stand(CapsuleFit next) {
        stance = next;
        DebugDraw.Builder debugDraw = DebugDraw.builder().width(0.5);
        trail.forEach(step -> debugDraw
                .role(step.fits() ? ColorRole.GOOD : ColorRole.ERROR)
                .onTop(!step.fits())
                .marker(step.feet()));
        PlacementFeedback.drawOverlaps(debugDraw, next.overlaps(), ColorRole.ERROR);
        WorldShape body = next.body();
        debugDraw
                .role(next.fits() ? ColorRole.GOOD : ColorRole.ERROR)
                .opacity(1)
                .width(2)
                .onTop(true)
                .ghost(body.shape(), body.pose());
        debugDraw.caption(body.pose().position().with(1, body.bounds().max().y()), next.verdict(context.nearby()));
        context.viewport().setDebugDraw(this, debugDraw.build());
    }

    /** A drag in small substeps, so that the capsule climbs stairs and cannot tunnel through a thin wall. */
    private final class GroundDrag implements PointerDrag {
        private final CapsuleFit origin;
        private final Vec3 held;
        private final PointerState start;
        private CapsuleFit reached;

        GroundDrag(CapsuleFit origin, Vec3 held, PointerState start) {
            this.origin = origin;
            this.held = held;
            this.start = start;
            reached = origin;
            trail.clear();
        }

        @Override
        public void follow(PointerState pointer) {
            if (!shown.get()) {
                return;
            }
            if (pointer.shift()) {
                reached = stanceAt(pointer);
            } else {
                Vec3 view = start.camera().directionTo(held);
                Vec3 normal = Math.abs(view.y()) > 0.05 ? Vec3.Y : view;
                start.onPlane(held, normal)
                        .flatMap(from -> pointer.onPlane(held, normal)
                                .map(to -> origin.feet().plus(to.minus(from))))
                        .ifPresent(this::strideTo);
            }
            stand(reached);
        }

        private void strideTo(Vec3 goal) {
            Vec3 way = goal.minus(reached.feet()).with(1, 0);
            int strides = (int) Math.min(MAX_STRIDES, Math.ceil(2 * way.length() / radius.get()));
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
        public void release(PointerState pointer) {
            follow(pointer);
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
