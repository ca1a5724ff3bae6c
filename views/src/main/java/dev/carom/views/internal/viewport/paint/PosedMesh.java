package dev.carom.views.internal.viewport.paint;

import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.draw.Lighting;

/** The mesh that is being drawn, and how it stands in view space. One instance serves all shapes, so that none allocates. */
final class PosedMesh {
    RenderMesh mesh;

    /** The half sizes by which a mesh of size 1 is stretched, and how far each half of a capsule is moved from the middle. */
    Vec3 scale = Vec3.ZERO;

    double stretch;

    /** −1 for a reverse sphere, whose inside is drawn. */
    int outward = 1;

    /** Goes up whenever the rotation changes. */
    int turns;

    private final Clipper clipper;
    private final ViewProjection projection;
    private Quat rotation = new Quat(Double.NaN, 0, 0, 0);

    /** The view's right, up and forward, and the world's up, in the shape's axes. */
    private Vec3 right = Vec3.X;

    private Vec3 up = Vec3.Y;
    private Vec3 ahead = Vec3.Z;
    private Vec3 sky = Vec3.Y;

    /** The shape's origin in view space, and the eye in the shape's axes. */
    private double x;

    private double y;
    private double z;
    private double eyeX;
    private double eyeY;
    private double eyeZ;

    PosedMesh(Clipper clipper, RenderMesh mesh) {
        this.clipper = clipper;
        this.mesh = mesh;
        projection = clipper.projection;
    }

    void moveTo(Pose pose) {
        // Consecutive shapes often share a rotation.
        Quat turn = pose.rotation();
        if (turn.x() != rotation.x()
                || turn.y() != rotation.y()
                || turn.z() != rotation.z()
                || turn.w() != rotation.w()) {
            rotation = turn;
            turns++;
            Quat back = pose.rotation().inverse();
            right = back.rotate(projection.right);
            up = back.rotate(projection.up);
            ahead = back.rotate(projection.forward);
            sky = back.rotate(Vec3.Y);
        }
        Vec3 at = pose.position();
        x = projection.along(projection.right, at.x(), at.y(), at.z());
        y = projection.along(projection.up, at.x(), at.y(), at.z());
        z = projection.along(projection.forward, at.x(), at.y(), at.z());
        eyeX = -x * right.x() - y * up.x() - z * ahead.x();
        eyeY = -x * right.y() - y * up.y() - z * ahead.y();
        eyeZ = -x * right.z() - y * up.z() - z * ahead.z();
    }

    /** Returns the pixels that a metre covers at the shape's origin. */
    double pixelsPerMetre() {
        return projection.scale(z);
    }

    /** Returns the pixels that a metre covers on the near side of a local ball, or 0 if that is out of view. */
    double pixelsPerMetre(Vec3 centre, double radius) {
        double depth = z + centre.dot(ahead);
        return projection.sees(x + centre.dot(right), y + centre.dot(up), depth, radius)
                ? projection.scale(depth - radius)
                : 0;
    }

    /** Puts all vertices into the clipper's pool, under their own numbers. */
    void placeAll() {
        clipper.forget();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            place(vertex);
        }
    }

    /** Adds a vertex to the clipper's pool, and returns its number there. */
    int place(int vertex) {
        double a = mesh.vertices[3 * vertex] * scale.x();
        double b = heightOf(3 * vertex);
        double c = mesh.vertices[3 * vertex + 2] * scale.z();
        return clipper.viewVertex(x + dot(right, a, b, c), y + dot(up, a, b, c), z + dot(ahead, a, b, c));
    }

    /** Returns a number that is positive if the eye is before a face. */
    double eyeSide(int face) {
        return projection.orthographic ? -along(ahead, face) - 1e-9 * outward : sideOf(face, 0);
    }

    /**
     * Tells whether a face of a triangle mesh stands between the eye and the point at a depth on the line of sight. Ground that
     * lies lower than that point does not count, and neither does a hill beyond it.
     */
    boolean hidesTarget(int face, double eyeSide, double depth) {
        int at = 3 * mesh.triangles[3 * face];
        double a = mesh.vertices[at] - eyeX - depth * ahead.x();
        double b = mesh.vertices[at + 1] - eyeY - depth * ahead.y();
        double c = mesh.vertices[at + 2] - eyeZ - depth * ahead.z();
        boolean isGround = Math.signum(eyeSide) * skyward(face) > 0.5 && dot(sky, a, b, c) < 0;
        return sideOf(face, depth) * eyeSide < 0
                && !isGround
                && (isNearer(face, 0, depth) || isNearer(face, 1, depth) || isNearer(face, 2, depth));
    }

    private boolean isNearer(int face, int corner, double depth) {
        int at = 3 * mesh.triangles[3 * face + corner];
        return z + dot(ahead, mesh.vertices[at], mesh.vertices[at + 1], mesh.vertices[at + 2]) < depth;
    }

    /** Returns how far the point at a depth on the line of sight lies before a face. */
    private double sideOf(int face, double depth) {
        int at = 3 * mesh.triangles[3 * face];
        double[] normals = mesh.normals;
        return normals[3 * face] * (eyeX + depth * ahead.x() - mesh.vertices[at] * scale.x())
                + normals[3 * face + 1] * (eyeY + depth * ahead.y() - heightOf(at))
                + normals[3 * face + 2] * (eyeZ + depth * ahead.z() - mesh.vertices[at + 2] * scale.z());
    }

    /** Returns the side of a box that the eye is on along an axis: 1, −1, or 0 if it sees neither. */
    int boxSide(int axis) {
        double eye = projection.orthographic ? -ahead.get(axis) : axis == 0 ? eyeX : axis == 1 ? eyeY : eyeZ;
        double half = projection.orthographic ? 1e-9 : scale.get(axis);
        return eye > half ? 1 : eye < -half ? -1 : 0;
    }

    /** Returns the upward part of a local axis. */
    double skywardAxis(int axis) {
        return sky.get(axis);
    }

    /** Returns the upward part of a face's normal. */
    double skyward(int face) {
        return along(sky, face);
    }

    /** Returns the level of light on a local normal, for a body or for a collider. */
    double light(double a, double b, double c, boolean isBody) {
        return isBody
                ? Lighting.ball(dot(right, a, b, c), dot(up, a, b, c), -dot(ahead, a, b, c))
                : Lighting.solid(dot(right, a, b, c), dot(up, a, b, c), -dot(ahead, a, b, c), dot(sky, a, b, c));
    }

    private double heightOf(int at) {
        double height = mesh.vertices[at + 1];
        return height * scale.y() + (height < 0 ? -stretch : stretch);
    }

    private double along(Vec3 axis, int face) {
        return dot(axis, mesh.normals[3 * face], mesh.normals[3 * face + 1], mesh.normals[3 * face + 2]);
    }

    private static double dot(Vec3 axis, double a, double b, double c) {
        return axis.x() * a + axis.y() * b + axis.z() * c;
    }
}
