package dev.carom.physics.internal.jobs;

import dev.carom.ecs.Entity;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Shape;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.BodyView;
import dev.carom.physics.PhysicsLimits;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.UpdateIntervals;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@link BodyView} that is pointed at one entity after another. */
final class BodyCursor implements BodyView {
    private final PhysicsContext context;
    private final Bodies bodies;
    private final UpdateIntervals intervals;
    private int index;
    private @Nullable ColliderProxy proxy;

    BodyCursor(PhysicsContext context, UpdateIntervals intervals) {
        this.context = context;
        this.intervals = intervals;
        bodies = context.bodies;
    }

    /** Turns to an entity, and tells whether it is an enabled body. */
    boolean moveTo(int entity) {
        index = entity;
        proxy = bodies.has(entity, Bodies.KINEMATIC | Bodies.FIXED)
                ? context.colliders.find(ColliderCodes.ofCollider(entity))
                : null;
        return (proxy != null || bodies.has(entity, Bodies.DYNAMIC)) && !bodies.has(entity, Bodies.DISABLED);
    }

    @Override
    public Entity entity() {
        return new Entity(index, bodies.versions[index]);
    }

    @Override
    public int index() {
        return index;
    }

    @Override
    public Entity main() {
        return new Entity((int) (bodies.groups[index] >> 32), (int) bodies.groups[index]);
    }

    @Override
    public BodyType bodyType() {
        return proxy == null ? BodyType.DYNAMIC : proxy.type;
    }

    @Override
    public Shape shape() {
        return proxy == null ? bodies.shape(index) : proxy.shape;
    }

    @Override
    public boolean isTrigger() {
        return proxy != null && proxy.isTrigger;
    }

    @Override
    public boolean isAsleep() {
        return bodies.has(index, Bodies.ASLEEP);
    }

    @Override
    public int layer() {
        return bodies.layers[index];
    }

    @Override
    public int mask() {
        return bodies.masks[index];
    }

    @Override
    public int lodIndex() {
        return context.settings.lod.tiers().isEmpty() ? intervals.authoredTier(index) : bodies.tiers[index];
    }

    @Override
    public double interval() {
        return intervals.interval(index);
    }

    @Override
    public double timeElapsed() {
        return bodies.has(index, Bodies.FIXED) && interval() == 0 ? -1 : intervals.countdown(index);
    }

    @Override
    public double passSeconds() {
        return context.settings.passSeconds;
    }

    @Override
    public double position(int axis) {
        return proxy == null
                ? bodies.spheres[index * Bodies.SPHERE + Objects.checkIndex(axis, 3)]
                : proxy.endPosition(Objects.checkIndex(axis, 3));
    }

    @Override
    public double radius() {
        if (proxy == null) {
            return !bodies.has(index, Bodies.RIGID)
                    ? bodies.radius(index)
                    : shape() instanceof Cylinder cylinder ? cylinder.radius() : bodies.collider(index).piece.radius;
        }
        return proxy.shape instanceof Cylinder cylinder ? cylinder.radius() : proxy.roundRadius();
    }

    @Override
    public Vec3 up() {
        return proxy == null
                ? bodies.pose(index).rotation().rotate(Vec3.Y)
                : proxy.endPose().rotation().rotate(Vec3.Y);
    }

    @Override
    public double rotationOffset(int axis) {
        return proxy == null ? bodies.turn[3 * index + Objects.checkIndex(axis, 3)] : 0;
    }

    @Override
    public double velocity(int axis) {
        return proxy == null ? motion(Bodies.VELOCITY, axis) : proxy.shift.get(axis) / passSeconds();
    }

    @Override
    public double angularVelocity(int axis) {
        return proxy == null ? motion(Bodies.SPIN, axis) : proxy.turn.get(axis) / passSeconds();
    }

    private double motion(int field, int axis) {
        if (bodies.has(index, Bodies.PART)) {
            return context.world
                    .find(entity(), PhysicsVelocity.class)
                    .map(last -> field == Bodies.SPIN ? last.angular() : last.linear())
                    .orElse(Vec3.ZERO)
                    .get(axis);
        }
        return bodies.motion[index * Bodies.MOTION + field + Objects.checkIndex(axis, 3)];
    }

