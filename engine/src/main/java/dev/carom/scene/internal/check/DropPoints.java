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

/**
 * Chooses where a leak test's balls start: just above the floors of every storey, inside the level's walls.
 *
 * <p>Inside and outside are told apart by each point's isovist, the part of the level that a ring of horizontal rays sees
 * from it. A ray that hits nothing is open.
 */
final class DropPoints {
    private static final Vec3 DOWN = Vec3.Y.negated();
    private static final int MAX_STOREYS = 16;
    private static final int MAX_COLUMNS = 8000;

    /** Balls beyond this number share starting points, and differ in their heading. */
    private static final int MAX_POINTS = 2000;

    private static final int RAYS = 48;

    /** A point with at most this many open rays is in a room. A recess gets here once it is 2/3 as deep as wide. */
    private static final int ROOM_OPEN_RAYS = 7;

    /** Beside rooms, a large area may be this open. It stays under the 90° that the outside of an L-shaped house has. */
    private static final int YARD_OPEN_RAYS = 10;

    /** With more open rays a point is outdoors, as on a roof or the top of a wall. */
    private static final int MAX_OPEN_RAYS = 18;

    private final SceneColliderIndex solids;
    private final Aabb level;
    private final double radius;

    /**
     * A starting point.
     *
     * @param exits the directions of its open rays; empty outdoors
     * @param area about the floor area that its other rays cover, in m²
     */
    record DropPoint(Vec3 position, List<Vec3> exits, double area) {}

    DropPoints(SceneColliderIndex solids, Aabb level, double radius) {
        this.solids = solids;
        this.level = level;
        this.radius = radius;
    }

    /** Returns so many points, or none if there is no floor. A level without walls gets them on all its floors. */
    List<DropPoint> choose(int count, Random random, BooleanSupplier cancelled) {
        List<DropPoint> walled = new ArrayList<>();
        List<DropPoint> outdoors = new ArrayList<>();
        int wanted = Math.min(count, MAX_POINTS);
        // Small samples could miss the rooms and take a ledge for one.
        int sampled = Math.max(wanted, 200);
        for (int column = 0; walled.size() < sampled && column < Math.min(8 * sampled, MAX_COLUMNS); column++) {
            Findings.stopIf(cancelled);
            Vec3 share = new Vec3(random.nextDouble(), 1, random.nextDouble());
            Vec3 top = level.min().plus(level.max().minus(level.min()).times(share));
            for (Vec3 position : floorsBelow(top.plus(Vec3.Y.times(4 * radius)))) {
                isovist(position, random.nextDouble())
                        .ifPresentOrElse(walled::add, () -> outdoors.add(new DropPoint(position, List.of(), 0)));
            }
        }
        List<DropPoint> points = walled.isEmpty() ? outdoors : withoutLedges(walled);
        return IntStream.range(0, points.isEmpty() ? 0 : count)
                .mapToObj(ball -> points.get(ball % points.size()))
                .toList();
    }

    /** Walls that overshoot a corner leave ledges outside it. These are partly open, and small beside the rooms. */
    private static List<DropPoint> withoutLedges(List<DropPoint> walled) {
        double largest = walled.stream().mapToDouble(DropPoint::area).max().orElse(0);
        boolean hasRooms = walled.stream().anyMatch(point -> isInRoom(point) && point.area >= largest / 2);
        int maxOpen = hasRooms ? YARD_OPEN_RAYS : MAX_OPEN_RAYS;
        return walled.stream()
                .filter(point -> isInRoom(point) || (point.exits.size() <= maxOpen && point.area >= largest / 2))
                .toList();
    }

    private static boolean isInRoom(DropPoint point) {
        return point.exits.size() <= ROOM_OPEN_RAYS;
    }

    private List<Vec3> floorsBelow(Vec3 top) {
        List<Vec3> points = new ArrayList<>();
        double depth = top.y() - level.min().y() + radius;
        for (SceneCollider collider : solids.along(top, DOWN.times(depth), 0)) {
            Vec3 from = top;
            // Only a mesh can hold several storeys.
            for (int storeys = collider.shape() instanceof TriangleMesh ? MAX_STOREYS : 1; storeys > 0; storeys--) {
                Optional<Hit> floor = collider.cast(from, DOWN, depth, 0);
                if (floor.isEmpty()) {
                    break;
                }
                Vec3 point = floor.get().point().plus(Vec3.Y.times(2 * radius));
                if (floor.get().normal().y() > 0.7
                        && points.stream().noneMatch(other -> other.distanceTo(point) < radius)
                        && solids.isClear(point, radius)) {
                    points.add(point);
                }
                from = floor.get().point().plus(DOWN.times(radius));
            }
        }
        return points;
    }

    /** Casts the ring of rays, turned by a share of one step. Returns nothing for a point outdoors. */
    private Optional<DropPoint> isovist(Vec3 position, double phase) {
        double reach = 2 * level.halfExtents().length();
        List<Vec3> exits = new ArrayList<>();
        List<Double> distances = new ArrayList<>();
        for (int ray = 0; ray < RAYS; ray++) {
            Vec3 direction =
                    Quat.about(Vec3.Y, 2 * Math.PI * (ray + phase) / RAYS).rotate(Vec3.X);
            Optional<Hit> wall = solids.cast(position, direction, reach, 0);
            if (wall.isPresent()) {
                distances.add(wall.get().distance());
            } else if (exits.size() == MAX_OPEN_RAYS) {
                return Optional.empty();
            } else {
                exits.add(direction);
            }
        }
        // The longest sixth may have crossed a void to another building, and would dwarf the rest.
        double area = distances.stream()
                .sorted()
                .limit(distances.size() * 5L / 6)
                .mapToDouble(distance -> Math.PI * distance * distance / RAYS)
                .sum();
        return Optional.of(new DropPoint(position, exits, area));
    }
}
