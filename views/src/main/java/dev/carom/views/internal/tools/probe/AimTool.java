package dev.carom.views.internal.tools.probe;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.DisplayNames;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.tabs.parts.AsyncQuery;
import dev.carom.views.internal.tabs.parts.QueryCacheKey;
import dev.carom.views.internal.tools.context.PointerDrag;
import dev.carom.views.internal.tools.context.Tool;
import dev.carom.views.internal.tools.context.ToolContext;
import dev.carom.views.internal.tools.context.ToolHandler;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.tools.snap.Rounding;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.DebugDraw;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.input.MouseEvent;

/** Sets the velocity of a dynamic body by dragging an arrow from it, and shows the path that the engine predicts. */
public final class AimTool implements ToolHandler {
    private final ToolContext context;
    private final Session session;
    private final AsyncQuery query;
    private final QueryCacheKey cacheKey;
    private List<Vec3> path = List.of();

    /** The velocity under the pointer during a drag. The body gets it on release. */
    private Optional<Vec3> dragged = Optional.empty();

    public AimTool(ToolContext context) {
        this.context = context;
        session = context.session();
        query = new AsyncQuery(session, session.notices()::warn);
        cacheKey = new QueryCacheKey(session);
        session.feed().frameProperty().subscribe((old, frame) -> refresh());
    }

    @Override
    public void enter() {
        if (session.playback().runningProperty().get()) {
            session.playback().send(Command.Transport.PAUSE);
        }
        context.cards()
                .show(
                        this,
                        "Aim Body",
                        "Click a dynamic body, then drag its arrow. Shift-drag aims up or down. Esc ends.");
        refresh();
    }

    @Override
    public void leave() {
        context.cards().hide(this);
        refresh();
    }

    @Override
    public void click(PointerState pointer, MouseEvent event) {
        selectAt(pointer);
    }

    @Override
    public Supplier<PointerDrag> press(PointerState start) {
        selectAt(start);
        return () -> PointerDrag.of(this::follow, pointer -> commit(), this::endDrag);
    }

    private void selectAt(PointerState pointer) {
        FrameBodies bodies = session.feed().frame().bodies();
        context.viewport()
                .pick(pointer.x(), pointer.y(), context::isPickable)
                .map(pick -> bodies.indexOf(pick.id()))
                .filter(body -> body >= 0)
                .ifPresent(body -> session.selection().select(List.of(ColliderKeys.id(bodies.owner(body)))));
        refresh();
    }

    private Optional<PosedCollider> body() {
        List<ColliderId> selected = session.selection().colliders();
        boolean applies = context.options().tool().get() == Tool.AIM
                && selected.size() == 1
                && !session.playback().runningProperty().get();
        return applies
                ? session.feed().frame().solid(selected.get(0)).filter(body -> body.type() == BodyType.DYNAMIC)
                : Optional.empty();
    }

    private PhysicsVelocity motion() {
        PhysicsVelocity now = session.feed().frame().watched().stream()
                .findFirst()
                .flatMap(watched -> watched.find(PhysicsVelocity.class))
                .orElse(PhysicsVelocity.DEFAULT);
        return dragged.map(now::withLinear).orElse(now);
    }

    /** The arrow's tip follows the pointer in the horizontal plane, or with Shift or from the side, in the view's plane. */
    private void follow(PointerState pointer) {
        body().ifPresent(body -> {
            Vec3 centre = body.pose().position();
            Vec3 view = pointer.camera().directionTo(centre);
            Vec3 level = view.with(1, 0).normalized();
            boolean isUpright = (pointer.shift() || Math.abs(view.y()) < 0.1) && !level.equals(Vec3.ZERO);
            pointer.onPlane(centre, isUpright ? level : Vec3.Y)
                    .map(tip -> tip.minus(centre).times(BallLaunch.SPEED_PER_METRE))
                    .ifPresent(velocity -> {
                        dragged = Optional.of(new Vec3(
                                Rounding.toStep(velocity.x(), 0.01),
                                Rounding.toStep(velocity.y(), 0.01),
                                Rounding.toStep(velocity.z(), 0.01)));
                        context.marks().showReadout(pointer, Rounding.speed(velocity));
                        refresh();
                    });
        });
    }

    private void commit() {
        body().ifPresent(body -> dragged.ifPresent(velocity -> {
            List<SceneEntry> entries = session.selection().entries();
            if (session.playback().mode() != Mode.EDITING) {
                session.playback().send(new Command.SetComponent(body.id(), motion()));
            } else if (entries.isEmpty()) {
                session.notices()
                        .info(
                                "This body comes from a spawner. Set the spawner's velocity, or step to aim the body itself.");
            } else {
                SceneEntry aimed = entries.get(0).update(PhysicsVelocity.class, old -> old.withLinear(velocity));
                session.document().edit(DisplayNames.step("Aim", entries), scene -> scene.put(aimed));
            }
        }));
        endDrag();
    }

    private void endDrag() {
        dragged = Optional.empty();
        context.marks().hideReadout();
        refresh();
    }

    private void refresh() {
        Optional<PosedCollider> body = body();
        PhysicsVelocity motion = motion();
        if (cacheKey.isNew(body.map(PosedCollider::id), motion)) {
            body.ifPresentOrElse(
                    aimed -> query.ask(
                            run -> run.predict(aimed.id().entity(), motion, TestBall.ticksAhead(session)), points -> {
                                path = points;
                                draw();
                            }),
                    () -> {
                        query.cancel();
                        path = List.of();
                    });
        }
        draw();
    }

    private void draw() {
        context.viewport()
                .setDebugDraw(
                        this,
                        body().map(body -> {
                                    Vec3 centre = body.pose().position();
                                    Vec3 tip = centre.plus(motion().linear().times(1 / BallLaunch.SPEED_PER_METRE));
                                    return TestBall.drawPath(
                                                    path,
                                                    body.shape(),
                                                    body.pose().rotation())
                                            .role(ColorRole.SELECTION)
                                            .onTop(true)
                                            .width(2.5)
                                            .arrow(centre, tip)
                                            .marker(tip)
                                            .build();
                                })
                                .orElse(DebugDraw.EMPTY));
    }
}
