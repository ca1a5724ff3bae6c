package dev.carom.gameplay;

import dev.carom.geometry.Shape;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsLimits;
import java.util.Optional;

/** The place, size and velocity of a spawner's nth body, in its own axes: a pure function of the seed and n. */
final class SpawnPattern {
    /** Lattice points are at least this many of the largest diameters apart, which leaves room to shake them. */
    private static final double LEAST_SPACING = 1.1;

    private final Spawner spawner;
    private final double diameter;
    private final double spacing;
    private final long columns;
    private final long rows;
    private final long layers;

    /** Takes the shape of its bodies, unless they are balls. */
    SpawnPattern(Spawner spawner, Optional<Shape> shape) {
        diameter = 2
                * Math.max(
                        PhysicsLimits.MIN_SIZE,
                        shape.map(each -> each.bounds(Pose.IDENTITY))
                                .map(box -> box.min().abs().max(box.max().abs()))
                                .map(half -> Math.max(half.x(), Math.max(half.y(), half.z())))
                                .orElse(spawner.radius() + spawner.radiusSpread()));
        this.spawner = spawner;
        spacing = widestSpacing();
        columns = points(0, spacing);
        rows = points(2, spacing);
        layers = points(1, spacing);
    }

    /** A stream reuses a tight lattice. A batch spreads out as far as still fits it into the box. */
    private double widestSpacing() {
        double widest = LEAST_SPACING * diameter;
        double longestSide = 2
                * Math.max(
                        spawner.halfExtents().x(),
                        Math.max(
                                spawner.halfExtents().y(), spawner.halfExtents().z()));
        for (double next = widest * 1.01; spawner.rate() == 0 && next <= longestSide; next *= 1.01) {
            if ((double) points(0, next) * points(1, next) * points(2, next) < spawner.count()) {
                break;
            }
            widest = next;
        }
        return widest;
    }

    private long points(int axis, double step) {
        return 1 + (long) Math.min(1e6, Math.max(0, 2 * spawner.halfExtents().get(axis) / step));
    }

    Vec3 position(int ordinal) {
        Vec3 shake = new Vec3(signed(ordinal, 0), signed(ordinal, 1), signed(ordinal, 2));
        if (spawner.layout() == SpawnLayout.RANDOM) {
            return shake.times(spawner.halfExtents());
        }
        long point = spawner.rate() > 0 || spawner.lifetime() > 0 ? reused(ordinal) : ordinal;
        long layer = point / (columns * rows);
        long row = point / columns % rows;
        Vec3 cell = new Vec3(point % columns - (columns - 1) / 2.0, layer - (layers - 1) / 2.0, row - (rows - 1) / 2.0);
        return cell.times(spacing).plus(shake.times(Math.min(spacing - diameter, diameter) * 0.45));
    }

    /** A stream visits every point before any again, in strides of a large prime so that it does not sweep in rows. */
    private long reused(int ordinal) {
        return spawner.rate() > 0
                ? ordinal * 2_147_483_647L % (columns * rows * layers)
                : ordinal % Math.max(1, spawner.count());
    }

    /** Random bodies are turned evenly over all rotations, by Shoemake's method. */
    Quat rotation(int ordinal) {
        if (spawner.layout() != SpawnLayout.RANDOM) {
            return Quat.IDENTITY;
        }
        double share = (signed(ordinal, 3) + 1) / 2;
        double first = Math.PI * signed(ordinal, 6);
        double second = Math.PI * signed(ordinal, 7);
        return new Quat(
                Math.sqrt(1 - share) * StrictMath.sin(first),
                Math.sqrt(1 - share) * StrictMath.cos(first),
                Math.sqrt(share) * StrictMath.sin(second),
                Math.sqrt(share) * StrictMath.cos(second));
    }

    double radius(int ordinal) {
        return spawner.radius() + spawner.radiusSpread() * (signed(ordinal, 3) + 1) / 2;
    }

    Vec3 velocity(int ordinal) {
        double up = signed(ordinal, 4);
        double heading = Math.PI * signed(ordinal, 5);
        double level = Math.sqrt(1 - up * up);
        Vec3 direction = new Vec3(level * StrictMath.cos(heading), up, level * StrictMath.sin(heading));
        return spawner.velocity().plus(direction.times(spawner.scatter()));
    }

    /** Returns a number from -1 up to 1, by the SplitMix64 finaliser. */
    private double signed(int ordinal, int draw) {
        long bits = (((long) spawner.seed() << 36) + ordinal * 8L + draw + 1) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return ((bits ^ (bits >>> 31)) >> 11) * 0x1p-52;
    }
}
