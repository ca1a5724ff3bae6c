package dev.carom.physics.internal.query;

import dev.carom.ecs.internal.Packed;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Hit;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.internal.IntList;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.CastHit;
import dev.carom.physics.ColliderId;
import dev.carom.physics.QueryFilter;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.PairFilter;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.broadphase.BodyGrid;
import dev.carom.physics.internal.broadphase.ColliderBroadphase;
import dev.carom.physics.internal.broadphase.ColliderQuery;
import dev.carom.physics.internal.broadphase.NearbyBodies;
import dev.carom.physics.internal.broadphase.ProxyList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Casts and overlap queries, through the grid and the colliders' trees. */
public final class SceneQueries {
    private static final int MAX_REMEMBERED = 256;

    /** Ticks for which a cast is kept for the view. */
    private static final int REMEMBERED_TICKS = 20;

    private final PhysicsContext context;
    private final Bodies bodies;
    private final Runnable refreshGrid;
    private final NearbyBodies nearby;
    public final ShapeCaster caster;
    public final ColliderQuery query;
    private final ArrayDeque<CastRecord> recent = new ArrayDeque<>();

    public SceneQueries(PhysicsContext context, BodyGrid grid, ColliderBroadphase broadphase, Runnable refreshGrid) {
        query = new ColliderQuery(broadphase);
        this.context = context;
        this.refreshGrid = refreshGrid;
        bodies = context.bodies;
        nearby = new NearbyBodies(grid);
        caster = new ShapeCaster(context, grid, broadphase, refreshGrid);
    }

    public List<CastRecord> recent() {
        long now = context.world.tick();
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
        ProxyList proxies = query.along(from, move, radius);
        for (int index = 0; index < proxies.size(); index++) {
            ColliderProxy proxy = proxies.get(index);
            if (sees(filter, proxy)) {
                Geometry.sphereCast(proxy.shape, proxy.endPose(), from, move, length, radius)
                        .ifPresent(hit -> hits.add(named(proxy.id(), hit)));
            }
        }
        if (filter.types().contains(BodyType.DYNAMIC)) {
            refreshGrid.run();
            double needed = firstOnly
                    ? hits.stream().mapToDouble(CastHit::distance).min().orElse(length)
                    : length;
            IntList found = nearby.along(from, move.normalized().times(needed), radius);
            for (int index = 0; index < found.size(); index++) {
                int body = found.get(index);
                if (sees(filter, body)) {
                    Geometry.sphereCast(bodies.shape(body), bodies.pose(body), from, move, needed, radius)
                            .ifPresent(hit -> hits.add(named(bodies.id(body), hit)));
                }
            }
        }
        return remember(new Sphere(radius), Pose.at(from), to, filter, hits, firstOnly);
    }

    /** Returns the hits of a convex shape that moves without turning, nearest first. */
    public List<CastHit> cast(Shape shape, Pose from, Vec3 to, QueryFilter filter, boolean firstOnly) {
        Vec3 move = to.minus(from.position());
        if (!PairFilter.isConvex(shape) || !move.isFinite() || !from.rotation().isFinite()) {
            throw new IllegalArgumentException("A shape cast needs a convex shape and finite ends, but has " + shape
                    + " from " + from.position() + " to " + to);
        }
        ShapeCaster.Filter seen = new ShapeCaster.Filter() {
            @Override
            public boolean sees(ColliderProxy proxy) {
                return SceneQueries.sees(filter, proxy);
            }

            @Override
            public boolean sees(int body) {
                return filter.types().contains(BodyType.DYNAMIC) && SceneQueries.this.sees(filter, body);
            }
        };
        List<CastHit> hits = new ArrayList<>();
        caster.cast(shape, from, move, 0, seen, false)
                .forEach(touch -> hits.add(new CastHit(
                        touch.collider(), touch.fraction() * move.length(), touch.point(), touch.normal())));
        return remember(shape, from, to, filter, hits, firstOnly);
    }

    private List<CastHit> remember(
            Shape shape, Pose from, Vec3 to, QueryFilter filter, List<CastHit> hits, boolean firstOnly) {
        hits.sort(Comparator.comparingDouble(CastHit::distance));
        List<CastHit> result = List.copyOf(firstOnly ? hits.subList(0, Math.min(1, hits.size())) : hits);
        if (recent.size() == MAX_REMEMBERED) {
            recent.remove();
        }
        recent.add(new CastRecord(
                context.world.tick(), from.position(), to, shape, from.rotation(), filter.mask(), result));
        return result;
    }

    private static CastHit named(ColliderId id, Hit hit) {
        return new CastHit(id, hit.distance(), hit.point(), hit.normal());
    }

    private static boolean sees(QueryFilter filter, ColliderProxy proxy) {
        return filter.types().contains(proxy.type)
                && PairFilter.accepts(filter.mask(), proxy.layer)
                && (filter.triggers() || !proxy.isTrigger)
                && !isIgnored(filter, proxy.entity, proxy.version, proxy.group);
    }

    /** The grid may still hold a body that has gone since it was built. */
    private boolean sees(QueryFilter filter, int body) {
        int owner = bodies.owner(body);
        return bodies.isActive(body)
                && PairFilter.accepts(filter.mask(), bodies.layers[body])
                && !isIgnored(filter, body, bodies.versions[body], bodies.groups[body])
                && !isIgnored(filter, owner, bodies.versions[owner], bodies.groups[body]);
    }

    private static boolean isIgnored(QueryFilter filter, int entity, int version, long group) {
        long ignored =
                PairFilter.group(filter.ignored().index(), filter.ignored().version());
        return !filter.ignored().isNull() && (ignored == group || ignored == PairFilter.group(entity, version));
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
            IntList found = nearby.near(
                    center.x(), center.y(), center.z(), bounds.halfExtents().length());
            for (int index = 0; index < found.size(); index++) {
                int body = found.get(index);
                if (sees(filter, body)
                        && Geometry.separation(bodies.shape(body), bodies.pose(body), shape, pose)
                                        .gap()
                                <= 0) {
                    overlaps.add(bodies.id(body));
                }
            }
        }
        double[] box = new double[6];
        Packed.putVector(box, 0, bounds.min());
        Packed.putVector(box, 3, bounds.max());
        ProxyList proxies = query.overlapping(box, 0);
        for (int index = 0; index < proxies.size(); index++) {
            ColliderProxy proxy = proxies.get(index);
            if (sees(filter, proxy)
                    && Geometry.separation(shape, pose, proxy.shape, proxy.endPose())
                                    .gap()
                            <= 0) {
                overlaps.add(proxy.id());
            }
        }
        return List.copyOf(overlaps);
    }
}
