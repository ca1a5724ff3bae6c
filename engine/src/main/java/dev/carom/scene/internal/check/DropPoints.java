package dev.carom.scene.internal.check;

import dev.carom.geometry.Hit;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Aabb;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Chooses where a leak test's balls start: just above the floors of every storey, inside the level's walls. */
final class DropPoints {
    private static final Vec3 DOWN = Vec3.Y.negated();
    private static final int MAX_STOREYS = 16;
    private static final int TRIES_FOR_A_BALL = 8;

    /** A spot is indoors if a wall is in sight in most of these directions. The top of a wall or a roof is not. */
    private static final int DIRECTIONS = 8;

    private static final int MIN_WALLS = 5;

    private final SceneColliderIndex solids;
    private final Aabb level;
    private final double radius;

    DropPoints(SceneColliderIndex solids, Aabb level, double radius) {
        this.solids = solids;
        this.level = level;
        this.radius = radius;
    }

    /** Returns so many spots, or none if there is no floor. A level without walls gets them on all its floors. */
    List<Vec3> choose(int count, Random random, BooleanSupplier cancelled) {
        List<Vec3> indoors = new ArrayList<>();
        List<Vec3> outdoors = new ArrayList<>();
        for (int tries = 0; indoors.size() < count && tries < TRIES_FOR_A_BALL * count + 100; tries++) {
            Findings.stopIf(cancelled);
            Vec3 share = new Vec3(random.nextDouble(), 1, random.nextDouble());
            Vec3 top = level.min().plus(level.max().minus(level.min()).times(share));
            for (Vec3 spot : floorsBelow(top.plus(Vec3.Y.times(4 * radius)))) {
                (isIndoors(spot) ? indoors : outdoors).add(spot);
            }
        }
        List<Vec3> spots = indoors.isEmpty() ? outdoors : indoors;
        return IntStream.range(0, spots.isEmpty() ? 0 : count)
                .mapToObj(ball -> spots.get(ball % spots.size()))
                .toList();
    }

    private List<Vec3> floorsBelow(Vec3 top) {
        List<Vec3> spots = new ArrayList<>();
        double depth = top.y() - level.min().y() + radius;
        for (SceneCollider collider : solids.along(top, DOWN.times(depth), 0)) {
            Vec3 from = top;
            // Only a mesh can hold several storeys.
            for (int storeys = collider.shape() instanceof TriangleMesh ? MAX_STOREYS : 1; storeys > 0; storeys--) {
                Optional<Hit> floor = collider.cast(from, DOWN, depth, 0);
                if (floor.isEmpty()) {
                    break;
                }
                Vec3 spot = floor.get().point().plus(Vec3.Y.times(2 * radius));
                if (floor.get().normal().y() > 0.7 && solids.isClear(spot, radius)) {
                    spots.add(spot);
                }
                from = floor.get().point().plus(DOWN.times(radius));
            }
        }
        return spots;
    }

    private boolean isIndoors(Vec3 spot) {
        double reach = 2 * level.halfExtents().length();
        int walls = 0;
        for (int turn = 0; turn < DIRECTIONS && walls < MIN_WALLS; turn++) {
            Vec3 direction = Quat.about(Vec3.Y, 2 * Math.PI * turn / DIRECTIONS).rotate(Vec3.X);
            walls += solids.cast(spot, direction, reach, 0).isPresent() ? 1 : 0;
        }
        return walls >= MIN_WALLS;
    }
}