    @Override
    public boolean isRotationBlocked() {
        return proxy != null || bodies.material(index, Bodies.SPIN_RESPONSE) == 0;
    }

    @Override
    public double mass() {
        return proxy == null ? 1 / bodies.material(index, Bodies.INVERSE_MASS) : proxy.body.mass();
    }

    @Override
    public double bounciness() {
        return proxy == null ? bodies.material(index, Bodies.BOUNCINESS) : proxy.bounciness;
    }

    @Override
    public double friction() {
        double root = proxy == null ? bodies.material(index, Bodies.ROOT_FRICTION) : proxy.rootFriction;
        return root * root;
    }

    @Override
    public double hardness() {
        return proxy == null ? bodies.material(index, Bodies.HARDNESS) : proxy.body.hardness();
    }

    @Override
    public double angularDrag() {
        return proxy == null ? 0 : proxy.angularDrag;
    }

    @Override
    public void setPosition(double x, double y, double z) {
        requireDynamic();
        if (!bodies.has(index, Bodies.PART) && (x != position(0) || y != position(1) || z != position(2))) {
            bodies.spheres[index * Bodies.SPHERE] = x;
            bodies.spheres[index * Bodies.SPHERE + 1] = y;
            bodies.spheres[index * Bodies.SPHERE + 2] = z;
            bodies.wake(index);
            changed(0);
        }
    }

    @Override
    public void setRotationOffset(double x, double y, double z) {
        setMotion(bodies.turn, 3 * index, x, y, z);
    }

    @Override
    public void setVelocity(double x, double y, double z) {
        setMotion(bodies.motion, index * Bodies.MOTION + Bodies.VELOCITY, x, y, z);
    }

    @Override
    public void setAngularVelocity(double x, double y, double z) {
        setMotion(bodies.motion, index * Bodies.MOTION + Bodies.SPIN, x, y, z);
    }

    private void setMotion(float[] array, int at, double x, double y, double z) {
        requireDynamic();
        if (!bodies.has(index, Bodies.PART)
                && (array[at] != (float) x || array[at + 1] != (float) y || array[at + 2] != (float) z)) {
            array[at] = Bodies.limitSpeed(x);
            array[at + 1] = Bodies.limitSpeed(y);
            array[at + 2] = Bodies.limitSpeed(z);
            bodies.wake(index);
            changed(0);
        }
    }

    @Override
    public void setRadius(double radius) {
        requireDynamic();
        if (bodies.has(index, Bodies.RIGID)) {
            throw new IllegalStateException(
                    "A job may resize only a ball, and " + context.world.name(entity()) + " is not one");
        }
        bodies.spheres[index * Bodies.SPHERE + Bodies.RADIUS] = Math.max(0, Math.min(radius, PhysicsLimits.MAX_SIZE));
        bodies.wake(index);
        setMass(mass());
    }

    @Override
    public void setMass(double mass) {
        requireDynamic();
        double old = mass();
        bodies.setMass(index, mass, !isRotationBlocked());
        reweigh(mass() / old);
        changed(Bodies.OVERRIDDEN);
    }

    @Override
    public void setRotationBlocked(boolean blocked) {
        requireDynamic();
        bodies.setMass(index, mass(), !blocked);
        reweigh(1);
        changed(Bodies.OVERRIDDEN);
    }

    @Override
    public void setMaterial(double bounciness, double friction, double hardness) {
        requireDynamic();
        bodies.setSurface(index, friction, bounciness, hardness);
        changed(Bodies.OVERRIDDEN);
    }

    private void reweigh(double factor) {
        if (bodies.isRigidBody(index)) {
            bodies.rigid(index).reweigh(factor, isRotationBlocked());
        }
    }

    private void requireDynamic() {
        if (proxy != null) {
            throw new IllegalStateException("A job may write only dynamic bodies, and " + proxy.name + " is not one");
        }
    }

    private void changed(int flags) {
        bodies.flags[index] |= Bodies.MOVED | flags;
        bodies.checkFinite(index);
    }
}
