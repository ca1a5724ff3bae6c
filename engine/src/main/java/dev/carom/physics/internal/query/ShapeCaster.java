package dev.carom.physics.internal.query;

import dev.carom.geometry.Shape;
import dev.carom.geometry.internal.ConvexPiece;
import dev.carom.geometry.internal.IntList;
import dev.carom.geometry.internal.MassProperties;
import dev.carom.geometry.internal.Pieces;
import dev.carom.geometry.internal.TimeOfImpact;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.broadphase.BodyGrid;
import dev.carom.physics.internal.broadphase.ColliderBroadphase;
import dev.carom.physics.internal.broadphase.ColliderQuery;
import dev.carom.physics.internal.broadphase.NearbyBodies;
import dev.carom.physics.internal.broadphase.ProxyList;
import dev.carom.physics.internal.narrowphase.PairSweep;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Sweeps a convex shape through the world as it stands, among the colliders that a caller lets through. */
public final class ShapeCaster {
    /** Metres within which a sweep counts as arrived. */
    private static final double ARRIVED = 1e-6;

    /** Tells which colliders count. */
    public interface Filter {
        boolean sees(ColliderProxy proxy);

        boolean sees(int body);
    }

    /**
     * Where a shape is near a collider.
     *
     * @param fraction of the move
     * @param normal from the collider toward the shape
     */
    public record Touch(ColliderId collider, double fraction, Vec3 point, Vec3 normal, double gap) {}

    private final Bodies bodies;
    private final ColliderQuery query;
    private final NearbyBodies nearby;
    private final Runnable refreshGrid;
    private final PairSweep pair;
    private final IntList pieces = new IntList();
    private final List<Touch> touches = new ArrayList<>();

    public ShapeCaster(PhysicsContext context, BodyGrid grid, ColliderBroadphase broadphase, Runnable refreshGrid) {
        bodies = context.bodies;
        this.refreshGrid = refreshGrid;
        query = new ColliderQuery(broadphase);
        nearby = new NearbyBodies(grid);
        pair = new PairSweep(bodies);
    }

    /**
     * Returns where the shape first comes within a clearance of each collider, earliest and then deepest first.
     *
     * @param skipsLeaving whether to pass over what it starts that near to, and does not move toward
     */
    public List<Touch> cast(Shape shape, Pose pose, Vec3 move, double clearance, Filter filter, boolean skipsLeaving) {
        touches.clear();
        MassProperties properties = MassProperties.of(shape);
        Vec3 center = pose.toWorld(properties.centroid());
        double radius = properties.outerRadius() + clearance + ARRIVED;
        pair.a.piece.set(shape, 0, pose);
        pair.a.begin().move.set(move);
        ProxyList proxies = query.along(center, move, radius);
        for (int index = 0; index < proxies.size(); index++) {
            ColliderProxy proxy = proxies.get(index);
            if (filter.sees(proxy)) {
                pair.b.piece.set(proxy.shape, 0, proxy.endPose());
                pair.b.begin();
                Vec3 from = proxy.endPose().toLocal(center);
                Vec3 along = proxy.endPose().rotation().inverse().rotate(move);
                Pieces.alongSegment(
                        proxy.shape, from.x(), from.y(), from.z(), along.x(), along.y(), along.z(), radius, pieces);
                sweep(proxy.id(), clearance, skipsLeaving);
            }
        }
        refreshGrid.run();
        IntList found = nearby.along(center, move, radius);
        pieces.clear();
        pieces.add(0);
        for (int index = 0; index < found.size(); index++) {
            int body = found.get(index);
            if (body < bodies.count && bodies.isActive(body) && filter.sees(body)) {
                pair.place(pair.b, body, Bodies.MOVE);
                pair.b.begin();
                sweep(bodies.id(body), clearance, skipsLeaving);
            }
        }
        touches.sort(Comparator.comparingDouble(Touch::fraction).thenComparingDouble(Touch::gap));
        return List.copyOf(touches);
    }

    private void sweep(ColliderId id, double clearance, boolean skipsLeaving) {
        Touch first = null;
        TimeOfImpact impact = pair.impact;
        double length = pair.a.move.length();
        for (int index = 0; index < pieces.size(); index++) {
            pair.b.piece.piece = pieces.get(index);
            double gap = impact.distance.measure(pair.a.at(0), pair.b.at(0), clearance + length + ARRIVED);
            if (skipsLeaving
                    && impact.distance.normal.dot(pair.a.move) >= -1e-6 * length
                    && pair.b.piece.core != ConvexPiece.Core.REVERSE_SPHERE) {
                continue;
            }
            double time = impact.find(pair.a, pair.b, gap, clearance, ARRIVED);
            if (time != TimeOfImpact.MISS
                    && (first == null || time < first.fraction || (time == first.fraction && impact.gap < first.gap))) {
                first = new Touch(
                        id,
                        time,
                        impact.distance.pointOnB(pair.a.piece, pair.b.piece).toVec3(),
                        impact.distance.normal.toVec3(),
                        impact.gap);
            }
        }
        if (first != null) {
            touches.add(first);
        }
    }
}
