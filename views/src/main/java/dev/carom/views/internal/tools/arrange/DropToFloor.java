package dev.carom.views.internal.tools.arrange;

import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Separation;
import dev.carom.geometry.Triangle;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsLimits;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.tools.snap.EntryTransforms;
import dev.carom.views.internal.tools.snap.NearbyColliders;
import dev.carom.views.internal.tools.snap.Neighbour;
import dev.carom.views.internal.tools.snap.SnapFace;
import dev.carom.views.internal.tools.snap.WorldShape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;

/** Lets entries fall straight down until they touch something. Those that touch each other fall as one. */
final class DropToFloor {
    /** Metres. */
    private static final double TOUCH = 1e-9;

    private static final double JOINED = 1e-3;

    /** Something sunk into a face at least this level is lifted out of it. A wall that it pokes into is passed by. */
    private static final double LEVEL_ENOUGH = 0.5;

    private static final int MAX_ADVANCES = 64;

    /** What lies under any of the pieces, and then each piece that has landed. */
    private final List<Neighbour> ground;

    private record Piece(SceneEntry entry, WorldShape placed, Aabb bounds) {
        static Piece of(SceneEntry entry) {
            WorldShape room = WorldShape.of(entry);
            WorldShape convex = room.shape() instanceof TriangleMesh mesh
                    ? new WorldShape(ConvexHull.of(mesh.vertices()), room.pose())
                    : room;
            return new Piece(entry, convex, convex.bounds());
        }

        boolean touches(Piece other) {
            return bounds.grown(JOINED).overlaps(other.bounds)
                    && placed.separationFrom(other.placed).gap() < JOINED;
        }
    }

    private DropToFloor(List<Neighbour> ground) {
        this.ground = new ArrayList<>(ground);
    }

    /**
     * Returns those of one or more entries that have something under them, where they land.
     *
     * @param progress hears a share from 0 to 1 now and then, and may throw to cancel
     */
    static List<SceneEntry> of(List<SceneEntry> entries, NearbyColliders nearby, DoubleConsumer progress) {
        Deque<Piece> waiting = entries.stream()
                .map(Piece::of)
                .sorted(Comparator.comparingDouble(piece -> piece.bounds.min().y()))
                .collect(Collectors.toCollection(ArrayDeque::new));
        DropToFloor fall = new DropToFloor(nearby.near(shaftUnder(
                waiting.stream().map(Piece::bounds).reduce(Aabb::union).orElseThrow())));
        List<SceneEntry> fallen = new ArrayList<>();
        while (!waiting.isEmpty()) {
            List<Piece> group = new ArrayList<>(List.of(waiting.removeFirst()));
            for (int index = 0; index < group.size(); index++) {
                progress.accept(1 - (double) waiting.size() / entries.size());
                List<Piece> joined =
                        waiting.stream().filter(group.get(index)::touches).toList();
                joined.forEach(waiting::remove);
                group.addAll(joined);
            }
            fallen.addAll(fall.land(group));
        }
        return fallen;
    }

    private List<SceneEntry> land(List<Piece> group) {
        double distance = group.stream().mapToDouble(this::distanceOf).min().orElseThrow();
        Vec3 offset = new Vec3(0, Double.isFinite(distance) ? -distance : 0, 0);
        group.stream()
                .filter(piece -> piece.entry.shape().isPresent()
                        && !piece.entry.get(PhysicsBody.class).trigger())
                .forEach(piece ->
                        ground.add(Neighbour.of(ColliderId.ofStatic(piece.entry.id()), piece.placed.movedBy(offset))));
        return Double.isFinite(distance)
                ? group.stream()
                        .map(piece -> EntryTransforms.moved(piece.entry, offset))
                        .toList()
                : List.of();
    }

    private double distanceOf(Piece piece) {
        Aabb shaft = shaftUnder(piece.bounds);
        return ground.stream()
                .filter(other -> other.bounds().overlaps(shaft))
                .mapToDouble(neighbour -> distance(piece.placed, neighbour.placed(), shaft))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    private static Aabb shaftUnder(Aabb box) {
        return new Aabb(box.min().with(1, -PhysicsLimits.MAX_COORDINATE), box.max());
    }

    private static double distance(WorldShape falling, WorldShape other, Aabb shaft) {
        if (other.shape() instanceof ReverseSphere) {
            return insideBowl(falling, other);
        }
        if (!(other.shape() instanceof TriangleMesh)) {
            return ontoConvex(falling, other);
        }
        return SnapFace.flat(other, shaft).stream()
                .map(face -> TriangleMesh.of(face.corners(), List.of(new Triangle(0, 1, 2))))
                .mapToDouble(triangle -> ontoConvex(falling, new WorldShape(triangle, Pose.IDENTITY)))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** Conservative advancement (Mirtich): falls to the separating plane, and repeats until the shapes touch. */
    private static double ontoConvex(WorldShape falling, WorldShape other) {
        double distance = 0;
        for (int advance = 0; advance < MAX_ADVANCES; advance++) {
            Separation separation = falling.movedBy(new Vec3(0, -distance, 0)).separationFrom(other);
            double rate = separation.normal().y();
            boolean startsSunk = advance == 0 && separation.gap() < -TOUCH;
            if (rate < (startsSunk ? LEVEL_ENOUGH : 1e-6)) {
                return Double.POSITIVE_INFINITY;
            }
            distance += separation.gap() / rate;
            if (Math.abs(separation.gap()) <= TOUCH) {
                break;
            }
        }
        return distance;
    }

    /** Bisects for the contact distance, since the inside of a sphere is not convex. */
    private static double insideBowl(WorldShape falling, WorldShape bowl) {
        double free = 0;
        double blocked =
                falling.pose().position().distanceTo(bowl.pose().position()) + ((ReverseSphere) bowl.shape()).radius();
        for (int halving = 0; halving < MAX_ADVANCES; halving++) {
            double middle = (free + blocked) / 2;
            if (falling.movedBy(new Vec3(0, -middle, 0)).separationFrom(bowl).gap() >= 0) {
                free = middle;
            } else {
                blocked = middle;
            }
        }
        return free;
    }
}
