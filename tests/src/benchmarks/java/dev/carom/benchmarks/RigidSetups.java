package dev.carom.benchmarks;

import dev.carom.benchmarks.Setup.Block;
import dev.carom.benchmarks.Setup.Rigid;
import dev.carom.benchmarks.Setup.Socket;
import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.Triangle;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;

/** Builds the scenes of boxes and ragdolls, each from a fixed seed. */
final class RigidSetups {
    /** The capsules of one ragdoll. They lie together in a setup. */
    static final int BONES = 14;

    private static final Vec3 GRAVITY = new Vec3(0, -9.81, 0);

    /** A capsule from its joint to its far end, and its parent's place in the list. */
    private record Bone(int parent, Vec3 from, Vec3 to, double radius, double swing) {}

    private RigidSetups() {}

    /** A wall of unit cubes, one deep. */
    static Setup pyramid(int base) {
        List<Rigid> cubes = new ArrayList<>();
        for (int row = 0; row < base; row++) {
            for (int column = 0; column < base - row; column++) {
                cubes.add(new Rigid(
                        new Box(Vec3.all(0.5)),
                        Pose.at(new Vec3(column + (row - base) / 2.0, row + 0.5, 0)),
                        Vec3.ZERO));
            }
        }
        return new Setup(
                List.of(),
                List.of(new Block(new Vec3(0, -1, 0), new Vec3(2 * base, 1, 2 * base))),
                GRAVITY,
                0.6,
                0,
                cubes,
                List.of(),
                List.of());
    }

    /** Boxes at random turns, dropped from a lattice into a pit that is 22.5 m wide for 5,000 of them. */
    static Setup crates(int count) {
        Random random = new Random(4);
        int across = (int) Math.round(15 * Math.sqrt(count / 5000.0));
        List<Rigid> crates = IntStream.range(0, count)
                .mapToObj(site -> new Rigid(
                        new Box(new Vec3(0.5, 0.3, 0.4)),
                        new Pose(Setups.latticePoint(site, across, 1.5), turn(random)),
                        Vec3.ZERO))
                .toList();
        return new Setup(
                List.of(),
                Setups.walls(Vec3.ZERO, new Vec3(1.5 * across, 50, 1.5 * across), false),
                GRAVITY,
                0.5,
                0,
                crates,
                List.of(),
                List.of());
    }

    /** Ragdolls at random turns, three above each other, over a mesh of 1 m cells with bumps of half a metre. */
    static Setup ragdolls(int count) {
        Random random = new Random(5);
        int across = (int) Math.ceil(Math.sqrt(count / 3.0));
        List<Rigid> rigids = new ArrayList<>();
        List<Socket> sockets = new ArrayList<>();
        for (int doll = 0; doll < count; doll++) {
            Pose pose = new Pose(Setups.latticePoint(doll, across, 2.5).plus(new Vec3(5, 1, 5)), turn(random));
            int first = rigids.size();
            for (Bone bone : skeleton()) {
                Vec3 along = bone.to.minus(bone.from);
                if (bone.parent >= 0) {
                    sockets.add(new Socket(
                            rigids.size(),
                            first + bone.parent,
                            pose.toWorld(bone.from),
                            pose.rotation().rotate(along.normalized()),
                            bone.swing,
                            20));
                }
                rigids.add(new Rigid(
                        new Capsule(bone.radius, Math.max(along.length(), 2.2 * bone.radius)),
                        pose.times(new Pose(bone.from.lerp(bone.to, 0.5), Quat.between(Vec3.Y, along))),
                        Vec3.ZERO));
            }
        }
        return new Setup(
                List.of(),
                List.of(),
                GRAVITY,
                0.5,
                0,
                rigids,
                sockets,
                List.of(grid(
                        (int) (2.5 * across) + 10,
                        1,
                        (x, z) -> 0.5 * StrictMath.sin(0.9 * x) * StrictMath.sin(0.7 * z))));
    }

    private static List<Bone> skeleton() {
        List<Bone> bones = new ArrayList<>(List.of(
                new Bone(-1, at(0, 0), at(0, 0.22), 0.1, 0),
                new Bone(0, at(0, 0.22), at(0, 0.44), 0.1, 20),
                new Bone(1, at(0, 0.44), at(0, 0.66), 0.1, 20),
                new Bone(2, at(0, 0.66), at(0, 0.9), 0.1, 35)));
        for (int side = -1; side <= 1; side += 2) {
            bones.add(new Bone(2, at(0.12 * side, 0.58), at(0.42 * side, 0.58), 0.05, 80));
            bones.add(new Bone(bones.size() - 1, at(0.42 * side, 0.58), at(0.75 * side, 0.58), 0.045, 60));
            bones.add(new Bone(0, at(0.09 * side, 0.02), at(0.1 * side, -0.4), 0.07, 60));
            bones.add(new Bone(bones.size() - 1, at(0.1 * side, -0.4), at(0.1 * side, -0.82), 0.055, 50));
            bones.add(new Bone(bones.size() - 1, at(0.1 * side, -0.82), new Vec3(0.1 * side, -0.88, 0.2), 0.045, 25));
        }
        return bones;
    }

    private static Vec3 at(double x, double y) {
        return new Vec3(x, y, 0);
    }

    static TriangleMesh grid(int cells, double cell, DoubleBinaryOperator height) {
        List<Vec3> vertices = new ArrayList<>();
        List<Triangle> triangles = new ArrayList<>();
        for (int x = 0; x <= cells; x++) {
            for (int z = 0; z <= cells; z++) {
                int at = vertices.size();
                vertices.add(new Vec3(x * cell, height.applyAsDouble(x * cell, z * cell), z * cell));
                if (x < cells && z < cells) {
                    triangles.add(new Triangle(at, at + 1, at + cells + 1));
                    triangles.add(new Triangle(at + 1, at + cells + 2, at + cells + 1));
                }
            }
        }
        return TriangleMesh.of(vertices, triangles);
    }

    private static Quat turn(Random random) {
        return new Quat(random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .normalized();
    }
}
