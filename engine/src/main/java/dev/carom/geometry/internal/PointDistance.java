package dev.carom.geometry.internal;

import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Vec3;

/** The signed distance from a shape to a point, in closed form. A triangle has no inside, so its is never negative. */
public final class PointDistance {
    /** A shorter vector, in metres, has no direction: its square would lose digits to underflow. */
    static final double NO_LENGTH = 1e-150;

    private PointDistance() {}

    public static void measure(Shape shape, int piece, double x, double y, double z, Proximity out) {
        if (shape instanceof Box box) {
            box(box.halfExtents(), x, y, z, out);
        } else if (shape instanceof TriangleMesh mesh) {
            FacetDistance.triangle(ShapeAccess.facets(mesh), piece, x, y, z, out);
        } else if (shape instanceof Sphere sphere) {
            out.setOffset(x, y, z, sphere.radius(), true);
        } else if (shape instanceof Capsule capsule) {
            capsule(capsule, x, y, z, out);
        } else if (shape instanceof Cylinder cylinder) {
            cylinder(cylinder, x, y, z, out);
        } else if (shape instanceof ConvexHull hull) {
            FacetDistance.hull(ShapeAccess.facets(hull), x, y, z, out);
        } else if (shape instanceof ReverseSphere room) {
            out.setOffset(-x, -y, -z, room.radius(), true);
            out.distance = 0 - out.distance;
        } else {
            out.set(y, 0, 1, 0, true);
        }
    }

    private static void box(Vec3 half, double x, double y, double z, Proximity out) {
        double pastX = Math.abs(x) - half.x();
        double pastY = Math.abs(y) - half.y();
        double pastZ = Math.abs(z) - half.z();
        int sidesPassed = (pastX > 0 ? 1 : 0) + (pastY > 0 ? 1 : 0) + (pastZ > 0 ? 1 : 0);
        if (sidesPassed > 1) {
            out.setOffset(outside(pastX, x), outside(pastY, y), outside(pastZ, z), 0, false);
        } else if (pastY >= pastX && pastY >= pastZ) {
            out.set(pastY, 0, side(y), 0, true);
        } else if (pastX >= pastZ) {
            out.set(pastX, side(x), 0, 0, true);
        } else {
            out.set(pastZ, 0, 0, side(z), true);
        }
    }

    private static void capsule(Capsule capsule, double x, double y, double z, Proximity out) {
        double past = Math.abs(y) - capsule.halfSegment();
        if (past < 0 && Math.abs(x) + Math.abs(z) < 2 * NO_LENGTH) {
            out.set(0 - capsule.radius(), 1, 0, 0, true);
        } else {
            out.setOffset(x, outside(past, y), z, capsule.radius(), true);
        }
    }

    private static void cylinder(Cylinder cylinder, double x, double y, double z, Proximity out) {
        double fromAxis = Math.sqrt(x * x + z * z);
        double outX = fromAxis < NO_LENGTH ? 1 : x / fromAxis;
        double outZ = fromAxis < NO_LENGTH ? 0 : z / fromAxis;
        double pastSide = fromAxis - cylinder.radius();
        double pastCap = Math.abs(y) - cylinder.height() / 2;
        if (pastSide > 0 && pastCap > 0) {
            out.setOffset(outX * pastSide, side(y) * pastCap, outZ * pastSide, 0, false);
        } else if (pastCap >= pastSide) {
            out.set(pastCap, 0, side(y), 0, true);
        } else {
            out.set(pastSide, outX, 0, outZ, true);
        }
    }

    private static double outside(double past, double coordinate) {
        return past > 0 ? side(coordinate) * past : 0;
    }

    private static double side(double coordinate) {
        return coordinate < 0 ? -1 : 1;
    }
}
