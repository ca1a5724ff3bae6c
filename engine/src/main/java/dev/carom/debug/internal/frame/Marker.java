package dev.carom.debug.internal.frame;

import dev.carom.gameplay.Spawner;
import dev.carom.geometry.Shape;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.CameraData;
import dev.carom.physics.ColliderId;
import dev.carom.physics.DirectionalGravitySource;
import dev.carom.physics.GravityZone;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.SphericalGravitySource;
import java.util.List;

/**
 * Something to draw that is no collider. An entity has one marker for each such component.
 *
 * @param component one of {@link #TYPES}, a {@link Conveyor}, a {@link SpawnedShape} or a {@link PosedJoint}
 */
public record Marker(ColliderId id, Pose pose, Record component) {
    public static final List<Class<? extends Record>> TYPES = List.of(
            SphericalGravitySource.class,
            DirectionalGravitySource.class,
            KinematicPath.class,
            Spawner.class,
            GravityZone.class,
            CameraData.class);

    /** The velocity of a collider's surface, in its own axes. */
    public record Conveyor(Vec3 velocity) {}

    /** What a spawner makes in place of balls. */
    public record SpawnedShape(Shape shape) {}

    /** Tells whether it has a dot of its own to click. The others belong to something that is drawn anyway. */
    public boolean hasIcon() {
        return !(component instanceof KinematicPath
                || component instanceof GravityZone
                || component instanceof Conveyor
                || component instanceof SpawnedShape);
    }
}
