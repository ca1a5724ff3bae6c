package dev.carom.physics.internal;

import dev.carom.ecs.World;
import dev.carom.ecs.internal.Packed;
import dev.carom.geometry.Shape;
import dev.carom.geometry.internal.IntList;
import dev.carom.geometry.internal.RigidTransform;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Aabb;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.Drops;
import dev.carom.physics.Physics;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.RigidBody;
import dev.carom.physics.internal.broadphase.BodyGrid;
import dev.carom.physics.internal.broadphase.GridLevel;
import dev.carom.physics.internal.broadphase.NearbyBodies;
import dev.carom.physics.internal.broadphase.ProxyList;
import dev.carom.physics.internal.events.ContactReport;
import dev.carom.physics.internal.query.CastRecord;
import java.util.ArrayList;
import java.util.List;

/**
 * The debugger's window into the physics: bodies by entity index, contacts and cells, read without allocating. Get it
 * anew after a tick or an edit, on the world's thread. Using it changes no result.
 */
public final class Probe {
    /** Is given each occupied cell: its size, its lowest corner, and the bodies whose reach is centred in it. */
    @FunctionalInterface
    public interface CellVisitor {
        void visit(double size, double x, double y, double z, int bodies);
    }

    private final Pipeline pipeline;
    private final PhysicsContext context;
    private final Bodies bodies;
    private final Vec3d spin = new Vec3d();
    private final Vec3d momentum = new Vec3d();

    private Probe(Pipeline pipeline) {
        this.pipeline = pipeline;
        context = pipeline.context();
        bodies = context.bodies;
    }

    public static Probe of(World world) {
        return new Probe(Pipeline.of(world));
    }

    /** Returns one more than the highest entity index. */
    public int entityCapacity() {
        return bodies.count;
    }

    public int version(int entity) {
        return bodies.versions[entity];
    }

    public boolean isDynamic(int entity) {
        return bodies.has(entity, Bodies.DYNAMIC);
    }

    /** Tells whether a dynamic entity is more than a ball: it has another shape, or is or has a part, a lock or a joint. */
    public boolean isRigid(int entity) {
        return bodies.has(entity, Bodies.RIGID);
    }

    /** Returns the body that a part belongs to, and any other entity itself. */
    public int owner(int entity) {
        return bodies.owner(entity);
    }

    /** Returns a dynamic entity's shape. That of a rigid one is the same object from tick to tick. */
    public Shape shape(int entity) {
        return bodies.shape(entity);
    }

    /** Writes the position and the rotation of a rigid entity's shape, offset included, as seven numbers. */
    public void shapePose(int entity, double[] out, int at) {
        RigidTransform transform = bodies.collider(entity).piece.transform;
        transform.position.store(out, at);
        transform.rotation.store(out, at + 3);
    }

    /** Returns the radius about {@link #center} that holds a dynamic entity's shape. */
    public double radius(int entity) {
        return bodies.radius(entity);
    }

    /** Returns a coordinate of the centre of mass of a dynamic entity's body. */
    public double centerOfMass(int entity, int axis) {
        return isRigid(entity) ? bodies.rigid(entity).center.get(axis) : center(entity, axis);
    }

    /** Returns, by entity, a number that the bodies of one island share. */
    public int[] islands() {
        return pipeline.islands().label();
    }

    public boolean isKinematic(int entity) {
        return bodies.has(entity, Bodies.KINEMATIC);
    }

    public boolean isAsleep(int entity) {
        return bodies.has(bodies.owner(entity), Bodies.ASLEEP);
    }

    /** Tells whether it is past {@code maxBodies} or broken. */
    public boolean isDisabled(int entity) {
        return bodies.has(entity, Bodies.DISABLED);
    }

    public int lodTier(int body) {
        if (context.settings.lod.tiers().isEmpty()) {
            return 0;
        }
        pipeline.shownGrid();
        return bodies.tiers[body];
    }

    /** Returns a coordinate of the centroid of a dynamic entity's shape, offset included. */
    public double center(int body, int axis) {
        return bodies.spheres[body * Bodies.SPHERE + axis];
    }

    /** Returns a body's whole mass, and 0 for a part. */
    public float mass(int body) {
        return bodies.has(body, Bodies.PART) ? 0 : 1 / bodies.material(body, Bodies.INVERSE_MASS);
    }

    /** Returns a dynamic body's energy of motion and spin, in joules. */
    public double kineticEnergy(int body) {
        double moving = Float3.squaredLength(bodies.motion, body * Bodies.MOTION + Bodies.VELOCITY);
        if (isRigid(body)) {
            RigidBody rigid = bodies.rigid(body);
            rigid.transform.unrotate(spin.load(bodies.motion, body * Bodies.MOTION + Bodies.SPIN), spin);
            return bodies.has(body, Bodies.PART)
                    ? 0
                    : (mass(body) * moving + rigid.inertia.times(spin, momentum).dot(spin)) / 2;
        }
        double spinning = Float3.squaredLength(bodies.motion, body * Bodies.MOTION + Bodies.SPIN);
        double inertia =
                bodies.material(body, Bodies.SPIN_RESPONSE) > 0 ? radius(body) * radius(body) / Bodies.SOLID_BALL : 0;
        return mass(body) * (moving + inertia * spinning) / 2;
    }

