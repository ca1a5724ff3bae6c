package dev.carom.views.internal.tools.gizmo;

import dev.carom.geometry.Box;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.tools.snap.Axes;
import dev.carom.views.internal.tools.snap.WorldShape;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.util.ArrayList;
import java.util.List;

/** A knob on each face, radius and end of an entry, always along its own axes. */
public final class ResizeGizmo {
    /** On something thin or far away, the knobs stand off this far from its middle, so that each can be taken. */
    private static final double NEAREST_PIXELS = 20;

    private static final double KNOB_PIXELS = 4.5;

    private ResizeGizmo() {}

    /**
     * Returns the handles of an entry.
     *
     * @param drift how far a run has carried it from where it starts
     */
    public static List<Handle> handles(SceneEntry entry, List<ResizeAxis> dimensions, Vec3 drift, Camera camera) {
        Vec3 middle = Vec3.ZERO;
        Vec3 half = Vec3.ZERO;
        for (ResizeAxis dimension : dimensions) {
            middle = middle.with(dimension.axis(), dimension.middle());
            half = half.with(dimension.axis(), dimension.length() / 2);
        }
        Pose pose = entry.colliderPose();
        Pose centre = new Pose(pose.toWorld(middle).plus(drift), pose.rotation());
        List<Handle> handles = new ArrayList<>();
        for (ResizeAxis dimension : dimensions) {
            for (int sign : new int[] {1, -1}) {
                Vec3 outward = Axes.of(pose.rotation(), dimension.axis()).times(sign);
                Vec3 tip = centre.position().plus(outward.times(dimension.length() / 2));
                WorldShape face = !isRound(dimensions)
                        ? new WorldShape(new Box(half.with(dimension.axis(), 0)), new Pose(tip, pose.rotation()))
                        : WorldShape.point(tip);
                if (!Handle.isEndOn(camera, tip, outward) && camera.project(tip).isPresent()) {
                    handles.add(knob(new ResizeDrag.Side(entry, dimension, sign, outward, face), camera));
                }
            }
        }
        return handles;
    }

    private static boolean isRound(List<ResizeAxis> dimensions) {
        return dimensions.stream().anyMatch(ResizeAxis::isRadius);
    }

    private static Handle knob(ResizeDrag.Side side, Camera camera) {
        ResizeAxis dimension = side.dimension();
        double standOff = NEAREST_PIXELS * camera.metresPerPixel(side.tip()) - dimension.length() / 2;
        Vec3 grip = side.tip().plus(side.outward().times(Math.max(0, standOff)));
        return new Handle(
                "size " + (side.sign() > 0 ? "+" : "-") + Axes.name(dimension.axis()),
                "Resize",
                figure(camera, side, side.tip(), grip),
                grip,
                (start, nearby) -> new ResizeDrag(side, start, nearby));
    }

    /** A radius has a round knob and a face a square one. One on the far side is hollow. */
    static ScreenShape figure(Camera camera, ResizeDrag.Side side, Vec3 from, Vec3 grip) {
        double fill = side.outward().dot(camera.directionTo(grip)) > 0.05 ? 0.3 : 1;
        List<ScreenShape.Stroke> strokes =
                new ArrayList<>(List.of(ScreenShape.through(camera, List.of(from, grip), 1.5, 0)));
        ScreenShape.pixelOf(camera, grip)
                .map(at -> side.dimension().isRadius()
                        ? ScreenShape.disc(at, KNOB_PIXELS + 0.5, fill)
                        : ScreenShape.rectangle(
                                at.subtract(KNOB_PIXELS, KNOB_PIXELS), at.add(KNOB_PIXELS, KNOB_PIXELS), fill))
                .ifPresent(strokes::add);
        return new ScreenShape(ColorRole.ofAxis(side.dimension().axis()), strokes);
    }
}
