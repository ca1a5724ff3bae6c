package dev.carom.debug.internal.frame;

import dev.carom.ecs.internal.Capacity;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import java.util.Arrays;

/** The occupied cells of the engine's grid. Cell (x, y, z) starts at {@code origin + sizeOf(cell) * (x, y, z)}. */
public final class Cells {
    public int count;
    /** The size of the cells that hold most bodies. */
    public double size = 1;

    public Vec3 origin = Vec3.ZERO;
    /** Three numbers each. */
    public int[] coordinates = {};
    /** How many bodies each holds. */
    public int[] loads = {};
    /** The size of each cell that is for larger or smaller bodies than most, and otherwise 0. */
    public double[] otherSizes = {};

    /** Makes room for so many cells, and keeps those that are there. */
    public void resize(int count) {
        this.count = count;
        coordinates = Capacity.fit(coordinates, 3 * count);
        loads = Capacity.fit(loads, count);
        otherSizes = Capacity.fit(otherSizes, count);
    }

    public double sizeOf(int cell) {
        return otherSizes[cell] > 0 ? otherSizes[cell] : size;
    }

    public Aabb bounds(int cell) {
        Vec3 low = origin.plus(new Vec3(coordinates[3 * cell], coordinates[3 * cell + 1], coordinates[3 * cell + 2])
                .times(sizeOf(cell)));
        return new Aabb(low, low.plus(Vec3.all(sizeOf(cell))));
    }

    public int highestLoad() {
        return Arrays.stream(loads, 0, count).max().orElse(0);
    }
}
