package dev.carom.views.internal.tools.place;

import dev.carom.geometry.Box;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsLimits;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.views.internal.tools.snap.Axes;
import dev.carom.views.internal.tools.snap.FaceSnap;
import dev.carom.views.internal.tools.snap.NearbyColliders;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.tools.snap.Rounding;
import dev.carom.views.internal.tools.snap.SnappedMove;
import dev.carom.views.internal.tools.snap.SurfacePoint;
import dev.carom.views.internal.tools.snap.WorldShape;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Something being drawn on a surface: first two corners, or a middle and a radius, and then a height.
 *
 * @param frame starts at the first corner, with one axis along the surface's normal
 * @param up the number of that axis
 * @param size from the first corner to the opposite one, in the frame's axes, and so maybe negative; or the radius
 *     on both axes of the surface
 * @param step of the grid, and the least size of the box
 */
record Footprint(EntryTemplate template, Pose frame, int up, Vec3 size, double step, List<FaceSnap> faceSnaps) {
    /** Starts where the pointer meets the scene, one step high. */
    static Footprint at(EntryTemplate template, PointerState pointer, NearbyColliders nearby) {
        SurfacePoint spot = nearby.spotAt(pointer);
        Vec3 corner = SnappedMove.onto(List.of(WorldShape.point(Vec3.ZERO)), Vec3.ZERO, pointer, nearby)
                .offset();
        Vec3 normal = spot.axes().inverse().rotate(spot.normal());
        int up = Axes.nearest(normal);
        double step = pointer.step(spot.point());
        return new Footprint(
                template,
                new Pose(corner, spot.axes()),
                up,
                Axes.unit(up).times(Math.copySign(step, normal.get(up))),
                step,
                List.of());
    }

    /** Puts the opposite corner, or the rim, under the pointer. */
    Footprint stretchedTo(PointerState pointer, NearbyColliders nearby) {
        return pointer.onPlane(frame.position(), axis(up))
                .map(point -> point.minus(frame.position()))
                .map(way -> template.form().isRound() ? withRim(way, pointer) : withCorner(way, pointer, nearby))
                .orElse(this);
    }

    private Footprint withRim(Vec3 way, PointerState pointer) {
        double half = stepFor(pointer) / 2;
        double radius = pointer.typed().number(0).orElse(Math.max(half, Rounding.toStep(way.length(), half)));
        return sized(Vec3.all(Math.max(PhysicsLimits.MIN_SIZE, radius)).with(up, size.get(up)), List.of());
    }

    private Footprint withCorner(Vec3 way, PointerState pointer, NearbyColliders nearby) {
        Vec3 first = frame.position();
        SnappedMove shift = SnappedMove.by(way);
        for (int side = 0; side < 2; side++) {
            Vec3 along = axis(sideAxis(side));
            Optional<Double> typed = pointer.typed().along(side, way.dot(along));
            shift = typed.isPresent()
                    ? shift.exactly(along, typed.get())
                    : shift.snapped(List.of(WorldShape.point(first)), first, along, pointer, stepFor(pointer), nearby);
        }
        return sized(frame.rotation().inverse().rotate(shift.offset()).with(up, size.get(up)), shift.faceSnaps());
    }

    /** Raises the top, or sinks it, by as much as the pointer has moved since the footprint was done. */
    Footprint raised(PointerState from, PointerState pointer, NearbyColliders nearby) {
        Vec3 normal = axis(up);
        Vec3 corner = frame.toWorld(size.with(up, 0));
        return travel(from, pointer, corner)
                .map(free -> {
                    // Before the pointer has moved, a typed height goes out of the surface.
                    Optional<Double> typed = pointer.typed().along(0, Math.abs(free) < step ? size.get(up) : free);
                    SnappedMove shift = typed.isPresent()
                            ? SnappedMove.by(normal.times(typed.get()))
                            : SnappedMove.by(normal.times(free))
                                    .snapped(List.of(base()), corner, normal, pointer, stepFor(pointer), nearby);
                    double height = Decimals.tidy(shift.offset().dot(normal));
                    return height == 0 ? this : sized(size.with(up, height), shift.faceSnaps());
                })
                .orElse(this);
    }

