package dev.carom.scene.internal.levels.godot;

import dev.carom.geometry.Geometry;
import dev.carom.geometry.Hit;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Triangle;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.common.MeshBuilder;
import dev.carom.scene.internal.levels.common.Polygons;
import dev.carom.scene.internal.levels.common.SourceShape;
import dev.carom.scene.internal.levels.common.UnusableException;
import dev.carom.scene.internal.levels.godot.Polyhedron.Face;
import dev.carom.scene.internal.levels.godot.Polyhedron.HalfSpace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Cuts a convex shape out of a triangle mesh, and lines the hole. A point counts as solid if the mesh is above it an odd
 * number of times, so a closed mesh is solid inside and an open one is ground.
 */
public final class MeshSubtraction {
    /** Metres. What is nearer than this to a plane lies in it. */
    private static final double FLUSH = 1e-5;

    /** A little off the vertical, so that it does not run along a wall or through a row of vertices. */
    private static final Vec3 UP = new Vec3(0.0013, 1, 0.0007).normalized();

    private final TriangleMesh mesh;
    private final Vec3 up;
    private final Polyhedron hole;
    private final MeshBuilder result = new MeshBuilder("The mesh");

    /** What the cut took out of the mesh's triangles. */
    private final List<List<Vec3>> removed = new ArrayList<>();

    private MeshSubtraction(TriangleMesh mesh, Vec3 up, Polyhedron hole) {
        this.mesh = mesh;
        this.up = up;
        this.hole = hole;
    }

    /**
     * Returns what is left of a mesh or a convex shape, in its own axes, or nothing if the cutter misses its surface.
     *
     * @throws IllegalArgumentException if a hull is flat or has too many points, or if nothing would be left
     */
    public static Optional<TriangleMesh> of(Shape shape, Pose pose, Shape cutter, Pose cutterPose) {
        TriangleMesh mesh =
                shape instanceof TriangleMesh given ? given : surfaceOf(ConvexSubtraction.solid(shape, Pose.IDENTITY));
        return new MeshSubtraction(
                        mesh,
                        pose.rotation().inverse().rotate(UP),
                        ConvexSubtraction.solid(cutter, pose.inverse().times(cutterPose)))
                .cut();
    }

    private static TriangleMesh surfaceOf(Polyhedron solid) {
        MeshBuilder surface = new MeshBuilder("The shape");
        solid.faces().forEach(face -> fan(surface, face.corners()));
        return meshOf(surface);
    }

    private Optional<TriangleMesh> cut() {
        for (Triangle triangle : mesh.triangles()) {
            cut(List.of(
                    mesh.vertices().get(triangle.a()),
                    mesh.vertices().get(triangle.b()),
                    mesh.vertices().get(triangle.c())));
        }
        if (removed.isEmpty()) {
            return Optional.empty();
        }
        hole.faces().forEach(this::line);
        try {
            return Optional.of(meshOf(result));
        } catch (UnusableException empty) {
            throw new IllegalArgumentException("Nothing of a mesh would be left. Delete it instead", empty);
        }
    }

    /** Keeps a slice of a triangle beyond each of the cutter's faces. One that the cutter misses stays whole. */
    private void cut(List<Vec3> triangle) {
        List<List<Vec3>> slices = new ArrayList<>();
        List<Vec3> rest = triangle;
        for (Face face : hole.faces()) {
            if (!reaches(rest, face.inside())) {
                continue;
            }
            if (!reaches(rest, face.inside().flipped())) {
                fan(result, triangle);
                return;
            }
            slices.add(clipped(rest, face.inside().flipped()));
            rest = clipped(rest, face.inside());
        }
        slices.forEach(slice -> fan(result, slice));
        removed.add(rest);
    }

    /** Splits a face of the cutter wherever the mesh meets it, and keeps the parts that have solid behind them. */
    private void line(Face face) {
        List<List<Vec3>> parts = List.of(face.corners());
        for (List<Vec3> polygon : removed) {
            List<Vec3> onFace = polygon.stream()
                    .filter(corner -> Math.abs(face.inside().distance(corner)) < FLUSH)
                    .toList();
            if (onFace.size() >= 2) {
                Vec3 normal = Polygons.normal(polygon);
                HalfSpace plane = new HalfSpace(normal, normal.dot(polygon.get(0)));
                Aabb near = boundsOf(onFace).grown(FLUSH);
                parts = parts.stream()
                        .flatMap(part -> reaches(part, plane)
                                        && reaches(part, plane.flipped())
                                        && boundsOf(part).overlaps(near)
                                ? Stream.of(clipped(part, plane), clipped(part, plane.flipped()))
                                : Stream.of(part))
                        .toList();
            }
        }
        for (List<Vec3> part : parts) {
            Vec3 middle = part.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / part.size());
            if (isSolid(middle.plus(face.inside().normal().times(FLUSH / 10)))) {
                List<Vec3> inward = new ArrayList<>(part);
                Collections.reverse(inward);
                fan(result, inward);
            }
        }
    }

    private boolean isSolid(Vec3 point) {
        boolean isSolid = false;
        Vec3 from = point;
        for (Optional<Hit> hit = above(from); hit.isPresent(); hit = above(from)) {
            isSolid = !isSolid;
            from = from.plus(up.times(hit.get().distance() + FLUSH));
        }
        return isSolid;
    }

    private Optional<Hit> above(Vec3 from) {
        return Geometry.raycast(mesh, Pose.IDENTITY, from, up, Double.POSITIVE_INFINITY);
    }

    /** Tells whether some of a polygon lies outside a half-space. */
    private static boolean reaches(List<Vec3> polygon, HalfSpace side) {
        return polygon.stream().anyMatch(corner -> side.distance(corner) > FLUSH);
    }

    private static List<Vec3> clipped(List<Vec3> polygon, HalfSpace keep) {
        return Polyhedron.clipped(polygon, keep, new ArrayList<>());
    }

    private static Aabb boundsOf(List<Vec3> points) {
        return points.stream()
                .map(point -> new Aabb(point, point))
                .reduce(Aabb::union)
                .orElseThrow();
    }

    private static void fan(MeshBuilder builder, List<Vec3> polygon) {
        for (int corner = 2; corner < polygon.size(); corner++) {
            builder.triangle(polygon.get(0), polygon.get(corner - 1), polygon.get(corner));
        }
    }

    private static TriangleMesh meshOf(MeshBuilder builder) {
        SourceShape.Mesh built = builder.build();
        return TriangleMesh.of(built.vertices(), built.triangles());
    }
}
