package dev.carom.benchmarks;

import dev.carom.geometry.Shape;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import java.util.List;

/** A scene in terms that all three engines share: dynamic bodies of mass 1, statics, joints and one material. */
record Setup(
        List<Ball> balls,
        List<Block> blocks,
        Vec3 gravity,
        double friction,
        double bounciness,
        List<Rigid> rigids,
        List<Socket> sockets,
        List<TriangleMesh> meshes) {
    static final int TICK_RATE = 60;

    /** A static box. */
    record Block(Vec3 centre, Vec3 halfExtents) {}

    /** A dynamic box or capsule. */
    record Rigid(Shape shape, Pose pose, Vec3 velocity) {}

    /** A ball joint between two rigids, which then do not collide. The angles of its cone and its twist are in degrees. */
    record Socket(int a, int b, Vec3 anchor, Vec3 axis, double swing, double twist) {}

    Setup(List<Ball> balls, List<Block> blocks, Vec3 gravity, double friction, double bounciness) {
        this(balls, blocks, gravity, friction, bounciness, List.of(), List.of(), List.of());
    }

    Setup withBalls(List<Ball> others) {
        return new Setup(others, blocks, gravity, friction, bounciness, rigids, sockets, meshes);
    }
}
