package dev.carom.views.internal.viewport.look;

import dev.carom.geometry.Box;
import dev.carom.geometry.Shape;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * Extra things to draw in the world, such as a trail, a predicted path or a searched cell. A debug draw is immutable,
 * is never picked, and ignores the cutting plane. Things off screen cost next to nothing.
 */
public record DebugDraw(List<Item> marks) {
    public static final DebugDraw EMPTY = new DebugDraw(List.of());

    public DebugDraw {
        marks = List.copyOf(marks);
    }

    public static Builder builder() {
        return new Builder();
    }

    /** How a mark is drawn. The width is in pixels; a mark on top shows through everything. An {@code 0xRRGGBB} takes the place of the role's colour, but for captions. */
    public record Style(ColorRole role, double opacity, double width, boolean onTop, OptionalInt rgb) {}

    /** One thing in a debug draw. */
    public sealed interface Item {
        Style stroke();
    }

    /** Straight lines from point to point. */
    public record Polyline(Style stroke, List<Vec3> points) implements Item {}

    /** A line with a head at its end. */
    public record Arrow(Style stroke, Vec3 from, Vec3 to) implements Item {}

    /** A dot that keeps its size on screen. */
    public record Marker(Style stroke, Vec3 point) implements Item {}

    /** Text beside a point. */
    public record Caption(Style stroke, Vec3 point, String text) implements Item {}

    /** A shape's outline, with or without a translucent fill. */
    public record Ghost(Style stroke, Shape shape, Pose pose, boolean filled) implements Item {}

    /** Collects marks. The colour role, opacity, width and on-top setting hold for the marks that follow them. */
    public static final class Builder {
        private final List<Item> marks = new ArrayList<>();
        private Style stroke = new Style(ColorRole.GHOST, 1, 1.5, false, OptionalInt.empty());

        private Builder() {}

        public Builder role(ColorRole role) {
            stroke = new Style(role, stroke.opacity(), stroke.width(), stroke.onTop(), OptionalInt.empty());
            return this;
        }

        public Builder color(int rgb) {
            stroke = new Style(stroke.role(), stroke.opacity(), stroke.width(), stroke.onTop(), OptionalInt.of(rgb));
            return this;
        }

        public Builder opacity(double opacity) {
            stroke = new Style(stroke.role(), opacity, stroke.width(), stroke.onTop(), stroke.rgb());
            return this;
        }

        public Builder width(double pixels) {
            stroke = new Style(stroke.role(), stroke.opacity(), pixels, stroke.onTop(), stroke.rgb());
            return this;
        }

        public Builder onTop(boolean onTop) {
            stroke = new Style(stroke.role(), stroke.opacity(), stroke.width(), onTop, stroke.rgb());
            return this;
        }

        public Builder line(Vec3 from, Vec3 to) {
            return path(List.of(from, to));
        }

        public Builder path(List<Vec3> points) {
            return add(new Polyline(stroke, List.copyOf(points)));
        }

        public Builder arrow(Vec3 from, Vec3 to) {
            return add(new Arrow(stroke, from, to));
        }

        public Builder marker(Vec3 point) {
            return add(new Marker(stroke, point));
        }

        public Builder caption(Vec3 point, String text) {
            return add(new Caption(stroke, point, text));
        }

        public Builder ghost(Shape shape, Pose pose) {
            return add(new Ghost(stroke, shape, pose, true));
        }

        public Builder outline(Shape shape, Pose pose) {
            return add(new Ghost(stroke, shape, pose, false));
        }

        /** Adds the edges of a world-aligned box. An endless one adds nothing. */
        public Builder box(Aabb box) {
            return box.isFinite() ? outline(new Box(box.halfExtents().abs()), Pose.at(box.center())) : this;
        }

        public DebugDraw build() {
            return new DebugDraw(marks);
        }

        private Builder add(Item mark) {
            marks.add(mark);
            return this;
        }
    }
}
