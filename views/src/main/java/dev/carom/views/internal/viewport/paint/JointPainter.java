package dev.carom.views.internal.viewport.paint;

import dev.carom.debug.internal.frame.Marker;
import dev.carom.debug.internal.frame.PosedJoint;
import dev.carom.debug.internal.tick.ValueText;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsJoint;
import dev.carom.views.internal.viewport.draw.Paint;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Palette;
import dev.carom.views.internal.viewport.pick.VisibleScene;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;

/** Draws the joints with their limits, coloured by load. Each is as large as its smaller body, within limits in pixels. */
final class JointPainter {
    private static final int MAX_DRAWN = 400;

    /** A joint with a smaller radius in pixels is a dot, and one with a quarter of it is left out. */
    private static final double MIN_PIXELS = 9;

    private static final double MAX_PIXELS = 42;
    private static final double SELECTED_PIXELS = 80;
    private static final double DEGREES_PER_SIDE = 12;
    private static final double FILL = 0.22;

    /** The force at the top of the ramp, for joints that never break. */
    private double top = 1;

    void draw(Clipper clipper, VisibleScene visible, Annotations annotations) {
        List<Marker> joints = visible.markers().stream()
                .filter(marker -> marker.component() instanceof PosedJoint)
                .toList();
        if (joints.isEmpty()) {
            return;
        }
        Palette palette = visible.renderOptions().palette();
        List<PosedJoint> all =
                joints.stream().map(marker -> (PosedJoint) marker.component()).toList();
        top = BodyColors.steadyTop(
                all.stream()
                        .filter(joint -> joint.settings().breakForce() == 0)
                        .mapToDouble(joint -> joint.state().force())
                        .filter(Double::isFinite)
                        .max()
                        .orElse(0),
                top);
        List<Marker> inView = joints.stream()
                .filter(marker -> isInView(clipper, visible, marker))
                .sorted(Comparator.comparingDouble(
                        marker -> marker.pose().position().distanceTo(visible.eye())))
                .toList();
        for (Marker marker : inView.subList(0, Math.min(MAX_DRAWN, inView.size()))) {
            PosedJoint joint = (PosedJoint) marker.component();
            boolean isSelected = visible.renderOptions().selection().contains(marker.id());
            new Glyph(
                            clipper,
                            palette,
                            joint,
                            isSelected ? palette.argb(ColorRole.SELECTION) : colorOf(joint, palette),
                            isSelected)
                    .draw();
        }
        annotations.capped(Math.min(MAX_DRAWN, inView.size()), inView.size(), "joints");
        describe(all, palette, annotations);
    }

    private static boolean isInView(Clipper clipper, VisibleScene visible, Marker marker) {
        PosedJoint joint = (PosedJoint) marker.component();
        Vec3 anchor = joint.state().anchorA();
        double reach = joint.size() + anchor.distanceTo(joint.state().anchorB());
        return clipper.projection.sees(anchor, reach)
                && visible.renderOptions().cut().beyond(anchor) <= 0
                && (reach * clipper.projection.scale(anchor) >= MIN_PIXELS / 4
                        || visible.renderOptions().selection().contains(marker.id()));
    }

    private int colorOf(PosedJoint joint, Palette palette) {
        double most = joint.settings().breakForce() > 0 ? joint.settings().breakForce() : top;
        return joint.state().isBroken()
                ? palette.argb(ColorRole.ERROR)
                : loadColor(palette, joint.state().force() / most);
    }

    /** Runs from plain through amber to red, since the palette's own ramp would vanish on a body's blue. */
    private static int loadColor(Palette palette, double share) {
        double step = 2 * Math.rint(share * (Palette.RAMP_STEPS - 1)) / (Palette.RAMP_STEPS - 1);
        int amber = palette.argb(ColorRole.WARNING);
        return step < 1
                ? Paint.mix(palette.argb(ColorRole.TEXT), amber, step)
                : Paint.mix(amber, palette.argb(ColorRole.ERROR), step - 1);
    }

    private void describe(List<PosedJoint> joints, Palette palette, Annotations annotations) {
        long breakable = joints.stream()
                .filter(joint -> joint.settings().breakForce() > 0)
                .count();
        String high = breakable == joints.size()
                ? "breaking"
                : ValueText.rounded(top) + (breakable > 0 ? " N or breaking" : " N");
        annotations
                .legend()
                .add(LegendEntry.ramp(
                        "Joint load",
                        IntStream.range(0, Palette.RAMP_STEPS)
                                .mapToObj(step -> loadColor(palette, step / (Palette.RAMP_STEPS - 1.0)))
                                .toList(),
                        "0",
                        high));
        if (joints.stream().anyMatch(joint -> joint.state().isBroken())) {
            annotations.addLegend(LegendEntry.Symbol.LINE, "× Broken joint", palette.argb(ColorRole.ERROR));
        }
    }

    /** The drawing of one joint. It shows through its own bodies, and when selected through everything. */
    private static final class Glyph {
        private final Clipper clipper;
        private final Palette palette;
        private final PosedJoint joint;
        private final PhysicsJoint settings;
        private final Vec3 anchor;
        private final int color;
        private final double pixels;
        private final double radius;

