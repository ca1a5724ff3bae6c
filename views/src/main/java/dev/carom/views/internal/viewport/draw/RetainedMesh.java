package dev.carom.views.internal.viewport.draw;

import dev.carom.math.Vec3;

/**
 * Flat-shaded triangles that stay on the graphics card. Each has one texture coordinate, which stands for its normal: the
 * light is a small texture that changes with the camera, and the mesh never does.
 */
public final class RetainedMesh {
    /** The light's texture has a column for each step around the vertical, and a row for each step from straight up to straight down. */
    static final int COLUMNS = 33;

    static final int ROWS = 65;

    final Vec3 origin;
    final boolean isTwoSided;
    final float[] points;
    final float[] texCoords;
    final int[] faces;
    private int pointCount;
    private int faceCount;

    /** Makes an empty mesh of a known size. Its points are kept relative to an origin near them, since they are floats. */
    public RetainedMesh(Vec3 origin, boolean isTwoSided, int pointCount, int faceCount) {
        this.origin = origin;
        this.isTwoSided = isTwoSided;
        points = new float[3 * pointCount];
        texCoords = new float[2 * faceCount];
        faces = new int[6 * faceCount];
    }

    public int pointCount() {
        return pointCount;
    }

    public int faceCount() {
        return faceCount;
    }

    public void addPoint(Vec3 world) {
        for (int axis = 0; axis < 3; axis++) {
            points[3 * pointCount + axis] = (float) (world.get(axis) - origin.get(axis));
        }
        pointCount++;
    }

    public void addFace(int a, int b, int c, Vec3 normal) {
        double around = Math.atan2(normal.z(), normal.x()) / (2 * Math.PI) + 0.5;
        double down = Math.acos(Math.max(-1, Math.min(1, normal.y()))) / Math.PI;
        texCoords[2 * faceCount] = (float) ((0.5 + around * (COLUMNS - 1)) / COLUMNS);
        texCoords[2 * faceCount + 1] = (float) ((0.5 + down * (ROWS - 1)) / ROWS);
        System.arraycopy(new int[] {a, faceCount, b, faceCount, c, faceCount}, 0, faces, 6 * faceCount, 6);
        faceCount++;
    }

    /** Returns the normal that a texel stands for. */
    static Vec3 normalAt(int column, int row) {
        double around = 2 * Math.PI * ((double) column / (COLUMNS - 1) - 0.5);
        double down = Math.PI * row / (ROWS - 1);
        return new Vec3(Math.sin(down) * Math.cos(around), Math.cos(down), Math.sin(down) * Math.sin(around));
    }
}
