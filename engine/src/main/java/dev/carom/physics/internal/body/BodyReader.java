package dev.carom.physics.internal.body;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.internal.Packed;
import dev.carom.ecs.internal.Table;
import dev.carom.geometry.internal.RigidTransform;
import dev.carom.math.Pose;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsForce;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsLimits;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsVelocity;
import java.util.List;

/** Reads one body from the components' columns, without allocating. */
final class BodyReader {
    private static final int POSITION = column(LocalTransform.class, "position");
    private static final int ROTATION = column(LocalTransform.class, "rotation");
    private static final int LINEAR = column(PhysicsVelocity.class, "linear");
    private static final int ANGULAR = column(PhysicsVelocity.class, "angular");
    private static final int DAMPING = column(PhysicsDamping.class, "linear");
    private static final int GRAVITY_SCALE = column(PhysicsDamping.class, "gravityScale");
    private static final int ANGULAR_DAMPING = column(PhysicsDamping.class, "angular");
    private static final int ROLLING = column(PhysicsBody.class, "rollingResistance");
    private static final int SURFACE_VELOCITY = column(PhysicsBody.class, "surfaceVelocity");
    private static final int LAYER = column(PhysicsLayer.class, "layer");
    private static final int MASK = column(PhysicsLayer.class, "mask");
    private static final int MASS = column(PhysicsBody.class, "mass");
    private static final int BOUNCINESS = column(PhysicsBody.class, "bounciness");
    private static final int FRICTION = column(PhysicsBody.class, "friction");
    private static final int HARDNESS = column(PhysicsBody.class, "hardness");
    private static final int ROTATES = column(PhysicsBody.class, "rotates");
    private static final int OFFSET = column(PhysicsBody.class, "offset");
    private static final int MAIN = column(PhysicsBody.class, "main");

    final Table<LocalTransform> transforms;
    final Table<PhysicsVelocity> velocities;

    /** Whether some dynamic body may lack a component that the export writes. */
    boolean mayLackComponents;

    private final PhysicsContext context;
    private final Bodies bodies;
    private final Table<PhysicsRadius> radii;
    private final Table<PhysicsDamping> dampings;
    private final Table<PhysicsLayer> layers;
    private final Table<PhysicsBody> materials;
    private final List<Table<?>> forces;

    BodyReader(PhysicsContext context) {
        this.context = context;
        bodies = context.bodies;
        forces = List.of(context.storage.table(PhysicsForce.class), context.storage.table(AppliedForce.class));
        transforms = context.storage.table(LocalTransform.class);
        velocities = context.storage.table(PhysicsVelocity.class);
        radii = context.storage.table(PhysicsRadius.class);
        dampings = context.storage.table(PhysicsDamping.class);
        layers = context.storage.table(PhysicsLayer.class);
        materials = context.storage.table(PhysicsBody.class);
    }

    static int column(Class<? extends Record> type, String field) {
        return ComponentType.of(type).description().indexOf(field);
    }

    double[] positions() {
        return transforms.columns().doubles(POSITION);
    }

    double[] rotations() {
        return transforms.columns().doubles(ROTATION);
    }

    double[] linearVelocities() {
        return velocities.columns().doubles(LINEAR);
    }

    double[] angularVelocities() {
        return velocities.columns().doubles(ANGULAR);
    }

    void readFilter(int entity) {
        int row = layers.rowOf(entity);
        bodies.layers[entity] =
                row < 0 ? PhysicsLayer.DEFAULT.layer() : layers.columns().ints(LAYER)[row];
        bodies.masks[entity] =
                row < 0 ? PhysicsLayer.DEFAULT.mask() : layers.columns().ints(MASK)[row];
        int body = materials.rowOf(entity);
        int[] mains = materials.columns().ints(MAIN);
        bodies.groups[entity] = body >= 0 && mains[2 * body + 1] != 0
                ? PairFilter.group(mains[2 * body], mains[2 * body + 1])
                : PairFilter.group(entity, bodies.versions[entity]);
        bodies.tiers[entity] = 0;
    }

    void readDynamic(int body) {
        int transform = transforms.rowOf(body);
        int velocity = velocities.rowOf(body);
        mayLackComponents |= transform < 0 || velocity < 0;
        for (int axis = 0; axis < 3; axis++) {
            int at = body * Bodies.MOTION + axis;
            bodies.motion[at + Bodies.VELOCITY] =
                    velocity < 0 ? 0 : Bodies.limitSpeed(linearVelocities()[3 * velocity + axis]);
            bodies.motion[at + Bodies.SPIN] =
                    velocity < 0 ? 0 : Bodies.limitSpeed(angularVelocities()[3 * velocity + axis]);
            bodies.turn[3 * body + axis] = 0;
        }
        readMaterial(body);
        readForces(body);
        if (!bodies.has(body, Bodies.RIGID)) {
            readCenter(body);
            bodies.checkFinite(body);
        }
    }

    private void readForces(int body) {
        float damping = (float) number(dampings, ANGULAR_DAMPING, dampings.rowOf(body), 0);
        if (!(damping > 0)
                && forces.get(0).rowOf(body) < 0
                && forces.get(1).rowOf(body) < 0
                && !bodies.has(body, Bodies.FORCED)) {
            return;
        }
        bodies.flags[body] |= Bodies.FORCED;
        bodies.extras[body * Bodies.EXTRAS + Bodies.ANGULAR_DAMPING] = damping > 0 ? damping : 0;
        for (int index = 0; index < 6; index++) {
            double sum = 0;
            for (int table = 0; table < forces.size(); table++) {
                int row = forces.get(table).rowOf(body);
                sum += row < 0 ? 0 : forces.get(table).columns().doubles(index / 3)[3 * row + index % 3];
            }
            bodies.extras[body * Bodies.EXTRAS + Bodies.FORCE + index] = (float) sum;
            bodies.flags[body] |= Float.isFinite((float) sum) ? 0 : Bodies.BROKEN;
        }
    }

