package dev.carom.geometry.internal;

/** EPA's polytope: a closed surface of triangles inside the Minkowski difference, which grows toward its nearest face. */
final class ExpandingPolytope {
    static final int MAX_POINTS = 256;
    private static final int MAX_FACES = 2 * MAX_POINTS + 8;

    final Vec3d[] points = Vec3d.array(MAX_POINTS);
    final Vec3d[] onB = Vec3d.array(MAX_POINTS);
    int pointCount;

    /** By face: its three points, counter-clockwise from outside, and its unit normal and distance from the origin. */
    final int[] corners = new int[3 * MAX_FACES];

    final double[] planes = new double[4 * MAX_FACES];
    int faceCount;

    private final int[] horizon = new int[6 * MAX_FACES];
    private int edgeCount;
    private final Vec3d first = new Vec3d();
    private final Vec3d second = new Vec3d();

    /** Starts from its first four points, which are not coplanar. */
    void start() {
        first.cross(first.difference(points[1], points[0]), second.difference(points[2], points[0]));
        int b = first.dotDifference(points[3], points[0]) > 0 ? 2 : 1;
        int c = 3 - b;
        faceCount = 0;
        addFace(0, b, c);
        addFace(b, 0, 3);
        addFace(c, b, 3);
        addFace(0, c, 3);
    }

    int nearestFace() {
        int nearest = 0;
        for (int face = 1; face < faceCount; face++) {
            nearest = planes[4 * face + 3] < planes[4 * nearest + 3] ? face : nearest;
        }
        return nearest;
    }

    /** Takes in the point after the last, and tells whether there was room. Faces within the tolerance of it stay. */
    boolean grow(double tolerance) {
        Vec3d point = points[pointCount];
        edgeCount = 0;
        for (int face = faceCount - 1; face >= 0; face--) {
            if (first.load(planes, 4 * face).dot(point) - planes[4 * face + 3] > tolerance) {
                for (int side = 0; side < 3; side++) {
                    toggleEdge(corners[3 * face + side], corners[3 * face + (side + 1) % 3]);
                }
                faceCount--;
                System.arraycopy(corners, 3 * faceCount, corners, 3 * face, 3);
                System.arraycopy(planes, 4 * faceCount, planes, 4 * face, 4);
            }
        }
        for (int edge = 0; edge < edgeCount && faceCount < MAX_FACES; edge++) {
            addFace(horizon[2 * edge], horizon[2 * edge + 1], pointCount);
        }
        return ++pointCount < MAX_POINTS && faceCount < MAX_FACES && edgeCount > 0;
    }

    /** An edge between two removed faces comes twice, once each way. The rest are the horizon. */
    private void toggleEdge(int from, int to) {
        for (int edge = 0; edge < edgeCount; edge++) {
            if (horizon[2 * edge] == to && horizon[2 * edge + 1] == from) {
                edgeCount--;
                horizon[2 * edge] = horizon[2 * edgeCount];
                horizon[2 * edge + 1] = horizon[2 * edgeCount + 1];
                return;
            }
        }
        horizon[2 * edgeCount] = from;
        horizon[2 * edgeCount++ + 1] = to;
    }

    private void addFace(int a, int b, int c) {
        corners[3 * faceCount] = a;
        corners[3 * faceCount + 1] = b;
        corners[3 * faceCount + 2] = c;
        first.cross(first.difference(points[b], points[a]), second.difference(points[c], points[a]))
                .normalize()
                .store(planes, 4 * faceCount);
        planes[4 * faceCount++ + 3] = first.dot(first) == 0 ? Double.POSITIVE_INFINITY : first.dot(points[a]);
    }
}
