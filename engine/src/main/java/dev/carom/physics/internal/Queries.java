package dev.carom.physics.internal;

import dev.carom.ecs.internal.Packed;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Hit;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.internal.PieceList;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.CastHit;
import dev.carom.physics.ColliderId;
import dev.carom.physics.QueryFilter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Casts and overlap queries, through the grid and the solids' trees. */
public final class Queries {
    private static final int MOST_REMEMBERED = 256;

    /** Ticks for which a cast stays on show. */
    private static final int REMEMBERED_TICKS = 20;

    private final Space space;
    private final Bodies bodies;
    private final Runnable refreshGrid;
    private final NearbyBodies nearby;
    private final ArrayDeque<Cast> recent = new ArrayDeque<>();

    Queries(Space space, BodyGrid grid, Runnable refreshGrid) {
        this.space = space;
        this.refreshGrid = refreshGrid;
        bodies = space.bodies;
        nearby = new NearbyBodies(grid);
    }

    List<Cast> recent() {
        long now = space.world.tick();
        recent.removeIf(cast -> cast.tick() > now || cast.tick() < now - REMEMBERED_TICKS);
        return List.copyOf(recent);
    }

    /** Returns the hits of a sphere or a line, nearest first. */
    public List<CastHit> cast(Vec3 from, Vec3 to, double radius, QueryFilter filter, boolean firstOnly) {
        Vec3 move = to.minus(from);
        if (!Double.isFinite(move.length() + radius) || radius < 0) {
            throw new IllegalArgumentException("A cast needs finite ends and a radius of at least 0, but has " + from
                    + ", " + to + " and " + radius);
        }
        List<CastHit> hits = new ArrayList<>();
        double length = move.length();
        SolidList solids = space.solids.along(from, move, radius, space.scratch[0]);
        for (int index = 0; index < solids.size(); index++) {
            Solid solid = solids.get(index);
            if (sees(filter, solid)) {
                Geometry.sphereCast(solid.shape, solid.endPose, from, move, length, radius)
                        .ifPresent(hit -> hits.add(named(solid.id(), hit)));
            }
        }
        if (filter.types().contains(BodyType.DYNAMIC)) {
            refreshGrid.run();
            double needed = firstOnly
                    ? hits.stream().mapToDouble(CastHit::distance).min().orElse(length)
                    : length;
            PieceList found = nearby.along(from, move.normalized().times(needed), radius);
            for (int index = 0; index < found.size(); index++) {
                int body = found.get(index);
                if (PairFilter.accepts(filter.mask(), bodies.layers[body])) {
                    Geometry.sphereCast(
                                    new Sphere(bodies.radius(body)),
                                    Pose.at(bodies.center(body)),
                                    from,
                                    move,
                                    needed,
                                    radius)
                            .ifPresent(hit -> hits.add(named(bodies.id(body), hit)));
                }
            }
        }
        hits.sort(Comparator.comparingDouble(CastHit::distance));
        List<CastHit> result = List.copyOf(firstOnly ? hits.subList(0, Math.min(1, hits.size())) : hits);
        if (recent.size() == MOST_REMEMBERED) {
            recent.remove();
        }
        recent.add(new Cast(space.world.tick(), from, to, radius, result));
        return result;
    }

    private static CastHit named(ColliderId id, Hit hit) {
        return new CastHit(id, hit.distance(), hit.point(), hit.normal());
    }

    private static boolean sees(QueryFilter filter, Solid solid) {
        return filter.types().contains(solid.type)
                && PairFilter.accepts(filter.mask(), solid.layer)
                && (filter.triggers() || !solid.isTrigger);
    }

    public List<ColliderId> overlap(Shape shape, Pose pose, QueryFilter filter) {
        Aabb bounds = shape.bounds(pose);
        if (!bounds.isFinite()) {
            throw new IllegalArgumentException("An overlap query needs a bounded shape at a finite pose, but has "
                    + shape + " at " + pose.position());
        }
        List<ColliderId> overlaps = new ArrayList<>();
        if (filter.types().contains(BodyType.DYNAMIC)) {
            refreshGrid.run();
            Vec3 center = bounds.center();
            PieceList found = nearby.near(
                    center.x(), center.y(), center.z(), bounds.halfExtents().length());
            for (int index = 0; index < found.size(); index++) {
                int body = found.get(index);
                if (PairFilter.accepts(filter.mask(), bodies.layers[body])
                        && Geometry.separation(
                                                new Sphere(bodies.radius(body)),
                                                Pose.at(bodies.center(body)),
                                                shape,
                                                pose)
                                        .gap()
                                <= 0) {
                    overlaps.add(bodies.id(body));
                }
            }
        }
        double[] box = new double[6];
        Packed.putVector(box, 0, bounds.min());
        Packed.putVector(box, 3, bounds.max());
        SolidList solids = space.solids.overlapping(box, 0, space.scratch[0]);
        for (int index = 0; index < solids.size(); index++) {
            Solid solid = solids.get(index);
            if (sees(filter, solid)
                    && Geometry.separation(shape, pose, solid.shape, solid.endPose)
                                    .gap()
                            <= 0) {
                overlaps.add(solid.id());
            }
        }
        return List.copyOf(overlaps);
    }
}
