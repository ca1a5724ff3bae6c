package dev.carom.views.internal.viewport.look;

import dev.carom.geometry.Box;
import dev.carom.geometry.Shape;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * Extra things to draw in the world, such as a trail, a predicted path or a searched cell. A sketch is immutable, is
 * never picked, and ignores the cutting plane. Things off screen cost next to nothing.
 */
public record Sketch(List<Mark> marks) {
    public static final Sketch EMPTY = new Sketch(List.of());

    public Sketch {
        marks = List.copyOf(marks);
    }

    public static Builder builder() {
        return new Builder();
    }

    /** How a mark is drawn. The width is in pixels; a mark on top shows through everything. */
    public record Ink(Tone tone, double opacity, double width, boolean onTop) {}

    /** One thing in a sketch. */
    public sealed interface Mark {
        Ink ink();
    }

    /** Straight lines from point to point. */
    public record Polyline(Ink ink, List<Vec3> points) implements Mark {}

    /** A line with a head at its end. */
    public record Arrow(Ink ink, Vec3 from, Vec3 to) implements Mark {}

    /** A dot that keeps its size on screen. */
    public record Marker(Ink ink, Vec3 point) implements Mark {}

    /** Text beside a point. */
    public record Caption(Ink ink, Vec3 point, String text) implements Mark {}

    /** A shape's outline, with or without a see-through fill. */
    public record Ghost(Ink ink, Shape shape, Pose pose, boolean filled) implements Mark {}

    /** Collects marks. The tone, opacity, width and on-top setting hold for the marks that follow them. */
    public static final class Builder {
        private final List<Mark> marks = new ArrayList<>();
        private Ink ink = new Ink(Tone.GHOST, 1, 1.5, false);

        private Builder() {}

        public Builder tone(Tone tone) {
            ink = new Ink(tone, ink.opacity(), ink.width(), ink.onTop());
            return this;
        }

        public Builder opacity(double opacity) {
            ink = new Ink(ink.tone(), opacity, ink.width(), ink.onTop());
            return this;
        }

        public Builder width(double pixels) {
            ink = new Ink(ink.tone(), ink.opacity(), pixels, ink.onTop());
            return this;
        }

        public Builder onTop(boolean onTop) {
            ink = new Ink(ink.tone(), ink.opacity(), ink.width(), onTop);
            return this;
        }

        public Builder line(Vec3 from, Vec3 to) {
            return path(List.of(from, to));
        }

        public Builder path(List<Vec3> points) {
            return add(new Polyline(ink, List.copyOf(points)));
        }

        public Builder arrow(Vec3 from, Vec3 to) {
            return add(new Arrow(ink, from, to));
        }

        public Builder marker(Vec3 point) {
            return add(new Marker(ink, point));
        }

        public Builder caption(Vec3 point, String text) {
            return add(new Caption(ink, point, text));
        }

        public Builder ghost(Shape shape, Pose pose) {
            return add(new Ghost(ink, shape, pose, true));
        }

        public Builder outline(Shape shape, Pose pose) {
            return add(new Ghost(ink, shape, pose, false));
        }

        /** Adds the edges of a world-aligned box. An endless one adds nothing. */
        public Builder box(Aabb box) {
            return box.isFinite() ? outline(new Box(box.halfExtents().abs()), Pose.at(box.center())) : this;
        }

        public Sketch build() {
            return new Sketch(marks);
        }

        private Builder add(Mark mark) {
            marks.add(mark);
            return this;
        }
    }
}