        Glyph(Clipper clipper, Palette palette, PosedJoint joint, int color, boolean isSelected) {
            this.clipper = clipper;
            this.palette = palette;
            this.joint = joint;
            this.color = color;
            settings = joint.settings();
            anchor = joint.state().anchorA();
            double scale = clipper.projection.scale(anchor);
            pixels = isSelected ? SELECTED_PIXELS : Math.min(MAX_PIXELS, 0.7 * joint.size() * scale);
            radius = pixels / scale;
            clipper.stroke(color, isSelected || pixels > 2 * MIN_PIXELS ? 2 : 1.2, isSelected, 1.5 * joint.size());
        }

        void draw() {
            if (joint.state().isBroken()) {
                cross(anchor);
                cross(joint.state().anchorB());
                return;
            }
            // For most types this is the joint's error, and has no length.
            clipper.line(anchor, joint.state().anchorB(), 1);
            if (pixels >= MIN_PIXELS) {
                switch (settings.type()) {
                    case HINGE -> {
                        segment(anchor, joint.axis().times(radius));
                        sector(radius);
                    }
                    case BALL -> ball();
                    case SLIDER -> slider();
                    case DISTANCE -> stops();
                    case FIXED ->
                        IntStream.range(0, 3)
                                .forEach(axis -> segment(
                                        anchor, joint.state().frameA().rotate(Vec3.ZERO.with(axis, 0.4 * radius))));
                    case TARGET -> {}
                }
            }
            dot(anchor);
            if (PosedJoint.hasTwoAnchors(settings)) {
                dot(joint.state().anchorB());
            }
        }

        private void dot(Vec3 point) {
            clipper.forget();
            int vertex = clipper.vertex(point);
            double size = 1.5 + 2.5 * Math.min(1, pixels / MAX_PIXELS);
            clipper.dot(vertex, Paint.flat(palette.argb(ColorRole.BACKGROUND), 0.75), size + 1.2);
            clipper.dot(vertex, Paint.flat(color, 1), size);
        }

        private void cross(Vec3 point) {
            ViewProjection projection = clipper.projection;
            double half = 5 / projection.scale(point);
            segment(point, projection.right.plus(projection.up).times(half));
            segment(point, projection.right.minus(projection.up).times(half));
        }

        private void segment(Vec3 middle, Vec3 half) {
            clipper.line(middle.minus(half), middle.plus(half), 1);
        }

        /** Draws the turns that the limits allow, or a whole ring, and a spoke at the present turn. */
        private void sector(double size) {
            boolean isLimited = settings.hasMin() || settings.hasMax();
            double from = settings.hasMin() ? settings.min() : settings.hasMax() ? settings.max() - 270 : 0;
            double span = Math.min(360, settings.hasMax() ? settings.max() - from : isLimited ? 270 : 360);
            fan(span, turn -> anchor.plus(joint.spoke(from + turn).times(size)), isLimited);
            if (settings.hasMin()) {
                clipper.line(anchor, anchor.plus(joint.spoke(settings.min()).times(size)), 0.8);
            }
            if (settings.hasMax()) {
                clipper.line(anchor, anchor.plus(joint.spoke(settings.max()).times(size)), 0.8);
            }
            clipper.line(anchor, anchor.plus(joint.spoke(joint.state().value()).times(1.25 * size)), 1);
        }

        private void ball() {
            clipper.line(
                    anchor, anchor.plus(joint.state().frameA().rotate(Vec3.Y).times(1.25 * radius)), 1);
            if (settings.swing() < 180) {
                double swing = Math.toRadians(settings.swing());
                Vec3 middle = anchor.plus(joint.axis().times(radius * Math.cos(swing)));
                DoubleFunction<Vec3> rim = turn -> middle.plus(joint.spoke(turn).times(radius * Math.sin(swing)));
                fan(360, rim, true);
                IntStream.range(0, 4).forEach(quarter -> clipper.line(anchor, rim.apply(90 * quarter), 0.5));
            }
            if (settings.hasMin() || settings.hasMax()) {
                sector(0.5 * radius);
            }
        }

        private void slider() {
            double value = joint.state().value();
            clipper.line(
                    joint.anchorAt(settings.hasMin() ? settings.min() : Math.min(0, value) - 2 * radius),
                    joint.anchorAt(settings.hasMax() ? settings.max() : Math.max(0, value) + 2 * radius),
                    0.8);
            stops();
        }

        /** Draws a bar across the line of travel at each limit. */
        private void stops() {
            Vec3 bar = joint.travel()
                    .cross(clipper.projection.forward)
                    .normalized()
                    .times(0.25 * radius);
            if (settings.hasMin()) {
                segment(joint.anchorAt(settings.min()), bar);
            }
            if (settings.hasMax()) {
                segment(joint.anchorAt(settings.max()), bar);
            }
        }

        /** Draws a curve over so many degrees, and if asked the faces between it and the anchor. */
        private void fan(double degrees, DoubleFunction<Vec3> rim, boolean isFilled) {
            int sides = Math.max(1, (int) Math.ceil(degrees / DEGREES_PER_SIDE));
            clipper.forget();
            for (int corner = 0; corner <= sides; corner++) {
                clipper.vertex(rim.apply(degrees * corner / sides));
            }
            int hub = clipper.vertex(anchor);
            for (int side = 0; side < sides; side++) {
                clipper.line(side, side + 1, isFilled ? 1 : 0.5, isFilled ? 1 : 0.5);
                if (isFilled) {
                    clipper.triangle(
                            clipper.drawList.translucent, Paint.fading(color), hub, side, side + 1, FILL, FILL, FILL);
                }
            }
        }
    }
}
