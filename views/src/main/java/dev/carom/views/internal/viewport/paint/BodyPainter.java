package dev.carom.views.internal.viewport.paint;

import dev.carom.debug.internal.frame.Bodies;
import dev.carom.debug.internal.frame.Interest;
import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.draw.Paint;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.look.Tone;
import dev.carom.views.internal.viewport.pick.Sight;
import java.util.Arrays;

/** Draws the bodies in sight: the nearest large ones as real spheres, and the rest as lit discs. */
final class BodyPainter {
    /** Up to so many balls with a radius over so many pixels get a model, which shows where it enters other things. */
    private static final int MOST_MODELS = 40;

    private static final double MODEL_RADIUS = 44;

    /** Six spots show a ball's spin, as on a carom cue ball. The nearest so many balls that are large enough get them. */
    private static final int MOST_SPOTTED = 1500;

    private static final double SPOTTED_RADIUS = 4.5;
    private static final double SPOT_SIZE = 0.17;
    private static final long SPOT = Paint.flat(0xff0a1424, 0.34);

    /** In a crowd of more than so many, the farther balls are darker, or it would look like a flat carpet. */
    private static final int FOGLESS = 3000;

    private static final int FOG = 0xff0c1220;
    private static final int FOG_STEPS = 24;
    private static final double MOST_FOG = 0.5;

    private final Pen pen;
    private final ShapePainter shapes;
    private final Crowd crowd;
    private final Bodies bodies;
    private final BodyColors colors;
    private final Palette palette;
    private final long[] selected;
    private final long triggerPaint;
    private int litColor;
    private long litPaint;

    BodyPainter(Pen pen, ShapePainter shapes, Sight sight, Crowd crowd, BodyColors colors) {
        this.pen = pen;
        this.shapes = shapes;
        this.crowd = crowd;
        this.colors = colors;
        bodies = sight.frame().bodies();
        palette = sight.look().palette();
        selected = Sight.sortedKeys(sight.look().selection());
        triggerPaint = Paint.flat(palette.argb(Tone.TRIGGER), 0.35);
    }

    void draw() {
        boolean hasSpin = bodies.has(Interest.Part.ROTATIONS);
        double fog = MOST_FOG * Math.min(1, (double) (crowd.count - FOGLESS) / FOGLESS);
        for (int rank = crowd.count - 1; rank >= 0; rank--) {
            int body = crowd.bodies[rank];
            float radius = crowd.places[Crowd.STRIDE * body + 2];
            boolean isModel = radius > MODEL_RADIUS && (rank < MOST_MODELS || crowd.isAtTheEye(bodies, body, pen.lens));
            boolean isTrigger = bodies.is(body, Bodies.TRIGGER);
            int color = isTrigger ? palette.argb(Tone.TRIGGER) : colorOf(body);
            color = fog > 0
                    ? Paint.mix(color, FOG, fog * Math.floorDiv(FOG_STEPS * rank, crowd.count) / FOG_STEPS)
                    : color;
            if (isModel) {
                Coat coat = isTrigger ? Coat.glass(color, 0.25, color, 0.8) : Coat.ball(color);
                shapes.draw(new Sphere(bodies.radii[body]), Pose.at(bodies.position(body)), coat);
            } else {
                disc(body, isTrigger ? triggerPaint : lit(color));
            }
            if (hasSpin && !isTrigger && radius >= SPOTTED_RADIUS && rank < MOST_SPOTTED) {
                spots(body, isModel);
            }
        }
    }

    /** Rings the selected bodies, also those that others hide. */
    void highlight(Sight sight) {
        int left = selected.length <= PropPainter.MOST_HIGHLIGHTS ? selected.length : 0;
        pen.ink(palette.argb(Tone.SELECTION), 2, true, 0);
        for (int body = 0; body < bodies.count && left > 0; body++) {
            if (isSelected(body) && sight.showsBody(body)) {
                Vec3 centre = bodies.position(body);
                double pixel = 1 / pen.lens.scale(centre);
                Rings.around(pen, sight.camera(), centre, Math.max(bodies.radii[body] + 1.5 * pixel, 5 * pixel), 1);
                left--;
            }
        }
    }

    private boolean isSelected(int body) {
        return selected.length > 0 && Arrays.binarySearch(selected, bodies.keys[body]) >= 0;
    }

    /** A few selected bodies keep the colour that says something about them, and have only their rings. */
    private int colorOf(int body) {
        return selected.length > PropPainter.MOST_HIGHLIGHTS && isSelected(body)
                ? palette.argb(Tone.SELECTION)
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
        Lens lens = pen.lens;
        float x = crowd.places[Crowd.STRIDE * body];
        float y = crowd.places[Crowd.STRIDE * body + 1];
        float radius = crowd.places[Crowd.STRIDE * body + 2];
        double dx = x - lens.width / 2;
        double dy = y - lens.height / 2;
        double extra = radius * (Crowd.elongation(lens, x, y) - 1) / (dx * dx + dy * dy + 1);
        pen.picture.discs.disc(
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
        return pen.lens.nearness(crowd.places[Crowd.STRIDE * body + 3] - 0.3 * bodies.radii[body]);
    }

    private void spots(int body, boolean isModel) {
        Lens lens = pen.lens;
        Quat rotation = bodies.rotation(body);
        Vec3 centre = lens.toView(bodies.position(body));
        double radius = bodies.radii[body];
        for (int axis = 0; axis < 3; axis++) {
            Vec3 normal = lens.turn(rotation.rotate(Vec3.ZERO.with(axis, 1)));
            Vec3 toEye = lens.orthographic ? Vec3.Z.negated() : centre.negated().normalized();
            normal = normal.dot(toEye) < 0 ? normal.negated() : normal;
            Vec3 spot = centre.plus(normal.times(0.98 * radius));
            double facing =
                    normal.dot(lens.orthographic ? toEye : spot.negated().normalized());
            if (facing > 0.22 && spot.z() > lens.near) {
                double scale = lens.scale(spot.z());
                double size = SPOT_SIZE * radius * scale;
                // The spot is a circle, flattened along the direction in which it leans from the eye.
                Vec3 lean = normal.minus(toEye.times(normal.dot(toEye)))
                        .with(2, 0)
                        .plus(Vec3.X.times(1e-6))
                        .normalized();
                double nearness = isModel ? lens.nearness(spot.z() - SPOT_SIZE * radius) : nearnessOf(body) * 1.0001;
                pen.picture.discs.disc(
                        SPOT,
                        lens.width / 2 + spot.x() * scale,
                        lens.height / 2 - spot.y() * scale,
                        nearness,
                        lean.x() * size * facing,
                        -lean.y() * size * facing,
                        lean.y() * size,
                        lean.x() * size);
            }
        }
    }
}
