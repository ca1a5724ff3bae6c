package dev.carom.geometry.internal;

/** The reusable answer of a distance test, and its scratch. One thread uses it at a time. */
public final class Proximity {
    /** From the shape's surface to the query; negative inside. */
    public double distance;

    /** The unit normal, from the shape toward the query. */
    public double nx;

    public double ny;
    public double nz;

    /** False where the nearest feature is an edge, a rim or a vertex. Smooth surfaces count as faces. */
    public boolean onFace;

    /** The segment under test runs from start to start + span. */
    double startX;

    double startY;
    double startZ;
    double spanX;
    double spanY;
    double spanZ;

    void set(double distance, double nx, double ny, double nz, boolean onFace) {
        this.distance = distance;
        // Adding zero turns a negative zero, which would print and compare oddly, into a plain one.
        this.nx = nx + 0.0;
        this.ny = ny + 0.0;
        this.nz = nz + 0.0;
        this.onFace = onFace;
    }

    /** Sets the answer from the offset between a core and the query. Where they coincide, the way out is up. */
    void setOffset(double x, double y, double z, double coreRadius, boolean onFace) {
        double length = Math.sqrt(x * x + y * y + z * z);
        if (length < PointDistance.NO_LENGTH) {
            set(0 - coreRadius, 0, 1, 0, onFace);
        } else {
            set(length - coreRadius, x / length, y / length, z / length, onFace);
        }
    }

    double normalDot(double x, double y, double z) {
        return nx * x + ny * y + nz * z;
    }
}
