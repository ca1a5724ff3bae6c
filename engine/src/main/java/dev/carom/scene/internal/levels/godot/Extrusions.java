package dev.carom.scene.internal.levels.godot;

import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.Limit;
import dev.carom.scene.internal.levels.common.MeshBuilder;
import dev.carom.scene.internal.levels.common.Polygons;
import dev.carom.scene.internal.levels.common.SourceShape;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Solids that are swept from an outline in the XY plane: {@code CollisionPolygon} and {@code CSGPolygon}. */
final class Extrusions {
    private static final int DEPTH = 0;
    private static final int SPIN = 1;
    private static final int PATH = 2;
    private static final int SAMPLES_PER_SEGMENT = 32;
    private static final int CURVE_STRIDE = 3;
    private static final List<Vec3> SQUARE = List.of(Vec3.ZERO, Vec3.Y, new Vec3(1, 1, 0), Vec3.X);

    private Extrusions() {}

    /** Returns the convex solids that fill a collision polygon, which reaches half its depth each way. */
    static List<SourceShape> collisionPolygon(Properties node, String path) {
        List<Vec3> outline = checked(node.outline("polygon"));
        double half = node.number("depth", 1) / 2;
        if (Polygons.isConvex(outline)) {
            return List.of(prism(outline, -half, half));
        }
        return Polygons.triangulate(outline, path).stream()
                .map(face -> prism(
                        List.of(outline.get(face.a()), outline.get(face.b()), outline.get(face.c())), -half, half))
                .toList();
    }

    static boolean followsPath(Properties node) {
        return node.integer("mode", DEPTH) == PATH;
    }

    /** Returns a CSG polygon that is extruded toward -Z or spun about Y. */
    static SourceShape csgPolygon(Properties node, String path) {
        List<Vec3> outline = outline(node);
        if (node.integer("mode", DEPTH) == SPIN) {
            double degrees = Math.min(node.number("spin_degrees", 360), 360);
            int sides = GodotMeshes.sides(node.integer("spin_sides", 8));
            List<Affine> frames = IntStream.rangeClosed(0, sides)
                    .mapToObj(side ->
                            Affine.of(new Pose(Vec3.ZERO, Quat.about(Vec3.Y, Math.toRadians(degrees) * side / sides))))
                    .toList();
            return sweep(outline, frames, degrees < 360, path);
        }
        double depth = node.number("depth", 1);
        return Polygons.isConvex(outline)
                ? prism(outline, -depth, 0)
                : sweep(outline, List.of(Affine.IDENTITY, Affine.at(new Vec3(0, 0, -depth))), true, path);
    }

    /** Returns a CSG polygon that follows a curve, upright. The base takes the curve's axes to the polygon's. */
    static SourceShape alongCurve(Properties node, Properties curve, Affine base, String path) {
        List<Vec3> line = flatten(curve);
        double length = IntStream.range(1, line.size())
                .mapToDouble(index -> line.get(index).distanceTo(line.get(index - 1)))
                .sum();
        double interval = Math.max(node.number("path_interval", 1), 0.001);
        double wanted = node.integer("path_interval_type", 0) == 0
                ? length / interval
                : line.size() / interval / SAMPLES_PER_SEGMENT;
        List<Vec3> outline = outline(node);
        Limit.TRIANGLES.check((long) (2 * wanted * outline.size()), path);
        List<Vec3> stops = evenly(line, length, Math.max(1, (int) Math.ceil(wanted)));
        boolean joined = node.flag("path_joined", false);
        int last = stops.size() - 1;
        List<Affine> frames = new ArrayList<>();
        for (int index = 0; index <= last; index++) {
            Vec3 back = stops.get(Math.max(index - 1, 0))
                    .minus(stops.get(Math.min(index + 1, last)))
                    .normalized();
            back = node.integer("path_rotation", 2) == 0 || back.length() == 0 ? Vec3.Z : back;
            Vec3 right = Vec3.Y.cross(back).length() < 1e-9
                    ? Vec3.X
                    : Vec3.Y.cross(back).normalized();
            frames.add(base.times(new Affine(right, back.cross(right), back, stops.get(index))));
        }
        if (joined) {
            frames.set(last, frames.get(0));
        }
        return sweep(outline, frames, !joined, path);
    }

    /** A curve holds three vectors for each of its points: the handle in, the handle out and the position. */
    private static List<Vec3> flatten(Properties curve) {
        List<Vec3> data = curve.entries("_data").points("points");
        int count = data.size() / CURVE_STRIDE;
        if (count < 2) {
            throw new UnusableException("Its path has fewer than two points.");
        }
        List<Vec3> line = new ArrayList<>(List.of(data.get(2)));
        for (int segment = 0; segment < (curve.flag("closed", false) ? count : count - 1); segment++) {
            int next = (segment + 1) % count;
            Vec3 start = data.get(CURVE_STRIDE * segment + 2);
            Vec3 end = data.get(CURVE_STRIDE * next + 2);
            Vec3 out = start.plus(data.get(CURVE_STRIDE * segment + 1));
            Vec3 in = end.plus(data.get(CURVE_STRIDE * next));
            for (int sample = 1; sample <= SAMPLES_PER_SEGMENT; sample++) {
                double at = (double) sample / SAMPLES_PER_SEGMENT;
                Vec3 middle = out.lerp(in, at);
                line.add(start.lerp(out, at).lerp(middle, at).lerp(middle.lerp(in.lerp(end, at), at), at));
            }
        }
        return line;
    }

    private static List<Vec3> evenly(List<Vec3> line, double length, int steps) {
        List<Vec3> stops = new ArrayList<>(List.of(line.get(0)));
        double passed = 0;
        for (int index = 1; index < line.size(); index++) {
            double piece = line.get(index).distanceTo(line.get(index - 1));
            while (stops.size() < steps && piece > 0 && length * stops.size() / steps <= passed + piece) {
                stops.add(line.get(index - 1).lerp(line.get(index), (length * stops.size() / steps - passed) / piece));
            }
            passed += piece;
        }
        stops.add(line.get(line.size() - 1));
        return stops;
    }

    /** Returns the outline counter-clockwise as seen from +Z. */
    private static List<Vec3> outline(Properties node) {
        List<Vec3> outline = new ArrayList<>(checked(node.has("polygon") ? node.outline("polygon") : SQUARE));
        if (Polygons.normal(outline).z() < 0) {
            Collections.reverse(outline);
        }
        return outline;
    }

    private static List<Vec3> checked(List<Vec3> outline) {
        if (outline.size() < 3) {
            throw new UnusableException("Its polygon has fewer than three corners.");
        }
        return outline;
    }

    private static SourceShape prism(List<Vec3> outline, double from, double to) {
        return new SourceShape.Hull(outline.stream()
                .flatMap(corner -> Stream.of(corner.with(2, from), corner.with(2, to)))
                .toList());
    }

    private static SourceShape sweep(List<Vec3> outline, List<Affine> frames, boolean capped, String path) {
        Limit.POLYGON_CORNERS.check(outline.size(), path);
        List<List<Vec3>> rings = frames.stream()
                .map(frame -> outline.stream().map(frame::point).toList())
                .toList();
        MeshBuilder mesh = new MeshBuilder(path);
        mesh.tube(rings);
        if (capped) {
            List<Vec3> end = new ArrayList<>(rings.get(rings.size() - 1));
            Collections.reverse(end);
            mesh.polygon(rings.get(0));
            mesh.polygon(end);
        }
        return mesh.build();
    }
}
