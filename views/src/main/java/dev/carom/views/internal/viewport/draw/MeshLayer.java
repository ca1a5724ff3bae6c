package dev.carom.views.internal.viewport.draw;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javafx.scene.DepthTest;
import javafx.scene.Group;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;

/**
 * Shows {@link MeshData} in meshes of fixed sizes. JavaFX pays for every triangle of a mesh that changed, and twice
 * when their number changes, so unused meshes are hidden and unchanged ones are left alone.
 */
final class MeshLayer {
    private static final int FIRST_TRIANGLES = 64;
    private static final int MAX_DOUBLINGS = 4;

    final Group node = new Group();
    private final MeshData data;
    private final PhongMaterial material;
    private final List<Chunk> chunks = new ArrayList<>();

    MeshLayer(MeshData data, PhongMaterial material, DepthTest depthTest) {
        this.data = data;
        this.material = material;
        node.setDepthTest(depthTest);
    }

    void update() {
        int done = 0;
        for (int index = 0; done < data.corners || index < chunks.size(); index++) {
            if (index == chunks.size()) {
                chunks.add(new Chunk(3 * (FIRST_TRIANGLES << Math.min(index, MAX_DOUBLINGS))));
            }
            done += chunks.get(index).take(done);
        }
    }

    private final class Chunk {
        private final TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
        private final MeshView view = new MeshView(mesh);
        private final float[] points;
        private final float[] texCoords;
        private int used;

        Chunk(int corners) {
            points = new float[3 * corners];
            texCoords = new float[2 * corners];
            int[] faces = new int[3 * corners];
            for (int corner = 0; corner < corners; corner++) {
                faces[3 * corner] = corner;
                faces[3 * corner + 2] = corner;
            }
            // Nothing is lit, and a normal within the faces' plane spares JavaFX most of its work on tangents.
            mesh.getNormals().setAll(1, 0, 0);
            mesh.getPoints().setAll(points);
            mesh.getTexCoords().setAll(texCoords);
            mesh.getFaces().setAll(faces);
            view.setCullFace(CullFace.NONE);
            view.setMaterial(material);
            node.getChildren().add(view);
        }

        /** Takes as many corners as fit, from the given one on, and returns how many. */
        int take(int first) {
            int count = Math.min(points.length / 3, data.corners - first);
            view.setVisible(count > 0);
            if (count > 0 && !holds(first, count)) {
                System.arraycopy(data.points, 3 * first, points, 0, 3 * count);
                Arrays.fill(points, 3 * count, points.length, 0);
                System.arraycopy(data.texCoords, 2 * first, texCoords, 0, 2 * count);
                mesh.getPoints().set(0, points, 0, points.length);
                mesh.getTexCoords().set(0, texCoords, 0, texCoords.length);
                used = count;
            }
            return count;
        }

        private boolean holds(int first, int count) {
            return used == count
                    && Arrays.equals(points, 0, 3 * count, data.points, 3 * first, 3 * (first + count))
                    && Arrays.equals(texCoords, 0, 2 * count, data.texCoords, 2 * first, 2 * (first + count));
        }
    }
}
