package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;

/** The camera that picks each body's LOD tier. It looks along its entity's local −Z. Of several, the first counts. */
@Component(help = "The camera that picks LOD tiers. It looks along its local −Z.")
public record CameraData(
        @Field(unit = "°", min = 1, max = 179, help = "From the top of the picture to the bottom.")
        double fieldOfView,

        @Field(unit = "px", min = 1, max = 65536, help = "The picture's width.")
        int viewportWidth,

        @Field(unit = "px", min = 1, max = 65536, help = "The picture's height.")
        int viewportHeight) {
    public static final CameraData DEFAULT = new CameraData(60, 1920, 1080);

    /** Returns a world point in clip space: x and y run from -1 to 1 across the picture, and z is the depth in metres. */
    public Vec3 worldToClip(Pose camera, Vec3 point) {
        Vec3 local = camera.toLocal(point);
        double halfHeight = -local.z() * StrictMath.tan(Math.toRadians(fieldOfView) / 2);
        return new Vec3(local.x() / (halfHeight * viewportWidth / viewportHeight), local.y() / halfHeight, -local.z());
    }
}
