package dev.carom.views.internal.viewport.paint;

import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.draw.DrawList;
import dev.carom.views.internal.viewport.draw.Paint;
import dev.carom.views.internal.viewport.draw.PrimitiveList;
import dev.carom.views.internal.viewport.look.CutPlane;
import java.util.Arrays;

/**
 * Clips triangles (Sutherland–Hodgman) and lines (Liang–Barsky) in view space, and adds them to a draw list. Corners
 * are indices into a vertex pool.
 */
final class Clipper {
    /** Depth bias in pixels, so that lines and translucent faces show on the faces they lie in. */
    private static final double LINE_LIFT = 4;

    private static final double GRID_LIFT = 2.5;

    private static final double TRANSLUCENT_LIFT = 1;

    /** x, y and z in view space, the pixel's x and y, and the nearness. */
    private static final int STRIDE = 6;

    private static final int CUT_PLANE = 5;

    final ViewProjection projection;
    final DrawList drawList;

    private final double[][] planes;
    private final CutPlane cut;
    private int planeCount = CUT_PLANE;
    private double[] pool = new double[STRIDE * 64];

    /** For each vertex, a bit for each plane that it lies outside. */
    private int[] outside = new int[64];

    private int size;

    private final int[] polygon = new int[12];
    private final int[] clipped = new int[12];
    private final double[] levels = new double[12];
    private final double[] clippedLevels = new double[12];

    private PrimitiveList lines;
    private long linePaint;
    private double lineWidth = 1;
    private double lineLift;

    Clipper(Camera camera, CutPlane cut, DrawList drawList) {
        this.drawList = drawList;
        this.cut = cut;
        projection = new ViewProjection(camera);
        lines = drawList.lines;
        planes = Arrays.copyOf(projection.walls(), CUT_PLANE + 1);
        Vec3 normal = projection.turn(cut.normal());
        planes[CUT_PLANE] = new double[] {-normal.x(), -normal.y(), -normal.z(), -cut.beyond(camera.eye())};
    }

    /** Says whether the cutting plane clips the vertices that follow. */
    void obeyCut(boolean obey) {
        planeCount = obey && cut.isOn() ? CUT_PLANE + 1 : CUT_PLANE;
    }

    boolean isCutting() {
        return planeCount > CUT_PLANE;
    }

    /** Empties the pool, so that the next vertex is number 0. */
    void forget() {
        size = 0;
    }

    int vertex(Vec3 point) {
        return worldVertex(point.x(), point.y(), point.z());
    }

    int worldVertex(double x, double y, double z) {
        return viewVertex(
                projection.along(projection.right, x, y, z),
                projection.along(projection.up, x, y, z),
                projection.along(projection.forward, x, y, z));
    }

    int viewVertex(double x, double y, double z) {
        if (size == outside.length) {
            outside = Arrays.copyOf(outside, 2 * size);
            pool = Arrays.copyOf(pool, 2 * size * STRIDE);
        }
        double scale = projection.scale(z);
        int at = size * STRIDE;
        pool[at] = x;
        pool[at + 1] = y;
        pool[at + 2] = z;
        pool[at + 3] = projection.width / 2 + x * scale;
        pool[at + 4] = projection.height / 2 - y * scale;
        pool[at + 5] = projection.nearness(z);
        boolean isOnScreen = z >= projection.near
                && Math.abs(x * scale) < projection.width / 2
                && Math.abs(y * scale) < projection.height / 2;
        int code = 0;
        for (int plane = isOnScreen ? CUT_PLANE : 0; plane < planeCount; plane++) {
            code |= inside(plane, size) >= 0 ? 0 : 1 << plane;
        }
        outside[size] = code;
        return size++;
    }

    /** Returns the vertex this share of the way from one to another. */
    int between(int a, int b, double share) {
        int from = a * STRIDE;
        int to = b * STRIDE;
        return viewVertex(
                pool[from] + (pool[to] - pool[from]) * share,
                pool[from + 1] + (pool[to + 1] - pool[from + 1]) * share,
                pool[from + 2] + (pool[to + 2] - pool[from + 2]) * share);
    }

    /** Returns how far a vertex lies on the side that the cutting plane keeps. */
    double keptBy(int vertex) {
        return inside(CUT_PLANE, vertex);
    }

    /** Returns about how many pixels lie between two vertices. */
    double pixelsBetween(int a, int b) {
        return Math.abs(pool[a * STRIDE + 3] - pool[b * STRIDE + 3])
                + Math.abs(pool[a * STRIDE + 4] - pool[b * STRIDE + 4]);
    }

    /** Sets how lines are drawn. They also show through whatever is less than {@code lift} metres before them. */
    void stroke(int color, double width, boolean onTop, double lift) {
        lines = onTop ? drawList.topLines : drawList.lines;
        linePaint = Paint.fading(color);
        lineWidth = width;
        lineLift = lift;
    }

    /** Sets thin lines that give way to all others. */
    void gridStroke(int color, double lift) {
        stroke(color, 1, false, lift);
        lines = drawList.gridLines;
    }

    void line(Vec3 from, Vec3 to, double opacity) {
        forget();
        line(vertex(from), vertex(to), opacity, opacity);
    }

