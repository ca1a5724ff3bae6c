package dev.carom.physics.internal.body;

import dev.carom.geometry.internal.Quatd;
import dev.carom.geometry.internal.RigidTransform;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsLimits;
import dev.carom.physics.PhysicsMass;

/**
 * What a dynamic body has beyond a ball: an orientation, an inertia tensor, and one or more convex colliders. Its
 * velocities lie in {@link Bodies#motion}, and are those of its centre of mass. A sphere is one only if it needs to be.
 */
public final class RigidBody {
    /** No moment of inertia is less than this share of their sum. A thinner rod would spin up without bound. */
    private static final double MIN_MOMENT = 1e-4;

    /** The free axes of every body without locks, and of one that cannot turn. Sharing them saves a cache line. */
    static final Vec3d FREE = new Vec3d().set(1, 1, 1);

    static final Vec3d LOCKED = new Vec3d();

    public final int entity;

    /** The entity's pose at the start of the pass, and the centre of mass there. */
    public RigidTransform transform = new RigidTransform();

    public Vec3d center = new Vec3d();
    public final Vec3d localCenter = new Vec3d();

    /** 1 for each of the world's axes that is not locked. */
    public Vec3d freeLinear = FREE;

    public Vec3d freeAngular = FREE;

    Vec3d unlockedAngular = FREE;

    /** About the centre of mass: in its own axes, and inverted in the world's. */
    public final Symmetric3 inertia = new Symmetric3();

    public final Symmetric3 inverseInertia = new Symmetric3();

    /** The centre of mass's move over the pass, and the rotation vector: first as predicted, then as solved. */
    public final Vec3d move = new Vec3d();

    public final Vec3d turn = new Vec3d();
    public final Vec3d predictedMove = new Vec3d();

    /** Its rotation as the solver has it so far, and then at the end of the pass. */
    public final Quatd endRotation = new Quatd();

    /** Its own first. */
    public RigidCollider[] colliders = {};

    /** How much of {@link Bodies#turn} its transform already has. */
    private final float[] appliedTurn = new float[3];

    private final Vec3d scratch = new Vec3d();

    /** About the centre of mass, holding all its colliders. */
    private double radius;

    private double driftRate;

    /** Whether it is one collider, with the pose of the entity and about the centre of mass. The two then share their transform. */
    private boolean isPlain;

    RigidBody(int entity) {
        this.entity = entity;
    }

    /** Sums the colliders' masses, applies the overrides, and returns the whole mass. */
    double weigh(PhysicsMass override) {
        double mass = 0;
        localCenter.zero();
        for (RigidCollider collider : colliders) {
            localCenter.add(collider.arm.set(collider.pose.toWorld(collider.properties.centroid())), collider.mass);
            mass += collider.mass;
        }
        localCenter.scale(1 / mass);
        inertia.moments.zero();
        inertia.products.zero();
        Symmetric3 own = new Symmetric3();
        RigidTransform frame = new RigidTransform();
        for (RigidCollider collider : colliders) {
            own.moments.set(collider.properties.moments());
            own.products.set(collider.properties.products());
            frame.set(collider.pose);
            inverseInertia.setRotated(own, frame);
            inertia.add(inverseInertia, collider.mass, scratch.difference(collider.arm, localCenter));
        }
        double least = MIN_MOMENT * (inertia.moments.x + inertia.moments.y + inertia.moments.z) + mass * 1e-12;
        Vec3 given = override.inertia();
        inertia.products.scale(given.equals(Vec3.ZERO) ? 1 - 10 * MIN_MOMENT * (isThin(least) ? 1 : 0) : 0);
        inertia.moments.set(moment(given, 0, least), moment(given, 1, least), moment(given, 2, least));
        localCenter.set(
                coordinate(override.centerOfMass(), 0),
                coordinate(override.centerOfMass(), 1),
                coordinate(override.centerOfMass(), 2));
        for (RigidCollider collider : colliders) {
            radius = Math.max(radius, collider.arm.subtract(localCenter).length() + collider.properties.outerRadius());
            driftRate = Math.max(driftRate, 1 / RigidCollider.allowedDrift(collider.innerRadius + 1e-9));
        }
        isPlain = colliders.length == 1
                && colliders[0].pose.position().length() + localCenter.length() + colliders[0].arm.length() == 0;
        if (isPlain) {
            transform = colliders[0].piece.transform;
            center = transform.position;
        }
        return mass;
    }

    /** Tells whether the tensor is nearly singular about some slanted axis. */
    private boolean isThin(double least) {
        inverseInertia.moments.set(inertia.moments);
        inverseInertia.products.set(inertia.products);
        inverseInertia.invert(scratch.set(1, 1, 1));
        return !(Math.abs(inverseInertia.moments.dot(scratch)) * least < 1);
    }

    private double moment(Vec3 given, int axis, double least) {
        return given.get(axis) > 0 ? given.get(axis) : Math.max(least, inertia.moments.get(axis));
    }

