package dev.carom.views.internal.tools.select;

import dev.carom.debug.internal.Ability;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.CollisionSurface;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.DisplayNames;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.tools.context.PointerDrag;
import dev.carom.views.internal.tools.context.Tool;
import dev.carom.views.internal.tools.context.ToolContext;
import dev.carom.views.internal.tools.context.ToolHandler;
import dev.carom.views.internal.tools.gizmo.GizmoTarget;
import dev.carom.views.internal.tools.gizmo.Handle;
import dev.carom.views.internal.tools.gizmo.HandleDrag;
import dev.carom.views.internal.tools.gizmo.MoveGizmo;
import dev.carom.views.internal.tools.gizmo.PathGizmo;
import dev.carom.views.internal.tools.snap.Axes;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.tools.snap.WorldShape;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.pick.Pick;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** The pointer and the keys of the Select, Move, Rotate and Resize tools. */
public final class SelectTool implements ToolHandler {
    private final ToolContext context;
    private final Session session;
    private final Gizmos gizmos;
    private final Function<PointerState, Optional<Supplier<PointerDrag>>> probe;

    /** What clicks with the shortcut key have gone through so far. */
    private final Set<ColliderId> passed = new HashSet<>();

    /** What was under the pointer when the button went down. By the time it comes up, a ball has moved on. */
    private Optional<Pick> pressedOn = Optional.empty();

    /**
     * Makes the tool.
     *
     * @param probe gets the chance to take a press, for the player capsule
     */
    public SelectTool(
            ToolContext context, Gizmos gizmos, Function<PointerState, Optional<Supplier<PointerDrag>>> probe) {
        this.context = context;
        this.gizmos = gizmos;
        this.probe = probe;
        session = context.session();
    }

    @Override
    public void hover(PointerState pointer) {
        gizmos.hover(handleAt(pointer));
    }

    @Override
    public void exited() {
        gizmos.hover(Optional.empty());
    }

    @Override
    public Supplier<PointerDrag> press(PointerState pointer) {
        Optional<Pick> pick = context.viewport().pick(pointer.x(), pointer.y(), context::isPickable);
        pressedOn = pick.flatMap(found -> wallBefore(found, pointer)).or(() -> pick);
        // A drag goes through an opened wall, as the eye does, until that wall is selected.
        Optional<Pick> held = pressedOn
                .filter(found -> session.selection().colliders().contains(found.id()))
                .or(() -> pick);
        Optional<GizmoTarget> subject = gizmos.subject();
        return handleAt(pointer)
                .flatMap(handle -> subject.<Supplier<PointerDrag>>map(whole -> () -> hold(handle, whole, pointer)))
                .or(() -> probe.apply(pointer))
                .or(() -> held.filter(found -> !pointer.shift()).flatMap(found -> onThing(found, pointer)))
                .orElse(() -> new MarqueeDrag(context, pointer));
    }

    @Override
    public void click(PointerState pointer, MouseEvent event) {
        Optional<Handle> point = handleAt(pointer).filter(PathGizmo::isPoint);
        if (point.isPresent()) {
            clickPoint(PathGizmo.indexOf(point.get()).orElseThrow(), event.getClickCount());
            return;
        }
        gizmos.leavePoint();
        if (event.isShortcutDown()) {
            selectBehind(pointer);
            return;
        }
        passed.clear();
        if (pointer.shift()) {
            pressedOn.ifPresent(pick -> session.selection().toggle(pick.id()));
        } else {
            session.selection().select(pressedOn.map(Pick::id).stream().toList());
            if (event.getClickCount() == 2) {
                selectFolder();
            }
        }
    }