    boolean isConveyor(int entity) {
        int at = 3 * materials.rowOf(entity);
        double[] velocities = materials.columns().doubles(SURFACE_VELOCITY);
        return at >= 0 && (velocities[at] != 0 || velocities[at + 1] != 0 || velocities[at + 2] != 0);
    }

    /** Returns an entity's pose, without reflection. */
    Pose pose(int entity) {
        int row = transforms.rowOf(entity);
        return row < 0
                ? Pose.IDENTITY
                : new Pose(
                        Packed.vector(positions(), 3 * row),
                        Packed.rotation(rotations(), 4 * row).normalized());
    }

    /** Puts a transform where its entity is. */
    void readTransform(int entity, RigidTransform out) {
        int row = transforms.rowOf(entity);
        if (row < 0) {
            out.set(Pose.IDENTITY);
        } else {
            out.load(positions(), 3 * row, rotations(), 4 * row);
        }
    }

    void writeTransform(int entity, RigidTransform transform) {
        transform.position.store(positions(), 3 * transforms.rowOf(entity));
        transform.rotation.store(rotations(), 4 * transforms.rowOf(entity));
    }

    void readMaterial(int body) {
        bodies.spheres[body * Bodies.SPHERE + Bodies.RADIUS] = bodies.has(body, Bodies.RIGID)
                ? bodies.collider(body).properties.outerRadius()
                        + RigidCollider.speculativeGap(bodies.collider(body).innerRadius) / 2
                : Math.max(0, Math.min(radii.columns().doubles(0)[radii.rowOf(body)], PhysicsLimits.MAX_SIZE));
        int damping = dampings.rowOf(body);
        bodies.motion[body * Bodies.MOTION + Bodies.DAMPING] =
                (float) Math.max(0, number(dampings, DAMPING, damping, PhysicsDamping.DEFAULT.linear()));
        bodies.motion[body * Bodies.MOTION + Bodies.GRAVITY_SCALE] =
                (float) number(dampings, GRAVITY_SCALE, damping, PhysicsDamping.DEFAULT.gravityScale());
        int row = materials.rowOf(body);
        PhysicsBody usual = PhysicsBody.DEFAULT;
        bodies.setMass(
                body,
                number(materials, MASS, row, usual.mass()),
                row < 0 || materials.columns().ints(ROTATES)[row] != 0);
        bodies.setSurface(
                body,
                number(materials, FRICTION, row, usual.friction()),
                number(materials, BOUNCINESS, row, usual.bounciness()),
                number(materials, HARDNESS, row, usual.hardness()));
        double rolling = number(materials, ROLLING, row, 0);
        bodies.setFlag(body, Bodies.ROLLING_RESISTED, rolling > 0);
        if (rolling > 0) {
            context.hasRollingResistance = true;
            bodies.extras[body * Bodies.EXTRAS + Bodies.ROLLING_RESISTANCE] = (float) Math.min(rolling, 1e3);
        }
        double[] offsets = materials.columns().doubles(OFFSET);
        bodies.setFlag(
                body,
                Bodies.HAS_OFFSET,
                row >= 0 && (offsets[3 * row] != 0 || offsets[3 * row + 1] != 0 || offsets[3 * row + 2] != 0));
    }

    private static double number(Table<?> table, int column, int row, double missing) {
        return row < 0 ? missing : table.columns().doubles(column)[row];
    }

    /** Sets a body's centre from its entity's position and its offset. */
    void readCenter(int body) {
        int row = transforms.rowOf(body);
        for (int axis = 0; axis < 3; axis++) {
            double position = row < 0 ? 0 : positions()[3 * row + axis];
            bodies.spheres[body * Bodies.SPHERE + axis] =
                    bodies.has(body, Bodies.HAS_OFFSET) ? position + worldOffset(body, axis) : position;
        }
    }

    /** Returns one world axis of the offset o of a body turned by (u, w): o + 2·(w·u×o + u×(u×o)) / |q|². */
    double worldOffset(int body, int axis) {
        double[] offsets = materials.columns().doubles(OFFSET);
        int offset = 3 * materials.rowOf(body);
        int at = 4 * transforms.rowOf(body);
        if (at < 0) {
            return offsets[offset + axis];
        }
        double[] q = rotations();
        int next = (axis + 1) % 3;
        int last = (axis + 2) % 3;
        double axisSquared = q[at] * q[at] + q[at + 1] * q[at + 1] + q[at + 2] * q[at + 2];
        double along = q[at] * offsets[offset] + q[at + 1] * offsets[offset + 1] + q[at + 2] * offsets[offset + 2];
        double cross = q[at + next] * offsets[offset + last] - q[at + last] * offsets[offset + next];
        double change = q[at + 3] * cross + q[at + axis] * along - offsets[offset + axis] * axisSquared;
        return offsets[offset + axis] + (axisSquared == 0 ? 0 : 2 * change / (axisSquared + q[at + 3] * q[at + 3]));
    }
}