    private double coordinate(Vec3 given, int axis) {
        return given.get(axis) < PhysicsLimits.UNSET ? given.get(axis) : localCenter.get(axis);
    }

    /** Derives everything else from the transform's position and rotation. */
    public void place(Bodies bodies) {
        transform.updateAxes();
        invertInertia();
        if (isPlain) {
            center.store(bodies.spheres, entity * Bodies.SPHERE);
        } else {
            transform.toWorld(localCenter, center);
            for (RigidCollider collider : colliders) {
                collider.piece.transform.compose(transform, collider.pose);
                centerOf(collider).store(bodies.spheres, collider.entity * Bodies.SPHERE);
            }
        }
        Float3.copy(bodies.turn, 3 * entity, appliedTurn, 0);
    }

    private Vec3d centerOf(RigidCollider collider) {
        return transform.rotate(collider.arm, scratch).add(center);
    }

    /** Takes a job's new mass, as a factor, and whether it may turn. */
    public void reweigh(double factor, boolean isRotationBlocked) {
        inertia.moments.scale(factor);
        inertia.products.scale(factor);
        freeAngular = isRotationBlocked ? LOCKED : unlockedAngular;
        invertInertia();
    }

    private void invertInertia() {
        inverseInertia.setRotated(inertia, transform);
        inverseInertia.invert(freeAngular);
    }

    /** Takes over a position or a turn that a job has written. */
    public void followJob(Bodies bodies) {
        Vec3d was = centerOf(colliders[0]);
        int at = entity * Bodies.SPHERE;
        was.set(bodies.spheres[at] - was.x, bodies.spheres[at + 1] - was.y, bodies.spheres[at + 2] - was.z);
        float x = bodies.turn[3 * entity] - appliedTurn[0];
        float y = bodies.turn[3 * entity + 1] - appliedTurn[1];
        float z = bodies.turn[3 * entity + 2] - appliedTurn[2];
        if (was.dot(was) + x * x + y * y + z * z > 0) {
            move.set(was);
            endRotation.set(transform.rotation).turn(x, y, z);
            finishMove(bodies);
            bodies.drift[entity] = Bodies.EDITED;
        }
    }

    void forgetTurn(Bodies bodies) {
        Float3.zero(bodies.turn, 3 * entity);
        Float3.zero(appliedTurn, 0);
    }

    /** Returns how far a move and its turn take its surface, as a share of what its manifolds allow before they are made anew. */
    public double driftOf(double moved) {
        return (moved + (isPlain ? colliders[0].swingBy(turn) : turn.length() * radius)) * driftRate;
    }

    /** Goes to the end of its move. */
    public void finishMove(Bodies bodies) {
        transform.rotation.set(endRotation);
        transform.position.set(center).add(move);
        if (!isPlain) {
            transform.position.subtract(endRotation.rotate(localCenter, scratch));
        }
        place(bodies);
    }

    /** Gives each collider the straight path that its centroid takes, as its predicted move or its real one. */
    public void writePaths(Bodies bodies, int field) {
        if (isPlain) {
            move.store(bodies.path, entity * Bodies.PATH + field);
            return;
        }
        for (RigidCollider collider : colliders) {
            int at = collider.entity * Bodies.SPHERE;
            endRotation.rotate(collider.arm, scratch).add(move);
            scratch.set(
                            scratch.x + (center.x - bodies.spheres[at]),
                            scratch.y + (center.y - bodies.spheres[at + 1]),
                            scratch.z + (center.z - bodies.spheres[at + 2]))
                    .store(bodies.path, collider.entity * Bodies.PATH + field);
        }
    }

    /** Gives each collider its predicted path, from the predicted move and turn. */
    public void predictPaths(Bodies bodies) {
        if (!isPlain) {
            turnFreely();
            writePaths(bodies, Bodies.PREDICTED);
        }
    }

    /** Makes the rotation at the end of the pass that of its whole turn. */
    public void turnFreely() {
        endRotation.set(transform.rotation).turn(turn.x, turn.y, turn.z);
    }

    /** Returns how far the arc of a collider's centroid leaves its straight path. */
    public double bulge(RigidCollider collider) {
        return collider.arm.length() * Math.min(2, turn.dot(turn) / 8);
    }

    /** Reads what a pass needs into the cache, and returns a number of no meaning. */
    double prefetch() {
        RigidCollider own = colliders[0];
        return transform.position.x
                + transform.rotation.w
                + transform.x.x
                + transform.y.x
                + transform.z.z
                + inertia.moments.x
                + inertia.products.z
                + inverseInertia.moments.x
                + inverseInertia.products.z
                + move.x
                + turn.z
                + endRotation.w
                + appliedTurn[0]
                + own.piece.radius;
    }

    /** Sets or clears flags on all its colliders. */
    public void setFlag(Bodies bodies, int flags, boolean isSet) {
        if (isPlain) {
            bodies.setFlag(entity, flags, isSet);
            return;
        }
        for (RigidCollider collider : colliders) {
            bodies.setFlag(collider.entity, flags, isSet);
        }
    }
}