    /** Returns the contacts and the events, which it can visit without allocating. */
    public ContactReport contacts() {
        return pipeline.report();
    }

    public Drops drops() {
        return pipeline.drops();
    }

    public List<CastRecord> recentCasts() {
        return pipeline.queries().recent();
    }

    /** Visits the occupied cells of the grid that the latest pass built. Sleepers and each size class have their own. */
    public void forEachCell(CellVisitor visitor) {
        BodyGrid grid = pipeline.shownGrid();
        Vec3 origin = context.settings.gridOrigin;
        for (int index = 0; index < grid.levelCount; index++) {
            GridLevel level = grid.levels[index];
            for (int entry = grid.start(level.firstBucket); entry < grid.start(level.endBucket()); entry++) {
                int at = entry * Bodies.SPHERE;
                long x = level.cellX(grid.spheres[at]);
                long y = level.cellY(grid.spheres[at + 1]);
                long z = level.cellZ(grid.spheres[at + 2]);
                int count = countIfFirst(grid, level, entry, x, y, z);
                if (count > 0) {
                    double size = level.cellSize;
                    visitor.visit(size, origin.x() + size * x, origin.y() + size * y, origin.z() + size * z, count);
                }
            }
        }
    }

    /** A bucket may mix several cells. Returns the bodies in an entry's cell, or 0 if an earlier entry is in it too. */
    private static int countIfFirst(BodyGrid grid, GridLevel level, int entry, long x, long y, long z) {
        int count = 1;
        for (int other = grid.start(grid.bucket(entry)); other < grid.start(grid.bucket(entry) + 1); other++) {
            int at = other * Bodies.SPHERE;
            if (other != entry
                    && level.cellX(grid.spheres[at]) == x
                    && level.cellY(grid.spheres[at + 1]) == y
                    && level.cellZ(grid.spheres[at + 2]) == z) {
                if (other < entry) {
                    return 0;
                }
                count++;
            }
        }
        return count;
    }

    /** Returns the cells in which the next pass will seek a dynamic body's partners of its own size. */
    public List<Aabb> searchedCells(int body) {
        if (!bodies.isActive(body)) {
            return List.of();
        }
        GridLevel level = nextGrid().levelOf(body);
        int at = body * Bodies.SPHERE;
        Vec3 own = new Vec3((double) level.cellX(bodies.swept[at]), (double) level.cellY(bodies.swept[at + 1]), (double)
                level.cellZ(bodies.swept[at + 2]));
        List<Aabb> cells = new ArrayList<>();
        for (int cell = 0; cell < 27; cell++) {
            int slab = cell / 9;
            int row = cell / 3 % 3;
            Vec3 low = context.settings.gridOrigin.plus(
                    own.plus(new Vec3(cell % 3 - 1, row - 1, slab - 1)).times(level.cellSize));
            cells.add(new Aabb(low, low.plus(Vec3.all(level.cellSize))));
        }
        return cells;
    }

    /**
     * Returns all that the next pass will offer a dynamic or kinematic body before any filter or exact test. Ask
     * {@link Physics#explain} which of them the filter removes.
     */
    public List<ColliderId> candidates(int entity) {
        ColliderProxy kinematic = isKinematic(entity) ? context.colliders.find(ColliderCodes.ofCollider(entity)) : null;
        if (kinematic == null && !bodies.isActive(entity)) {
            return List.of();
        }
        BodyGrid grid = nextGrid();
        Vec3 center = kinematic != null
                ? kinematic.shape.bounds(kinematic.pose()).center()
                : Packed.vector(bodies.swept, entity * Bodies.SPHERE);
        double reach = kinematic != null
                ? kinematic.shape.bounds(kinematic.pose()).halfExtents().length()
                : bodies.swept[entity * Bodies.SPHERE + Bodies.RADIUS];
        List<ColliderId> found = new ArrayList<>();
        IntList near = new NearbyBodies(grid).near(center.x(), center.y(), center.z(), reach);
        for (int index = 0; index < near.size(); index++) {
            found.add(bodies.id(near.get(index)));
        }
        double[] point = {center.x(), center.y(), center.z(), center.x(), center.y(), center.z()};
        ProxyList proxies = pipeline.queries()
                .query
                .overlapping(kinematic != null ? kinematic.bounds : point, kinematic != null ? 0 : reach);
        for (int index = 0; index < proxies.size(); index++) {
            found.add(proxies.get(index).id());
        }
        found.remove(bodies.id(entity));
        return found;
    }

    private BodyGrid nextGrid() {
        pipeline.refreshGrid();
        return pipeline.shownGrid();
    }
}
