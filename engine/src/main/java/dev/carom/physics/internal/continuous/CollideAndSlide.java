package dev.carom.physics.internal.continuous;

import dev.carom.geometry.internal.IntList;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.PairFilter;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.RigidBody;
import dev.carom.physics.internal.body.RigidCollider;
import dev.carom.physics.internal.broadphase.ColliderBroadphase;
import dev.carom.physics.internal.broadphase.ColliderQuery;
import dev.carom.physics.internal.broadphase.ProxyList;
import dev.carom.physics.internal.narrowphase.SphereCaster;
import org.jspecify.annotations.Nullable;

/**
 * Collide and slide: bends one body's move along the colliders in its way, so that it ends on the side of each that it
 * started on.
 */
final class CollideAndSlide {
    /** In radii: how deep a deflected body may sink into a collider. Less would stop those that only slide along one. */
    static final double ALLOWED_DEPTH = 0.1;

    /** In radii: how deep any weight may press a body into a collider. At 1 it would go through a thin one. */
    static final double MAX_DEPTH = 0.5;

    /** A hit is its normal, its time, how far the collider moves along that normal, and where it carries the centre. */
    private static final int HIT = 8;

    private static final int TIME = 3;
    private static final int TRAVEL = 4;
    private static final int RIDE = 5;

    /** Keeps a sweep from starting in touch, which would stop even a body that leaves. */
    private static final double NEARLY = 0.999;

    private static final int MAX_SLIDES = 3;

    private final PhysicsContext context;
    private final Bodies bodies;
    private final ColliderQuery query;
    private final double[] hit = new double[HIT];
    private final Vec3d correction = new Vec3d();
    final SphereCaster caster = new SphereCaster();

    CollideAndSlide(PhysicsContext context, ColliderBroadphase broadphase) {
        query = new ColliderQuery(broadphase);
        this.context = context;
        bodies = context.bodies;
    }

    /**
     * A body that no slide frees is in a corner, and stays where it hit. On a moving collider that place moves on, so the body
     * rides along, as far as the statics let it.
     */
    void slide(int body, double sinking) {

        ColliderProxy corner = slideFreely(body, sinking, -1);
        while (corner != null && corner.isMoving) {
            ride(body, corner);
            corner = slideFreely(body, sinking, corner.rank());
        }
        if (corner != null) {
            cutShort(body, hit[TIME]);
        }
    }

    /** Slides the sphere inside each collider of a rigid body. The whole body takes each correction, and keeps its turn. */
    void slide(RigidBody body) {
        for (RigidCollider collider : body.colliders) {
            int move = collider.entity * Bodies.PATH + Bodies.MOVE;
            correction.load(bodies.path, move);
            slide(collider.entity, MAX_DEPTH);
            correction.set(
                    bodies.path[move] - correction.x,
                    bodies.path[move + 1] - correction.y,
                    bodies.path[move + 2] - correction.z);
            if (correction.dot(correction) > 0) {
                body.move.add(correction.set(
                        correction.x * body.freeLinear.x,
                        correction.y * body.freeLinear.y,
                        correction.z * body.freeLinear.z));
                body.writePaths(bodies, Bodies.MOVE);
            }
        }
    }

    /** A turning collider also gives its velocity. The body's own would go nowhere, and grow with each blow of the walls. */
    private void ride(int body, ColliderProxy proxy) {
        int path = body * Bodies.PATH;
        for (int axis = 0; axis < 3; axis++) {
            bodies.path[path + Bodies.MOVE + axis] =
                    (float) (hit[RIDE + axis] - bodies.spheres[body * Bodies.SPHERE + axis]);
            if (proxy.turn.length() > 0 && !bodies.has(body, Bodies.RIGID)) {
                bodies.path[path + Bodies.END_VELOCITY + axis] =
                        (float) (proxy.travel(axis, 1, hit, RIDE) / context.settings.passSeconds);
            }
        }
    }

    /** Returns the collider that is still in the way after the last slide, if any. */
    private @Nullable ColliderProxy slideFreely(int body, double sinking, double aboveRank) {
        int move = body * Bodies.PATH + Bodies.MOVE;
        float[] path = bodies.path;

        ColliderProxy proxy = findFirst(body, sinking, aboveRank);
        for (int slide = 0; slide < MAX_SLIDES && proxy != null; slide++) {
            double closing = hit[TRAVEL] - (path[move] * hit[0] + path[move + 1] * hit[1] + path[move + 2] * hit[2]);
            addToMove(
                    body,
                    closing * (1 - hit[TIME]) + ALLOWED_DEPTH * bodies.innerRadius(body) / 2,
                    hit[0],
                    hit[1],
                    hit[2]);
            proxy = findFirst(body, sinking, aboveRank);
        }
        return proxy;
    }

    /** Keeps only this share of a body's move. */
    void cutShort(int body, double share) {
        int move = body * Bodies.PATH + Bodies.MOVE;
        addToMove(body, share - 1, bodies.path[move], bodies.path[move + 1], bodies.path[move + 2]);
    }

    private void addToMove(int body, double scale, double x, double y, double z) {
        int move = body * Bodies.PATH + Bodies.MOVE;
        bodies.path[move] += (float) (scale * x);
        bodies.path[move + 1] += (float) (scale * y);
        bodies.path[move + 2] += (float) (scale * z);
    }

    /** Returns the first collider on a body's move, and leaves the hit in its array. */
    private @Nullable ColliderProxy findFirst(int body, double sinking, double aboveRank) {

        double radius = bodies.innerRadius(body);
        caster.setPath(bodies, body, Bodies.MOVE);
        ProxyList proxies =
                query.blockersNear(caster.middle(0), caster.middle(1), caster.middle(2), caster.halfLength() + radius);
        ColliderProxy first = null;
        hit[TIME] = Double.POSITIVE_INFINITY;
        for (int index = 0; index < proxies.size(); index++) {
            ColliderProxy proxy = proxies.get(index);
            if (proxy.rank() <= aboveRank
                    || !PairFilter.blocks(bodies, body, proxy, context.blockOf(body).contacts)
                    || context.wasDropped(body, proxy.code)) {
                continue;
            }
            IntList pieces = caster.aim(proxy, radius);
            for (int piece = 0; piece < pieces.size(); piece++) {
                caster.measureStart(proxy, pieces.get(piece));
                double core = core(radius, caster.distance, sinking);
                if (core > 0 && caster.sweep(proxy, pieces.get(piece), core) && caster.time < hit[TIME]) {
                    keep(proxy);
                    first = proxy;
                }
            }
        }
        return first;
    }

    private void keep(ColliderProxy proxy) {
        caster.point(hit, 0);
        hit[TRAVEL] = proxy.travel(0, caster.time, hit, 0) * caster.nx
                + proxy.travel(1, caster.time, hit, 0) * caster.ny
                + proxy.travel(2, caster.time, hit, 0) * caster.nz;
        hit[0] = caster.nx;
        hit[1] = caster.ny;
        hit[2] = caster.nz;
        hit[TIME] = caster.time;
        if (proxy.isMoving) {
            caster.carry(proxy, ALLOWED_DEPTH * caster.distance, hit, RIDE);
        }
    }

    /**
     * Returns the radius that must stay clear of a collider at this distance. It stops shrinking at the crushing depth, or a
     * body that is cut short in pass after pass would sink a little further in each, and then through.
     */
    private static double core(double radius, double distance, double sinking) {
        return Math.max(
                Math.min(radius, distance) - sinking * radius, NEARLY * Math.min(distance, (1 - MAX_DEPTH) * radius));
    }
}
