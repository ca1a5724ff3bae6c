package dev.carom.physics.internal.narrowphase;

import dev.carom.ecs.Store;
import dev.carom.ecs.World;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.CameraData;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsLodData;
import java.util.List;

/** The scene's camera, as it sorts points into LOD tiers. */
final class LodCamera {
    private final List<PhysicsLodData> tiers;
    private final double[] cosines;
    private final Vec3 eye;
    private final Vec3 right;
    private final Vec3 up;
    private final Vec3 forward;

    /** The picture's half width and half height, one metre ahead. */
    private final double halfWidth;

    private final double halfHeight;

    LodCamera(World world, List<PhysicsLodData> tiers) {
        this.tiers = tiers;
        cosines = tiers.stream()
                .mapToDouble(tier -> StrictMath.cos(Math.toRadians(tier.visionAngle()) / 2))
                .toArray();
        Store<CameraData> cameras = world.store(CameraData.class);
        Pose pose = world.find(world.entityAt(cameras.entityIndexAt(0)), LocalTransform.class)
                .orElse(LocalTransform.DEFAULT)
                .pose();
        eye = pose.position();
        right = pose.rotation().rotate(Vec3.X);
        up = pose.rotation().rotate(Vec3.Y);
        forward = pose.rotation().rotate(Vec3.Z.negated());
        Vec3 corner = cameras.get(0).worldToClip(Pose.IDENTITY, new Vec3(1, 1, -1));
        halfWidth = 1 / corner.x();
        halfHeight = 1 / corner.y();
    }

    /** Returns the first tier whose range and cone hold a point, or else the last. */
    int tierAt(double[] points, int at) {
        double x = points[at] - eye.x();
        double y = points[at + 1] - eye.y();
        double z = points[at + 2] - eye.z();
        double distance = Math.sqrt(x * x + y * y + z * z);
        double ahead = dot(forward, x, y, z);
        for (int index = 0; index < tiers.size() - 1; index++) {
            double angle = tiers.get(index).visionAngle();
            boolean isSeen = angle == 0
                    ? Math.abs(dot(right, x, y, z)) <= ahead * halfWidth
                            && Math.abs(dot(up, x, y, z)) <= ahead * halfHeight
                    : angle >= 360 || ahead >= distance * cosines[index];
            if (isSeen && distance <= tiers.get(index).range()) {
                return index;
            }
        }
        return tiers.size() - 1;
    }

    private static double dot(Vec3 axis, double x, double y, double z) {
        return axis.x() * x + axis.y() * y + axis.z() * z;
    }
}
