package dev.carom.views.internal.viewport.paint;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.draw.Paint;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.pick.VisibleScene;
import java.util.Arrays;
import java.util.List;

/** Draws the bodies visible. Large near balls and all other shapes are meshes; other balls and specks are lit discs. */
final class BodyPainter {
    /**
     * Up to this many balls with a radius over this many pixels get a mesh, which shows where it enters other things.
     */
    private static final int MAX_MODELS = 40;

    private static final double MODEL_RADIUS = 44;

    /**
     * Six spots show a ball's spin, as on a carom cue ball. The nearest this many balls that are large enough get
     * them.
     */
    private static final int MAX_SPOTTED = 1500;

    private static final double SPOTTED_RADIUS = 4.5;
    private static final List<Vec3> AXES = List.of(Vec3.X, Vec3.Y, Vec3.Z);
    private static final double SPOT_SIZE = 0.17;
    private static final long SPOT = Paint.flat(0xff0a1424, 0.34);

    /** A shape with a smaller bounding radius in pixels is drawn as a disc. */
    private static final double SPECK_RADIUS = 2.5;

    /** Neighbours in a stack get one of four shades, this far apart, since their edges fade with distance. */
    private static final double SHADE_STEP = 0.045;

    /** Above this many bodies, depth fog darkens the far ones, which gives a pile its shape. */
    private static final int FOGLESS = 3000;

    private static final int FOG = 0xff0c1220;
    private static final int FOG_STEPS = 24;
    private static final double MAX_FOG = 0.5;
    private static final int RUN = 32;

    private final Clipper clipper;
    private final ShapePainter shapes;
    private final BodyCuller culler;
    private final FrameBodies bodies;
    private final BodyColors colors;
    private final Palette palette;
    private final long[] selected;
    private final long triggerPaint;

    /** Keeps the compiler from dropping the reads of {@link #prefetch}. */
    @SuppressWarnings("UnusedVariable")
    private float prefetched;

    private int litColor;
    private long litPaint;

    BodyPainter(Clipper clipper, ShapePainter shapes, VisibleScene visible, BodyCuller culler, BodyColors colors) {
        this.clipper = clipper;
        this.shapes = shapes;
        this.culler = culler;
        this.colors = colors;
        bodies = visible.frame().bodies();
        palette = visible.renderOptions().palette();
        selected = VisibleScene.sortedKeys(visible.renderOptions().selection());
        triggerPaint = Paint.flat(palette.argb(ColorRole.TRIGGER), 0.35);
    }

    void draw() {
        boolean hasSpin = bodies.has(FrameRequest.Part.ROTATIONS);
        double fog = MAX_FOG * Math.min(1, (double) (culler.count - FOGLESS) / FOGLESS);
        for (int end = culler.count; end > 0; end -= RUN) {
            int first = Math.max(0, end - RUN);
            prefetch(first, end);
            for (int rank = end - 1; rank >= first; rank--) {
                draw(rank, hasSpin, fog);
            }
        }
    }

    /** The order is not that of the arrays. Read in a loop that does nothing else, a run's cache misses overlap. */
    private void prefetch(int first, int end) {
        for (int rank = first; rank < end; rank++) {
            int body = culler.bodies[rank];
            prefetched += culler.places[BodyCuller.STRIDE * body + 2] + bodies.radii[body] + bodies.flags[body];
        }
    }

    private void draw(int rank, boolean hasSpin, double fog) {
        int body = culler.bodies[rank];
        float radius = culler.places[BodyCuller.STRIDE * body + 2];
        boolean isModel =
                radius > MODEL_RADIUS && (rank < MAX_MODELS || culler.isAtTheEye(bodies, body, clipper.projection));
        boolean isTrigger = bodies.is(body, FrameBodies.TRIGGER);
        int color = isTrigger ? palette.argb(ColorRole.TRIGGER) : colorOf(body);
        color = fog > 0
                ? Paint.mix(color, FOG, fog * Math.floorDiv(FOG_STEPS * rank, culler.count) / FOG_STEPS)
                : color;
        boolean isBall = bodies.isBall(body);
        if (!isBall && radius > SPECK_RADIUS) {
            int shade =
                    Paint.mix(color, FOG, SHADE_STEP * ((ColliderKeys.index(bodies.owner(body)) * 0x9E3779B9) >>> 30));
            shapes.draw(bodies.shape(body), bodies.pose(body), ShapeStyle.body(shade));
        } else if (isModel) {
            ShapeStyle style = isTrigger ? ShapeStyle.translucent(color, 0.25, color, 0.8) : ShapeStyle.ball(color);
            shapes.draw(new Sphere(bodies.radii[body]), Pose.at(bodies.position(body)), style);
        } else {
            disc(body, isTrigger ? triggerPaint : lit(color));
        }
        if (hasSpin && isBall && !isTrigger && radius >= SPOTTED_RADIUS && rank < MAX_SPOTTED) {
            spots(body, isModel);
        }
    }

