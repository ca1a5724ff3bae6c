package dev.carom.views.internal.tabs.problems;

import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.camera.Ray;
import java.util.function.ToDoubleFunction;

/** Finds a side from which no wall hides a place. */
final class ClearViewpoint {
    private static final int TURNS = 8;

    /** The place lies on or in a collider, so the line of sight starts this far from it, in metres. */
    private static final double CLEARANCE = 0.3;

    private ClearViewpoint() {}

    /**
     * Returns the camera, turned as little as it takes to see a point. Where every side is hidden, it comes closer on
     * the roomiest.
     *
     * @param freeLength how far a ray goes before it meets something
     */
    static Camera on(Vec3 point, Camera camera, ToDoubleFunction<Ray> freeLength) {
        Camera best = camera;
        double mostRoom = 2 * CLEARANCE;
        for (double pitch : new double[] {camera.pitch(), Math.toRadians(55), Math.toRadians(12)}) {
            for (int turn = 0; turn < TURNS; turn++) {
                int steps = (turn + 1) / 2 * (turn % 2 == 0 ? -1 : 1);
                Camera tried = camera.withAngles(camera.yaw() + steps * 2 * Math.PI / TURNS, pitch);
                Vec3 outward = tried.eye().minus(point).normalized();
                double room =
                        CLEARANCE + freeLength.applyAsDouble(new Ray(point.plus(outward.times(CLEARANCE)), outward));
                if (room >= tried.eye().distanceTo(point)) {
                    return tried;
                } else if (room > mostRoom) {
                    mostRoom = room;
                    best = tried.withTarget(point, 0.9 * room);
                }
            }
        }
        return best;
    }
}