    @Override
    public boolean key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            if (!gizmos.leavePoint()) {
                session.selection().clear();
            }
            return true;
        }
        Optional<Vec3> way = nudgeOf(event.getCode(), context.viewport().camera());
        way.ifPresent(direction -> gizmos.moved().ifPresent(subject -> nudge(subject, direction, event)));
        return way.isPresent();
    }

    /** Returns the world axis that an arrow key points along, as the camera sees it. */
    private static Optional<Vec3> nudgeOf(KeyCode key, Camera camera) {
        Vec3 right = nearestAxis(camera.right());
        Vec3 away = camera.side().isPresent() ? nearestAxis(camera.up()) : Vec3.Y.cross(right);
        return Optional.ofNullable(
                switch (key) {
                    case RIGHT -> right;
                    case LEFT -> right.negated();
                    case UP -> away;
                    case DOWN -> away.negated();
                    case PAGE_UP -> Vec3.Y;
                    case PAGE_DOWN -> Vec3.Y.negated();
                    default -> null;
                });
    }

    private static Vec3 nearestAxis(Vec3 direction) {
        int axis = Axes.nearest(direction);
        return Axes.unit(axis).times(Math.signum(direction.get(axis)));
    }

    private void nudge(GizmoTarget subject, Vec3 direction, KeyEvent event) {
        double pixel = context.viewport().camera().metresPerPixel(subject.pivot());
        double step = context.options().snapping(event.isShortcutDown()).step(pixel) * (event.isShiftDown() ? 10 : 1);
        if (RemoteEntries.appliesTo(session)) {
            new RemoteEntries(session).send(subject.mover().apply(direction.times(step)));
            return;
        }
        session.document()
                .edit(
                        DisplayNames.step("Nudge", subject.entries()),
                        scene -> scene.putAll(
                                session.followers(scene).with(subject.mover().apply(direction.times(step)))));
    }

    private Optional<Handle> handleAt(PointerState pointer) {
        return Handle.at(gizmos.handles(), pointer.x(), pointer.y());
    }

    private PointerDrag hold(Handle handle, GizmoTarget subject, PointerState start) {
        boolean copies = start.shift()
                && !RemoteEntries.appliesTo(session)
                && handle.verb().equals(MoveGizmo.VERB)
                && gizmos.moved().equals(gizmos.subject());
        List<SceneEntry> apart =
                context.options().tool().get() == Tool.RESIZE ? ownerOf(handle, subject, start) : subject.entries();
        PointerDrag pointerDrag = new GizmoDrag(
                context,
                gizmos,
                handle.verb(),
                apart,
                copies,
                around -> handle.start().apply(start, around));
        PathGizmo.indexOf(handle).ifPresent(gizmos::choosePoint);
        return pointerDrag;
    }

    /** Of several selected entries a knob resizes one, and may snap to the others. */
    private List<SceneEntry> ownerOf(Handle handle, GizmoTarget subject, PointerState start) {
        return handle.start()
                .apply(start, context.nearby())
                .follow(start)
                .map(HandleDrag.Step::entries)
                .orElse(subject.entries());
    }

    /** A drag on a body of a running world grabs it. With the Move tool, one on anything else slides it. */
    private Optional<Supplier<PointerDrag>> onThing(Pick pick, PointerState start) {
        boolean isRunning =
                session.playback().runningProperty().get() && session.playback().can(Ability.STEP);
        FrameBodies bodies = session.feed().frame().bodies();
        // A joint's dot must not keep the body behind it from being grabbed.
        Pick solid = isRunning && session.feed().frame().solid(pick.id()).isEmpty()
                ? context.viewport()
                        .pick(
                                start.x(),
                                start.y(),
                                id -> context.isPickable(id)
                                        && session.feed().frame().markers().stream()
                                                .noneMatch(marker -> marker.hasIcon()
                                                        && marker.id().equals(id)))
                        .orElse(pick)
                : pick;
        int body = isRunning ? bodies.indexOf(solid.id()) : -1;
        if (body >= 0) {
            PosedCollider pressed = bodies.solid(body);
            return Optional.of(() -> new GrabDrag(context, pressed, solid, start));
        }
        return entryOf(pick)
                .filter(entry -> context.options().tool().get() == Tool.MOVE && !isBackdrop(entry, start.camera()))
                .map(entry -> () -> slide(entry, pick.point(), start));
    }

    private PointerDrag slide(SceneEntry entry, Vec3 held, PointerState start) {
        if (!isSelected(entry)) {
            session.selection().selectEntries(List.of(entry.id()));
        }
        return gizmos.subject()
                .<PointerDrag>map(subject -> new GizmoDrag(
                        context,
                        gizmos,
                        MoveGizmo.VERB,
                        subject.entries(),
                        false,
                        around -> MoveGizmo.slide(subject, held, start, around)))
                .orElseGet(() -> new MarqueeDrag(context, start));
    }

    /** Returns whether an entry is large enough on screen, as a floor is, that a drag on it starts a marquee. */
    private boolean isBackdrop(SceneEntry entry, Camera camera) {
        Aabb bounds = WorldShape.of(entry).bounds();
        Vec3 half = bounds.halfExtents();
        double breadth =
                2 * DoubleStream.of(half.x(), half.y(), half.z()).sorted().toArray()[1];
        double pixels = breadth / camera.metresPerPixel(bounds.center());
        return entry.has(CollisionSurface.class) || pixels > (isSelected(entry) ? 0.8 : 0.4) * camera.height();
    }

    /** Where only the floor shows through an opened wall, a click means the wall. */
    private Optional<Pick> wallBefore(Pick behind, PointerState pointer) {
        Predicate<Pick> isFloor = pick -> entryOf(pick)
                .filter(entry -> isBackdrop(entry, pointer.camera()))
                .isPresent();
        return Optional.of(behind)
                .filter(isFloor)
                .flatMap(floor -> context.viewport()
                        .pick(pointer.x(), pointer.y(), id -> context.isPickable(id) && !id.equals(floor.id())))
                .filter(wall -> wall.distance() < behind.distance() && !isFloor.test(wall));
    }

    private Optional<SceneEntry> entryOf(Pick pick) {
        if (RemoteEntries.appliesTo(session)) {
            return new RemoteEntries(session).entryOf(pick.id());
        }
        return session.feed().entryOf(pick.id()).flatMap(session.document().scene()::find);
    }

    /** Of a game in another process, only what is selected has an entry. */
    private boolean isSelected(SceneEntry entry) {
        return RemoteEntries.appliesTo(session)
                || session.selection().get().entries().contains(entry.id());
    }

    private void clickPoint(int index, int clicks) {
        if (clicks != 2) {
            gizmos.choosePoint(index);
            return;
        }
        gizmos.leavePoint();
        gizmos.subject()
                .map(GizmoTarget::entries)
                .ifPresent(entries -> session.document()
                        .edit(
                                DisplayNames.step("Remove Point of", entries),
                                scene -> scene.put(PathGizmo.without(entries.get(0), index))));
    }

    /** Each click goes one thing deeper, and after the last starts again at the front. */
    private void selectBehind(PointerState pointer) {
        passed.addAll(session.selection().colliders());
        Optional<Pick> behind =
                context.viewport().pick(pointer.x(), pointer.y(), id -> context.isPickable(id) && !passed.contains(id));
        if (behind.isEmpty()) {
            passed.clear();
        }
        session.selection()
                .select(behind.or(() -> pressedOn).map(Pick::id).stream().toList());
    }

    private void selectFolder() {
        session.selection().entries().stream()
                .map(entry -> entry.name().substring(0, entry.name().lastIndexOf('/') + 1))
                .filter(folder -> !folder.isEmpty())
                .findFirst()
                .ifPresent(folder -> session.selection()
                        .addEntries(session.document().scene().entries().stream()
                                .filter(entry -> entry.name().startsWith(folder)
                                        && session.visibility().isPickable(entry))
                                .map(SceneEntry::id)
                                .toList()));
    }
}