    /** Outlines the selected bodies, and more faintly their parts, also where others hide them. */
    void highlight(VisibleScene visible) {
        int color = palette.argb(ColorRole.SELECTION);
        for (int body = 0;
                body < bodies.count && selected.length > 0 && selected.length <= ColliderPainter.MAX_HIGHLIGHTS;
                body++) {
            boolean isPartOfOne =
                    bodies.is(body, FrameBodies.PART) && Arrays.binarySearch(selected, bodies.owner(body)) >= 0;
            if ((isPartOfOne || isSelected(body)) && visible.showsBody(body)) {
                Vec3 centre = bodies.position(body);
                double pixel = 1 / clipper.projection.scale(centre);
                double width = isSelected(body) ? 2 : 1;
                if (bodies.isBall(body) || bodies.radii[body] < 5 * pixel) {
                    clipper.stroke(color, width, true, 0);
                    Rings.around(
                            clipper,
                            visible.camera(),
                            centre,
                            Math.max(bodies.radii[body] + 1.5 * pixel, 5 * pixel),
                            1);
                } else {
                    shapes.draw(
                            bodies.shape(body),
                            bodies.pose(body),
                            ShapeStyle.translucent(color, 0, color, 1).withEdges(width, true));
                }
            }
        }
    }

    private boolean isSelected(int body) {
        return selected.length > 0 && Arrays.binarySearch(selected, bodies.keys[body]) >= 0;
    }

    /** A few selected bodies keep the colour that says something about them, and have only their outlines. */
    private int colorOf(int body) {
        return selected.length > ColliderPainter.MAX_HIGHLIGHTS && isSelected(body)
                ? palette.argb(ColorRole.SELECTION)
                : colors.of(body);
    }

    private long lit(int color) {
        if (color != litColor) {
            litColor = color;
            litPaint = Paint.lit(color);
        }
        return litPaint;
    }

    /** Perspective stretches a ball away from the middle of the view, and the disc follows it. */
    private void disc(int body, long paint) {
        ViewProjection projection = clipper.projection;
        float x = culler.places[BodyCuller.STRIDE * body];
        float y = culler.places[BodyCuller.STRIDE * body + 1];
        float radius = culler.places[BodyCuller.STRIDE * body + 2];
        double dx = x - projection.width / 2;
        double dy = y - projection.height / 2;
        double extra = radius * (BodyCuller.elongation(projection, x, y) - 1) / (dx * dx + dy * dy + 1);
        clipper.drawList.discs.disc(
                paint,
                x,
                y,
                nearnessOf(body),
                radius + extra * dx * dx,
                extra * dx * dy,
                extra * dx * dy,
                radius + extra * dy * dy);
    }

    /** A disc stands a little before its ball's centre, so that a floor seen at a slant does not cut into it. */
    private double nearnessOf(int body) {
        return clipper.projection.nearness(culler.places[BodyCuller.STRIDE * body + 3] - 0.3 * bodies.radii[body]);
    }

    private void spots(int body, boolean isModel) {
        ViewProjection projection = clipper.projection;
        Quat rotation = bodies.rotation(body);
        Vec3 centre = projection.toView(bodies.position(body));
        double radius = bodies.radii[body];
        Vec3 toEye =
                projection.orthographic ? Vec3.Z.negated() : centre.negated().normalized();
        for (Vec3 axis : AXES) {
            Vec3 either = projection.turn(rotation.rotate(axis));
            Vec3 normal = either.times(Math.copySign(1, either.dot(toEye)));
            Vec3 spot = centre.plus(normal.times(0.98 * radius));
            double facing =
                    normal.dot(projection.orthographic ? toEye : spot.negated().normalized());
            if (facing > 0.22 && spot.z() > projection.near) {
                double scale = projection.scale(spot.z());
                double size = SPOT_SIZE * radius * scale;
                // The spot is a circle, flattened along the direction in which it leans from the eye.
                Vec3 lean = normal.minus(toEye.times(normal.dot(toEye)))
                        .with(2, 0)
                        .plus(Vec3.X.times(1e-6))
                        .normalized();
                double nearness =
                        isModel ? projection.nearness(spot.z() - SPOT_SIZE * radius) : nearnessOf(body) * 1.0001;
                clipper.drawList.discs.disc(
                        SPOT,
                        projection.width / 2 + spot.x() * scale,
                        projection.height / 2 - spot.y() * scale,
                        nearness,
                        lean.x() * size * facing,
                        -lean.y() * size * facing,
                        lean.y() * size,
                        lean.x() * size);
            }
        }
    }
}
