package dev.carom.views.internal.viewport.look;

import dev.carom.geometry.Triangle;
import dev.carom.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;

/** The points and triangles of an FXyz3D primitive. The view projects them itself, so no JavaFX node is kept. */
public record PrimitiveMesh(List<Vec3> points, List<Triangle> triangles) {
    public static PrimitiveMesh of(MeshView primitive) {
        TriangleMesh mesh = (TriangleMesh) primitive.getMesh();
        float[] xyz = mesh.getPoints().toArray(null);
        int[] faces = mesh.getFaces().toArray(null);
        int corner = mesh.getFaceElementSize() / 3;
        return new PrimitiveMesh(
                IntStream.iterate(0, at -> at < xyz.length, at -> at + 3)
                        .mapToObj(at -> new Vec3(xyz[at], xyz[at + 1], xyz[at + 2]))
                        .toList(),
                IntStream.iterate(0, at -> at < faces.length, at -> at + 3 * corner)
                        .mapToObj(at -> new Triangle(faces[at], faces[at + corner], faces[at + 2 * corner]))
                        .toList());
    }
}