    /** Returns what has been drawn. A side that was not dragged out is one step thick, as a wall is. */
    SceneEntry entry() {
        Vec3 whole = extent();
        if (template.form().isRound()) {
            Vec3 normal = axis(up).times(Math.signum(whole.get(up)));
            Quat upright = template.form() == DrawMode.BALL ? Quat.IDENTITY : Quat.between(Vec3.Y, normal);
            return template.filling(
                    new Vec3(radius(), roundHeight() / 2, radius()),
                    new Pose(frame.position().plus(normal.times(roundHeight() / 2)), upright));
        }
        SceneEntry box =
                template.filling(whole.abs().times(0.5), new Pose(frame.toWorld(whole.times(0.5)), frame.rotation()));
        return template.form() == DrawMode.WEDGE ? box.with(wedge(whole.times(0.5))) : box;
    }

    String readout() {
        return switch (template.form()) {
            case BALL -> "Radius " + Rounding.metres(radius());
            case UPRIGHT -> "Radius " + Rounding.metres(radius()) + ", height " + Rounding.metres(roundHeight());
            default -> Rounding.text(extent().abs(), " × ") + " m";
        };
    }

    /** A wedge climbs along its longer side, away from the first corner. */
    private PhysicsHull wedge(Vec3 half) {
        boolean firstIsLonger = Math.abs(half.get(sideAxis(0))) >= Math.abs(half.get(sideAxis(1)));
        int run = sideAxis(firstIsLonger ? 0 : 1);
        int across = sideAxis(firstIsLonger ? 1 : 0);
        Vec3 heel = half.with(up, -half.get(up));
        return new PhysicsHull(Stream.of(half, heel, heel.with(run, -half.get(run)))
                .flatMap(point -> Stream.of(point, point.with(across, -half.get(across))))
                .toList());
    }

    private double radius() {
        return extent().get(sideAxis(0));
    }

    private double roundHeight() {
        double drawn = template.form() == DrawMode.BALL ? 0 : Math.abs(extent().get(up));
        return template == EntryTemplate.CYLINDER ? drawn : Math.max(drawn, 2 * radius());
    }

    /** Returns the flat side that lies on the surface. */
    private WorldShape base() {
        Vec3 flat = size.with(up, 0);
        return template.form().isRound()
                ? new WorldShape(new Box(flat), frame)
                : new WorldShape(
                        new Box(flat.abs().times(0.5)), new Pose(frame.toWorld(flat.times(0.5)), frame.rotation()));
    }

    /** Returns the first or second axis of the surface, in the order X, Y, Z. */
    private int sideAxis(int side) {
        return side < up ? side : side + 1;
    }

    private Footprint sized(Vec3 next, List<FaceSnap> met) {
        return new Footprint(template, frame, up, next, step, met);
    }

    private Vec3 extent() {
        Vec3 whole = Decimals.tidy(size);
        for (int axis = 0; axis < 3; axis++) {
            if (Math.abs(whole.get(axis)) < 2 * PhysicsLimits.MIN_SIZE) {
                whole = whole.with(axis, Math.max(step, 2 * PhysicsLimits.MIN_SIZE));
            }
        }
        return whole;
    }

    /** Seen from straight above, the height has no direction on screen, so moving up the screen raises it. */
    private Optional<Double> travel(PointerState from, PointerState pointer, Vec3 corner) {
        double facing = pointer.camera().directionTo(corner).dot(axis(up));
        if (Math.abs(facing) > 0.95) {
            return Optional.of((pointer.y() - from.y())
                    * Math.signum(facing)
                    * pointer.camera().metresPerPixel(corner));
        }
        return from.onLine(corner, axis(up))
                .flatMap(start -> pointer.onLine(corner, axis(up)).map(end -> end - start));
    }

    private double stepFor(PointerState pointer) {
        return pointer.step(frame.position());
    }

    private Vec3 axis(int axis) {
        return Axes.of(frame.rotation(), axis);
    }
}
