package dev.carom.views.internal.viewport.paint;

import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.draw.DepthOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The edges of a mesh that are worth outlining, longest first: all but those between faces in one plane. */
final class MeshEdges {
    /** Drawn only where it is on the silhouette. */
    private static final int SMOOTH = 0;

    /** Drawn faintly: a slight bend in a mesh, or a guide line on a round shape. */
    static final int SEAM = 1;

    static final int CREASE = 2;

    private static final double CREASE_COSINE = Math.cos(Math.toRadians(50));
    private static final double MESH_CREASE_COSINE = Math.cos(Math.toRadians(28));
    private static final double FLAT_COSINE = Math.cos(Math.toRadians(0.5));

    /** Two vertices, two faces, a kind, and 1 if the faces are wound against each other. */
    static final int STRIDE = 6;

    final int[] data;
    final float[] lengths;

    private final RenderMesh mesh;

    MeshEdges(RenderMesh mesh) {
        this.mesh = mesh;
        List<int[]> found = find();
        DepthOrder order = new DepthOrder();
        order.clear();
        for (int edge = 0; edge < found.size(); edge++) {
            order.add(edge, -lengthOf(found.get(edge)));
        }
        order.sort();
        data = new int[STRIDE * found.size()];
        lengths = new float[found.size()];
        for (int rank = 0; rank < lengths.length; rank++) {
            System.arraycopy(found.get(order.item(rank)), 0, data, STRIDE * rank, STRIDE);
            lengths[rank] = lengthOf(found.get(order.item(rank)));
        }
    }

    private float lengthOf(int[] edge) {
        return (float) mesh.vertex(edge[0]).distanceTo(mesh.vertex(edge[1]));
    }

    /** Sorts the faces' sides by their two vertices, which brings those of one edge together. */
    private List<int[]> find() {
        int corners = mesh.triangles.length;
        long[] sides = new long[corners];
        for (int corner = 0; corner < corners; corner++) {
            long from = mesh.triangles[corner];
            long to = mesh.endOf(corner);
            sides[corner] = (Math.min(from, to) * mesh.vertexCount() + Math.max(from, to)) * corners + corner;
        }
        Arrays.sort(sides);
        List<int[]> found = new ArrayList<>();
        for (int at = 0; at < corners; ) {
            int corner = (int) (sides[at] % corners);
            int from = mesh.triangles[corner];
            int to = mesh.endOf(corner);
            boolean isPaired = at + 1 < corners && sides[at] / corners == sides[at + 1] / corners;
            if (isPaired) {
                int other = (int) (sides[at + 1] % corners);
                boolean isOpposed = mesh.triangles[other] == from;
                double cosine = mesh.normal(corner / 3).dot(mesh.normal(other / 3)) * (isOpposed ? -1 : 1);
                if (cosine < FLAT_COSINE) {
                    found.add(new int[] {from, to, corner / 3, other / 3, kindOf(from, to, cosine), isOpposed ? 1 : 0});
                }
            } else if (!mesh.border.get(from) || !mesh.border.get(to)) {
                found.add(new int[] {from, to, corner / 3, corner / 3, CREASE, 0});
            }
            at += isPaired ? 2 : 1;
        }
        return found;
    }

    private int kindOf(int from, int to, double cosine) {
        if (mesh.kind != RenderMesh.Kind.ROUND) {
            return cosine < MESH_CREASE_COSINE ? CREASE : SEAM;
        }
        if (cosine < CREASE_COSINE) {
            return CREASE;
        }
        Vec3 farthest = mesh.vertex(from).abs().max(mesh.vertex(to).abs());
        return Math.min(farthest.x(), Math.min(farthest.y(), farthest.z())) < 1e-4 ? SEAM : SMOOTH;
    }
}
