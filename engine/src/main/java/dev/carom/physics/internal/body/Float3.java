package dev.carom.physics.internal.body;

/** Vectors that lie in float arrays. Hot code uses these and no loop over the axes, which takes twice as long. */
public final class Float3 {
    private Float3() {}

    public static void put(float[] to, int at, float x, float y, float z) {
        to[at] = x;
        to[at + 1] = y;
        to[at + 2] = z;
    }

    public static void zero(float[] to, int at) {
        put(to, at, 0, 0, 0);
    }

    public static void copy(float[] from, int fromAt, float[] to, int at) {
        put(to, at, from[fromAt], from[fromAt + 1], from[fromAt + 2]);
    }

    public static float squaredLength(float[] from, int at) {
        return from[at] * from[at] + from[at + 1] * from[at + 1] + from[at + 2] * from[at + 2];
    }

    public static void add(float[] to, int at, float scale, float x, float y, float z) {
        put(to, at, to[at] + scale * x, to[at + 1] + scale * y, to[at + 2] + scale * z);
    }

    /** Returns the share of a vector that lies within a length, such as that of a friction impulse which Coulomb's limit allows. */
    public static float shareWithin(float x, float y, float z, float limit) {
        float squared = x * x + y * y + z * z;
        return squared > limit * limit ? limit / (float) Math.sqrt(squared) : 1;
    }

    /** The sum of the sizes along each axis: a cheap bound on the length. */
    public static float manhattanLength(float[] from, int at) {
        return Math.abs(from[at]) + Math.abs(from[at + 1]) + Math.abs(from[at + 2]);
    }

    public static float manhattanDistance(float[] from, int a, int b) {
        return Math.abs(from[a] - from[b]) + Math.abs(from[a + 1] - from[b + 1]) + Math.abs(from[a + 2] - from[b + 2]);
    }

    public static float dot(float[] from, int at, float x, float y, float z) {
        return from[at] * x + from[at + 1] * y + from[at + 2] * z;
    }

    /** Returns one axis of a weighted sum of three vectors that lie in a row. */
    public static float column(float[] from, int at, float x, float y, float z) {
        return from[at] * x + from[at + 3] * y + from[at + 6] * z;
    }
}
