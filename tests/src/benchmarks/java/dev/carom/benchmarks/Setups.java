package dev.carom.benchmarks;

import dev.carom.benchmarks.Setup.Block;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/** Builds the scenes, each from a fixed seed, with no ball overlapping anything at the start. */
final class Setups {
    private static final Vec3 GRAVITY = new Vec3(0, -9.81, 0);
    private static final double RADIUS = 0.5;
    private static final double WALL = 4;
    private static final double SPACING = 1.2;
    private static final double JITTER = 0.09;
    private static final double GAS_FILL = 0.05;
    private static final double GAS_SPEED = 5;
    private static final double RAIN_HEIGHT = 100;

    private Setups() {}

    /** A square pit that fills about nine balls deep. */
    static Setup pile(int count) {
        Random random = new Random(1);
        double side = Math.max(SPACING, Math.sqrt(count / 10.0));
        int across = (int) (side / SPACING);
        List<Ball> balls = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            balls.add(new Ball(latticePoint(i, across, SPACING).plus(within(random, JITTER)), Vec3.ZERO, RADIUS));
        }
        double height = balls.get(count - 1).position().y() + WALL;
        return new Setup(balls, walls(Vec3.ZERO, new Vec3(side, height, side), false), GRAVITY, 0.5, 0);
    }

    /** A closed cube of perfectly bouncy balls, without gravity. */
    static Setup gas(int count) {
        return gas(count, Vec3.ZERO, random -> RADIUS);
    }

    static Setup gasOfMixedRadii(int count) {
        return gas(count, Vec3.ZERO, random -> random.nextDouble(0.1, 2));
    }

    /** Two cubes of gas, 10 km apart. */
    static Setup gasInTwoClusters(int count) {
        Setup near = gas(count / 2);
        Setup far = gas(count - count / 2, new Vec3(10_000, 0, 0), random -> RADIUS);
        return new Setup(joined(near.balls(), far.balls()), joined(near.blocks(), far.blocks()), Vec3.ZERO, 0, 1);
    }

    /** Balls falling through a tall field of boxes. */
    static Setup rain(int count) {
        Random random = new Random(3);
        double side = Math.max(2 * SPACING, Math.sqrt(count / 4.0));
        List<Block> blocks = new ArrayList<>();
        for (int i = 0; i < count / 10; i++) {
            Vec3 centre = new Vec3(random.nextDouble(side), random.nextDouble(RAIN_HEIGHT), random.nextDouble(side));
            blocks.add(new Block(centre, new Vec3(1, 1, 1).plus(within(random, 0.5))));
        }
        int across = (int) (side / SPACING);
        int firstSite = (int) Math.ceil(RAIN_HEIGHT / 2 / SPACING) * across * across;
        int lastSite = (int) Math.floor(RAIN_HEIGHT / SPACING) * across * across;
        BitSet taken = sitesCoveredBy(blocks, across);
        List<Ball> balls = new ArrayList<>(count);
        while (balls.size() < count) {
            int site = random.nextInt(firstSite, lastSite);
            if (!taken.get(site)) {
                taken.set(site);
                Vec3 drift = new Vec3(random.nextDouble(-1, 1), 0, random.nextDouble(-1, 1));
                balls.add(new Ball(latticePoint(site, across, SPACING).plus(within(random, JITTER)), drift, RADIUS));
            }
        }
        blocks.addAll(walls(Vec3.ZERO, new Vec3(side, RAIN_HEIGHT, side), false));
        return new Setup(balls, blocks, GRAVITY, 0.5, 0.3);
    }

    private static Setup gas(int count, Vec3 corner, ToDoubleFunction<Random> radius) {
        Random random = new Random(2);
        double[] radii = new double[count];
        double volume = 0;
        for (int i = 0; i < count; i++) {
            radii[i] = radius.applyAsDouble(random);
            volume += 4 * Math.PI / 3 * radii[i] * radii[i] * radii[i];
        }
        double side = StrictMath.cbrt(volume / GAS_FILL);
        int across = (int) Math.ceil(StrictMath.cbrt(count));
        long sites = (long) across * across * across;
        double spacing = side / across;
        List<Ball> balls = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            Vec3 site = corner.plus(latticePoint((int) (i * sites / count), across, spacing));
            Vec3 direction = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
            Vec3 position = site.plus(within(random, Math.max(0, spacing / 2 - radii[i])));
            balls.add(new Ball(position, direction.times(GAS_SPEED / direction.length()), radii[i]));
        }
        return new Setup(balls, walls(corner, new Vec3(side, side, side), true), Vec3.ZERO, 0, 1);
    }

    /** The centre of a lattice's cell. Sites are numbered along X, then Z, then upward. */
    static Vec3 latticePoint(int site, int across, double spacing) {
        int row = site / across;
        int layer = row / across;
        return new Vec3(site % across + 0.5, layer + 0.5, row % across + 0.5).times(spacing);
    }

    private static BitSet sitesCoveredBy(List<Block> blocks, int across) {
        BitSet covered = new BitSet();
        for (Block block : blocks) {
            Vec3 low = block.centre().minus(block.halfExtents()).times(1 / SPACING);
            Vec3 high = block.centre().plus(block.halfExtents()).times(1 / SPACING);
            for (int y = Math.max(0, (int) low.y()); y <= high.y(); y++) {
                for (int z = Math.max(0, (int) low.z()); z <= high.z() && z < across; z++) {
                    for (int x = Math.max(0, (int) low.x()); x <= high.x() && x < across; x++) {
                        covered.set((y * across + z) * across + x);
                    }
                }
            }
        }
        return covered;
    }

    /** A floor, four walls and perhaps a lid around the space from {@code corner} to {@code corner + size}. */
    static List<Block> walls(Vec3 corner, Vec3 size, boolean lid) {
        Vec3 half = size.times(0.5);
        Vec3 centre = corner.plus(half);
        Vec3 outer = half.plus(new Vec3(WALL, WALL, WALL));
        double thickness = WALL / 2;
        List<Block> walls = new ArrayList<>();
        for (int sign = -1; sign <= 1; sign += 2) {
            walls.add(new Block(
                    centre.plus(new Vec3(sign * (half.x() + thickness), 0, 0)),
                    new Vec3(thickness, outer.y(), outer.z())));
            walls.add(new Block(
                    centre.plus(new Vec3(0, 0, sign * (half.z() + thickness))),
                    new Vec3(outer.x(), outer.y(), thickness)));
            if (sign < 0 || lid) {
                walls.add(new Block(
                        centre.plus(new Vec3(0, sign * (half.y() + thickness), 0)),
                        new Vec3(outer.x(), thickness, outer.z())));
            }
        }
        return walls;
    }

    private static Vec3 within(Random random, double reach) {
        return new Vec3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1)).times(reach);
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
