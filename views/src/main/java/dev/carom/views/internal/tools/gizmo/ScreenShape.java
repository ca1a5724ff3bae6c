package dev.carom.views.internal.tools.gizmo;

import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.look.ColorRole;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;

/** Lines and patches in the view's pixels. The same figure is drawn and hit, so the two cannot disagree. */
public record ScreenShape(ColorRole role, List<Stroke> strokes) {
    private static final int DISC_CORNERS = 16;

    /**
     * A line through points.
     *
     * @param fill the opacity of the inside; above 0, the line is closed
     */
    public record Stroke(List<Point2D> points, double width, double fill) {
        double distanceTo(Point2D pointer) {
            double nearest = Double.POSITIVE_INFINITY;
            boolean isInside = false;
            for (int index = 0; index < points.size() - (fill > 0 ? 0 : 1); index++) {
                Point2D from = points.get(index);
                Point2D way = points.get((index + 1) % points.size()).subtract(from);
                Point2D offset = pointer.subtract(from);
                double share = offset.dotProduct(way) / Math.max(1e-12, way.dotProduct(way));
                nearest = Math.min(nearest, offset.distance(way.multiply(Math.max(0, Math.min(1, share)))));
                // A point is inside if an odd number of sides cross the row to its right.
                isInside ^= (offset.getY() < 0) != (offset.getY() < way.getY())
                        && offset.getX() < way.getX() * offset.getY() / way.getY();
            }
            return fill > 0 && isInside ? 0 : nearest;
        }
    }

    public static ScreenShape of(ColorRole role, Stroke... strokes) {
        return new ScreenShape(role, List.of(strokes));
    }

    /** Returns a stroke through points of the world, without those behind the camera. */
    static Stroke through(Camera camera, List<Vec3> points, double width, double fill) {
        return new Stroke(
                points.stream()
                        .flatMap(point -> pixelOf(camera, point).stream())
                        .toList(),
                width,
                fill);
    }

    static Stroke disc(Point2D centre, double radius, double fill) {
        List<Point2D> rim = IntStream.range(0, DISC_CORNERS)
                .mapToDouble(corner -> 2 * Math.PI * corner / DISC_CORNERS)
                .mapToObj(angle -> centre.add(radius * Math.cos(angle), radius * Math.sin(angle)))
                .toList();
        return new Stroke(rim, 1.5, fill);
    }

    public static Stroke rectangle(Point2D corner, Point2D opposite, double fill) {
        List<Point2D> corners = List.of(
                corner,
                new Point2D(opposite.getX(), corner.getY()),
                opposite,
                new Point2D(corner.getX(), opposite.getY()));
        return new Stroke(corners, 1, fill);
    }

    static Optional<Point2D> pixelOf(Camera camera, Vec3 point) {
        return camera.project(point).map(pixel -> new Point2D(pixel.x(), pixel.y()));
    }

    /** Returns the pixels from a point to the nearest stroke, or 0 inside a patch. */
    double distanceTo(double x, double y) {
        Point2D pointer = new Point2D(x, y);
        return strokes.stream()
                .mapToDouble(stroke -> stroke.distanceTo(pointer))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    public ScreenShape withRole(ColorRole other) {
        return new ScreenShape(other, strokes);
    }
}
