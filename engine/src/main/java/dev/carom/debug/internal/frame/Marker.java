package dev.carom.debug.internal.frame;

import dev.carom.gameplay.Spawner;
import dev.carom.math.Pose;
import dev.carom.physics.CameraData;
import dev.carom.physics.ColliderId;
import dev.carom.physics.DirectionalGravitySource;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.SphericalGravitySource;
import java.util.List;

/**
 * Something to draw that is no collider. An entity has one marker for each such component.
 *
 * @param component one of {@link #TYPES}
 */
public record Marker(ColliderId id, Pose pose, Record component) {
    public static final List<Class<? extends Record>> TYPES = List.of(
            SphericalGravitySource.class,
            DirectionalGravitySource.class,
            KinematicPath.class,
            Spawner.class,
            CameraData.class);
}
