package dev.carom.physics.internal;

import dev.carom.ecs.Entity;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.BodyView;
import dev.carom.physics.PhysicsLimits;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@link BodyView} that is pointed at one entity after another. */
final class BodyCursor implements BodyView {
    private final Space space;
    private final Bodies bodies;
    private final Cadence cadence;
    private int index;
    private @Nullable Solid solid;

    BodyCursor(Space space, Cadence cadence) {
        this.space = space;
        this.cadence = cadence;
        bodies = space.bodies;
    }

    /** Turns to an entity, and tells whether it is an enabled body. */
    boolean moveTo(int entity) {
        index = entity;
        solid = bodies.has(entity, Bodies.KINEMATIC | Bodies.FIXED) ? space.solids.find(Codes.ofSolid(entity)) : null;
        return (solid != null || bodies.has(entity, Bodies.DYNAMIC)) && !bodies.has(entity, Bodies.DISABLED);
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
        return solid == null ? BodyType.DYNAMIC : solid.type;
    }

    @Override
    public Shape shape() {
        return solid == null ? new Sphere(radius()) : solid.shape;
    }

    @Override
    public boolean isTrigger() {
        return solid != null && solid.isTrigger;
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
        return space.settings.lod.tiers().isEmpty() ? cadence.authoredTier(index) : bodies.tiers[index];
    }

    @Override
    public double interval() {
        return cadence.interval(index);
    }

    @Override
    public double timeElapsed() {
        return bodies.has(index, Bodies.FIXED) && interval() == 0 ? -1 : cadence.countdown(index);
    }

    @Override
    public double passSeconds() {
        return space.settings.passSeconds;
    }

    @Override
    public double position(int axis) {
        return solid == null
                ? bodies.place[index * Bodies.SPHERE + Objects.checkIndex(axis, 3)]
                : solid.endPose.position().get(axis);
    }

    @Override
    public double radius() {
        if (solid == null) {
            return bodies.radius(index);
        }
        return solid.shape instanceof Cylinder cylinder ? cylinder.radius() : solid.roundRadius();
    }

    @Override
    public Vec3 up() {
        return solid == null ? Vec3.Y : solid.endPose.rotation().rotate(Vec3.Y);
    }

    @Override
    public double rotationOffset(int axis) {
        return solid == null ? bodies.turn[3 * index + Objects.checkIndex(axis, 3)] : 0;
    }

    @Override
    public double velocity(int axis) {
        return solid == null ? motion(Bodies.VELOCITY, axis) : solid.shift.get(axis) / passSeconds();
    }

    @Override
    public double angularVelocity(int axis) {
        return solid == null ? motion(Bodies.SPIN, axis) : solid.turn.get(axis) / passSeconds();
    }

    private double motion(int field, int axis) {
        return bodies.motion[index * Bodies.MOTION + field + Objects.checkIndex(axis, 3)];
    }

    @Override
    public boolean isRotationBlocked() {
        return solid != null || bodies.material(index, Bodies.SPIN_RESPONSE) == 0;
    }

    @Override
    public double mass() {
        return solid == null ? 1 / bodies.material(index, Bodies.INVERSE_MASS) : solid.body.mass();
    }

    @Override
    public double bounciness() {
        return solid == null ? bodies.material(index, Bodies.BOUNCINESS) : solid.bounciness;
    }

    @Override
    public double friction() {
        double root = solid == null ? bodies.material(index, Bodies.ROOT_FRICTION) : solid.rootFriction;
        return root * root;
    }

    @Override
    public double hardness() {
        return solid == null ? bodies.material(index, Bodies.HARDNESS) : solid.body.hardness();
    }

    @Override
    public double angularDrag() {
        return solid == null ? 0 : solid.angularDrag;
    }

    @Override
    public void setPosition(double x, double y, double z) {
        requireDynamic();
        if (x != position(0) || y != position(1) || z != position(2)) {
            bodies.place[index * Bodies.SPHERE] = x;
            bodies.place[index * Bodies.SPHERE + 1] = y;
            bodies.place[index * Bodies.SPHERE + 2] = z;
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
        if (array[at] != (float) x || array[at + 1] != (float) y || array[at + 2] != (float) z) {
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
        bodies.place[index * Bodies.SPHERE + Bodies.RADIUS] = Math.max(0, Math.min(radius, PhysicsLimits.MAX_SIZE));
        bodies.wake(index);
        setMass(mass());
    }

    @Override
    public void setMass(double mass) {
        requireDynamic();
        bodies.setMass(index, mass, !isRotationBlocked());
        changed(Bodies.RETOUCHED);
    }

    @Override
    public void setRotationBlocked(boolean blocked) {
        requireDynamic();
        bodies.setMass(index, mass(), !blocked);
        changed(Bodies.RETOUCHED);
    }

    @Override
    public void setMaterial(double bounciness, double friction, double hardness) {
        requireDynamic();
        bodies.setSurface(index, friction, bounciness, hardness);
        changed(Bodies.RETOUCHED);
    }

    private void requireDynamic() {
        if (solid != null) {
            throw new IllegalStateException("A job may write only dynamic bodies, and " + solid.name + " is not one");
        }
    }

    private void changed(int flags) {
        bodies.flags[index] |= Bodies.MOVED | flags;
        bodies.checkFinite(index);
    }
}
