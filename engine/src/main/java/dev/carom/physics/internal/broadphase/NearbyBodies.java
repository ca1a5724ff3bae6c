package dev.carom.physics.internal.broadphase;

import dev.carom.geometry.internal.IntList;
import dev.carom.math.Vec3;

/** Collects the bodies whose reach meets some spheres. It is for the occasional question, not for the pair search. */
public final class NearbyBodies implements BodyGrid.Visitor {
    private final BodyGrid grid;
    private final IntList found = new IntList();
    private final IntList distinct = new IntList();
    private double x;
    private double y;
    private double z;
    private double reach;

    public NearbyBodies(BodyGrid grid) {
        this.grid = grid;
    }

    /** Returns the bodies near a sphere, in ascending order. The list is good until the next call. */
    public IntList near(double centerX, double centerY, double centerZ, double radius) {
        found.clear();
        for (int level = 0; level < grid.levelCount; level++) {
            add(grid.levels[level], centerX, centerY, centerZ, radius);
        }
        grid.written.near(centerX, centerY, centerZ, radius, found);
        return finish();
    }

    /** Returns the bodies near a thick segment, by walking along it in strides of two cells. */
    public IntList along(Vec3 from, Vec3 move, double radius) {
        found.clear();
        for (int index = 0; index < grid.levelCount; index++) {
            GridLevel level = grid.levels[index];
            double wanted = Math.ceil(move.length() / (2 * Math.max(level.cellSize, radius)));
            double strides =
                    wanted * level.searchCost(level.cellSize + radius) >= level.count ? 1 : Math.max(1, wanted);
            for (int stride = 0; stride < strides; stride++) {
                Vec3 middle = from.plus(move.times((stride + 0.5) / strides));
                add(level, middle.x(), middle.y(), middle.z(), move.length() / (2 * strides) + radius);
            }
        }
        grid.written.along(from, move, radius, found);
        return finish();
    }

    private void add(GridLevel level, double centerX, double centerY, double centerZ, double radius) {
        x = centerX;
        y = centerY;
        z = centerZ;
        reach = radius;
        grid.search(level, x, y, z, reach, this);
    }

    @Override
    public void visit(int firstEntry, int endEntry) {
        for (int entry = firstEntry; entry < endEntry; entry++) {
            if (grid.overlap(entry, x, y, z, reach) >= 0) {
                found.add(grid.body(entry));
            }
        }
    }

    private IntList finish() {
        found.sort();
        distinct.clear();
        for (int index = 0; index < found.size(); index++) {
            if (index == 0 || found.get(index) != found.get(index - 1)) {
                distinct.add(found.get(index));
            }
        }
        return distinct;
    }
}
