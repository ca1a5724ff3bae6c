package dev.carom.physics;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.ecs.Role;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Vec3;
import dev.carom.physics.internal.body.Polylines;
import java.util.List;
import java.util.Optional;

/** Moves a kinematic entity along straight lines at a steady speed, and spins it. With no points it only spins. */
@Component(help = "Moves a kinematic entity from point to point, and spins it.")
public record KinematicPath(
        @Field(
                unit = "m",
                min = -PhysicsLimits.MAX_COORDINATE,
                max = PhysicsLimits.MAX_COORDINATE,
                help = "World positions. The entity starts at the first.")
        List<Vec3> points,

        @Field(unit = "m/s", min = 0, max = PhysicsLimits.MAX_SPEED, help = "The speed along the path.")
        double speed,

        @Field(help = "At the last point it stops, goes on to the first, or turns back.")
        PathMode mode,

        @Field(unit = "rad/s", min = -1e3, max = 1e3, help = "The spin about each world axis.")
        Vec3 spin,

        @Field(unit = "m", role = Role.RUNTIME, help = "How far it has come.")
        double travelled) {
    public static final KinematicPath DEFAULT = through(List.of(), 1, PathMode.ONCE);

    public KinematicPath {
        points = List.copyOf(points);
    }

    public static KinematicPath through(List<Vec3> points, double speed, PathMode mode) {
        return new KinematicPath(points, speed, mode, Vec3.ZERO, 0);
    }

    /** Returns the position after a distance along the path, or nothing if it has no points. */
    public Optional<Vec3> positionAt(double distance) {
        return points.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        Polylines.pointAt(points, mode, distance, new Vec3d()).toVec3());
    }

    public KinematicPath withPoints(List<Vec3> points) {
        return new KinematicPath(points, speed, mode, spin, travelled);
    }

    public KinematicPath withSpeed(double speed) {
        return new KinematicPath(points, speed, mode, spin, travelled);
    }

    public KinematicPath withMode(PathMode mode) {
        return new KinematicPath(points, speed, mode, spin, travelled);
    }

    public KinematicPath withSpin(Vec3 spin) {
        return new KinematicPath(points, speed, mode, spin, travelled);
    }
}