    void line(int a, int b, double opacityA, double opacityB) {
        int crossed = outside[a] | outside[b];
        if (crossed == 0) {
            addLine(a, b, opacityA, opacityB);
        } else if ((outside[a] & outside[b]) == 0) {
            double start = 0;
            double end = 1;
            for (int plane = 0; plane < planeCount; plane++) {
                double share = inside(plane, a) / (inside(plane, a) - inside(plane, b));
                start = (outside[a] >> plane & 1) != 0 ? Math.max(start, share) : start;
                end = (outside[b] >> plane & 1) != 0 ? Math.min(end, share) : end;
            }
            if (start < end) {
                double change = opacityB - opacityA;
                addLine(between(a, b, start), between(a, b, end), opacityA + change * start, opacityA + change * end);
            }
        }
    }

    /** Adds a dot with a radius in pixels. It takes its lift and its place on top from the current stroke. */
    void dot(int vertex, long paint, double radius) {
        if (outside[vertex] == 0) {
            PrimitiveList discs = lines == drawList.topLines ? drawList.topDiscs : drawList.discs;
            int at = vertex * STRIDE;
            discs.disc(paint, pool[at + 3], pool[at + 4], lifted(at, LINE_LIFT, lineLift), radius, 0, 0, radius);
        }
    }

    /** Adds a triangle to the image's faces or to its translucent faces, with a level in the paint at each corner. */
    void triangle(PrimitiveList marks, long paint, int a, int b, int c, double levelA, double levelB, double levelC) {
        if ((outside[a] & outside[b] & outside[c]) != 0) {
            return;
        }
        double lift = marks == drawList.faces ? 0 : TRANSLUCENT_LIFT;
        int crossed = outside[a] | outside[b] | outside[c];
        if (crossed == 0) {
            int start = marks.add(paint);
            corner(marks, start, 0, a, levelA, lift, 0);
            corner(marks, start, 1, b, levelB, lift, 0);
            corner(marks, start, 2, c, levelC, lift, 0);
            return;
        }
        polygon[0] = a;
        polygon[1] = b;
        polygon[2] = c;
        levels[0] = levelA;
        levels[1] = levelB;
        levels[2] = levelC;
        int corners = 3;
        for (int plane = 0; crossed >> plane != 0; plane++) {
            corners = (crossed >> plane & 1) == 0 ? corners : clip(plane, corners);
        }
        for (int last = 2; last < corners; last++) {
            int start = marks.add(paint);
            corner(marks, start, 0, polygon[0], levels[0], lift, 0);
            corner(marks, start, 1, polygon[last - 1], levels[last - 1], lift, 0);
            corner(marks, start, 2, polygon[last], levels[last], lift, 0);
        }
    }

    /** Adds a flat, convex, opaque face of four corners. */
    void quad(long paint, int a, int b, int c, int d, double level) {
        if ((outside[a] | outside[b] | outside[c] | outside[d]) != 0) {
            triangle(drawList.faces, paint, a, b, c, level, level, level);
            triangle(drawList.faces, paint, a, c, d, level, level, level);
            return;
        }
        int start = drawList.quads.add(paint);
        corner(drawList.quads, start, 0, a, level, 0, 0);
        corner(drawList.quads, start, 1, b, level, 0, 0);
        corner(drawList.quads, start, 2, c, level, 0, 0);
        corner(drawList.quads, start, 3, d, level, 0, 0);
    }

    /** Clips the polygon against one plane, and returns its new corner count. */
    private int clip(int plane, int corners) {
        int kept = 0;
        for (int i = 0; i < corners && kept < clipped.length - 1; i++) {
            int next = (i + 1) % corners;
            double here = inside(plane, polygon[i]);
            double there = inside(plane, polygon[next]);
            if (here >= 0) {
                clipped[kept] = polygon[i];
                clippedLevels[kept++] = levels[i];
            }
            if (here >= 0 ? there < 0 : (here < 0 && there >= 0)) {
                double share = here / (here - there);
                clipped[kept] = between(polygon[i], polygon[next], share);
                clippedLevels[kept++] = levels[i] + (levels[next] - levels[i]) * share;
            }
        }
        System.arraycopy(clipped, 0, polygon, 0, kept);
        System.arraycopy(clippedLevels, 0, levels, 0, kept);
        return kept;
    }

    private void addLine(int a, int b, double opacityA, double opacityB) {
        int start = lines.add(linePaint);
        double lift = lines == drawList.gridLines ? GRID_LIFT : LINE_LIFT;
        corner(lines, start, 0, a, opacityA, lift, lineLift);
        corner(lines, start, 1, b, opacityB, lift, lineLift);
        lines.width(start, lineWidth);
    }

    private void corner(
            PrimitiveList marks, int start, int corner, int vertex, double level, double pixels, double metres) {
        int at = vertex * STRIDE;
        marks.corner(start, corner, pool[at + 3], pool[at + 4], lifted(at, pixels, metres), level);
    }

    private double lifted(int at, double pixels, double metres) {
        return pixels == 0
                ? pool[at + 5]
                : projection.nearness(pool[at + 2] - pixels * projection.metresPerPixel(pool[at + 2]) - metres);
    }

    private double inside(int plane, int vertex) {
        double[] terms = planes[plane];
        int at = vertex * STRIDE;
        return terms[0] * pool[at] + terms[1] * pool[at + 1] + terms[2] * pool[at + 2] + terms[3];
    }
}
