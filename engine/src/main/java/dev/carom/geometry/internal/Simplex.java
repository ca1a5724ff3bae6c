package dev.carom.geometry.internal;

/** GJK's simplex: up to four points of the Minkowski difference a − b, each with the point of b that it came from. */
final class Simplex {
    final Vec3d[] points = Vec3d.array(4);
    final Vec3d[] onB = Vec3d.array(4);
    int size;

    /** The point nearest to the origin, once {@link #reduce} has run. */
    final Vec3d nearest = new Vec3d();

    private final double[] weights = new double[4];
    private final Vec3d normal = new Vec3d();
    private final Vec3d first = new Vec3d();
    private final Vec3d second = new Vec3d();
    private double least;

    /** Keeps the fewest points that span the nearest one, and returns its distance. All four stay if they hold the origin. */
    double reduce() {
        least = Double.POSITIVE_INFINITY;
        switch (size) {
            case 1 -> offer(0, 1, 0, 0, 0, 0);
            case 2 -> segment(0, 1);
            case 3 -> triangle(0, 1, 2);
            default -> {
                if (holdsOrigin()) {
                    return 0;
                }
                triangle(0, 1, 3);
                triangle(1, 2, 3);
                triangle(2, 0, 3);
            }
        }
        int kept = 0;
        for (int index = 0; index < size; index++) {
            if (weights[index] > 0) {
                points[kept].set(points[index]);
                onB[kept].set(onB[index]);
                weights[kept++] = weights[index];
            }
        }
        size = kept;
        return Math.sqrt(least);
    }

    private boolean holdsOrigin() {
        double a = volume(1, 2, 3);
        double b = -volume(0, 2, 3);
        double c = volume(0, 1, 3);
        double d = -volume(0, 1, 2);
        if (!(a * b > 0 && a * c > 0 && a * d > 0)) {
            return false;
        }
        // The weights of a flat tetrahedron are noise, so they are believed only if they do lead to the origin.
        nearest.zero()
                .add(points[0], a)
                .add(points[1], b)
                .add(points[2], c)
                .add(points[3], d)
                .scale(1 / (a + b + c + d));
        return nearest.length() <= 1e-11 * points[0].length();
    }

    private double volume(int a, int b, int c) {
        return points[a].dot(plane(a, b, c));
    }

    private Vec3d plane(int a, int b, int c) {
        return normal.cross(first.difference(points[b], points[a]), second.difference(points[c], points[a]));
    }

    private void triangle(int a, int b, int c) {
        plane(a, b, c);
        double weightA = normal.dotCross(points[b], first.difference(points[c], points[b]));
        double weightB = normal.dotCross(points[c], first.difference(points[a], points[c]));
        double weightC = normal.dotCross(points[a], first.difference(points[b], points[a]));
        if (weightA > 0 && weightB > 0 && weightC > 0) {
            double inverse = 1 / (weightA + weightB + weightC);
            offer(a, weightA * inverse, b, weightB * inverse, c, weightC * inverse);
            return;
        }
        if (weightA <= 0) {
            segment(b, c);
        }
        if (weightB <= 0) {
            segment(c, a);
        }
        if (!(weightC > 0)) {
            segment(a, b);
        }
    }

    private void segment(int a, int b) {
        first.difference(points[b], points[a]);
        double along = Segments.fraction(-points[a].dot(first), first.dot(first));
        offer(a, 1 - along, b, along, a, 0);
    }

    private void offer(int a, double weightA, int b, double weightB, int c, double weightC) {
        double squared = second.set(points[a])
                .scale(weightA)
                .add(points[b], weightB)
                .add(points[c], weightC)
                .dot(second);
        if (!(squared >= least)) {
            least = squared;
            nearest.set(second);
            weights[0] = 0;
            weights[1] = 0;
            weights[2] = 0;
            weights[3] = 0;
            weights[a] += weightA;
            weights[b] += weightB;
            weights[c] += weightC;
        }
    }

    /** Writes the unit direction from the origin to the nearest point. An edge or a face gives it however close that is. */
    void outward(Vec3d out) {
        if (size == 3) {
            out.set(plane(0, 1, 2)).scale(normal.dot(nearest) < 0 ? -1 : 1);
        } else if (size == 2) {
            first.difference(points[1], points[0]);
            out.cross(first, second.cross(nearest, first));
        } else {
            out.set(nearest);
        }
        out.normalize();
    }

    /** Writes the point of b that belongs to the nearest point. */
    void witness(Vec3d out) {
        out.set(onB[0]);
        for (int index = 1; index < size; index++) {
            out.add(first.difference(onB[index], onB[0]), weights[index]);
        }
    }
}
