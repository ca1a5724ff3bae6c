package dev.carom.physics.internal.body;

import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.geometry.Shape;
import dev.carom.geometry.internal.RigidTransform;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Pose;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsLocks;
import dev.carom.physics.PhysicsMass;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.internal.parallel.PerWorker;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

/** Builds each {@link RigidBody} from its entity and its parts, and writes their poses back. */
final class RigidBodies {
    /** A part's row: its key ends with its body, and then comes its pose on that. */
    private static final int LOCAL_POSE = Attachments.POSE_KEY + 2;

    final Attachments parts;

    private final PhysicsContext context;
    private final Bodies bodies;
    private final World world;
    private final BodyReader reader;
    private final PerWorker<RigidTransform> transforms;

    RigidBodies(PhysicsContext context, BodyReader reader) {
        this.context = context;
        this.reader = reader;
        bodies = context.bodies;
        world = context.world;
        parts = new Attachments(context, reader, PhysicsPart.class, LOCAL_POSE + 7, "body");
        transforms = context.perWorker(RigidTransform::new);
    }

    /** Builds a body from the shapes of its own entity and of its parts, whose filters have been read. */
    void build(int entity, Map<Integer, Shape> shapes) {
        Entity handle = world.entityAt(entity);
        RigidBody body = new RigidBody(entity);
        PhysicsLocks locks = world.find(handle, PhysicsLocks.class).orElse(PhysicsLocks.DEFAULT);
        body.freeLinear = freeAxes(locks.linear());
        body.unlockedAngular = freeAxes(locks.angular());
        body.colliders = shapes.entrySet().stream()
                .map(each -> collider(body, each.getKey(), each.getValue()))
                .toArray(RigidCollider[]::new);
        body.freeAngular = bodies.material(entity, Bodies.SPIN_RESPONSE) == 0 ? RigidBody.LOCKED : body.unlockedAngular;
        for (int axis = 0; axis < 3; axis++) {
            bodies.motion[entity * Bodies.MOTION + Bodies.VELOCITY + axis] *= (float) body.freeLinear.get(axis);
            bodies.motion[entity * Bodies.MOTION + Bodies.SPIN + axis] *= (float) body.freeAngular.get(axis);
        }
        bodies.setMass(
                entity,
                body.weigh(world.find(handle, PhysicsMass.class).orElse(PhysicsMass.DEFAULT)),
                bodies.material(entity, Bodies.SPIN_RESPONSE) > 0);
        reader.readTransform(entity, body.transform);
        body.place(bodies);
        bodies.drift[entity] = Bodies.EDITED;
        boolean isBroken = !Double.isFinite(body.inverseInertia.moments.length());
        for (RigidCollider collider : body.colliders) {
            bodies.checkFinite(collider.entity);
            isBroken |= bodies.has(collider.entity, Bodies.BROKEN);
        }
        body.setFlag(bodies, Bodies.BROKEN, isBroken);
    }

    private static Vec3d freeAxes(List<Boolean> locks) {
        IntToDoubleFunction axis = index -> index < locks.size() && locks.get(index) ? 0 : 1;
        return locks.contains(true)
                ? new Vec3d().set(axis.applyAsDouble(0), axis.applyAsDouble(1), axis.applyAsDouble(2))
                : RigidBody.FREE;
    }

    private RigidCollider collider(RigidBody body, int entity, Shape shape) {
        boolean isPart = entity != body.entity;
        PhysicsBody material =
                world.find(world.entityAt(entity), PhysicsBody.class).orElse(PhysicsBody.DEFAULT);
        RigidCollider collider = new RigidCollider(
                entity, body, shape, isPart ? localPose(entity, body.entity) : Pose.IDENTITY, material);
        if (isPart) {
            collider.attachment = parts.row(entity);
        }
        bodies.colliders[entity] = collider;
        bodies.innerRadii[entity] = collider.innerRadius;
        bodies.flags[body.entity] |= isPart ? Bodies.COMPOUND : 0;
        bodies.rigidCount++;
        bodies.flags[entity] |= Bodies.DYNAMIC
                | Bodies.RIGID
                | (isPart ? Bodies.PART : 0)
                | (body.freeLinear.dot(body.freeLinear) < 3 ? Bodies.FORCED : 0);
        bodies.setFlag(entity, Bodies.CONVEYOR, collider.surfaceVelocity.length() > 0);
        bodies.groups[entity] = bodies.groups[body.entity];
        reader.readDynamic(entity);
        context.names.noteBody(entity);
        return collider;
    }

    private Pose localPose(int part, int body) {
        return parts.isUnchanged(part, body, bodies.versions[body])
                ? Attachments.pose(parts.row(part), LOCAL_POSE)
                : reader.pose(body).inverse().times(reader.pose(part));
    }

    /** Writes a body's pose, and its parts' poses and velocities.  */
    void export(int entity, int worker) {
        RigidBody body = bodies.rigid(entity);
        reader.writeTransform(entity, body.transform);
        body.forgetTurn(bodies);
        RigidTransform frame = transforms.get(worker);
        for (int index = 1; index < body.colliders.length; index++) {
            RigidCollider part = body.colliders[index];
            frame.compose(body.transform, part.entityPose);
            reader.writeTransform(part.entity, frame);
            double[] row = part.attachment;
            parts.writeKey(part.entity, row, Attachments.NO_NUMBERS);
            row[Attachments.POSE_KEY] = entity;
            row[Attachments.POSE_KEY + 1] = bodies.versions[entity];
            Attachments.putPose(row, LOCAL_POSE, part.entityPose);
            int velocity = 3 * reader.velocities.rowOf(part.entity);
            frame.x
                    .load(bodies.motion, entity * Bodies.MOTION + Bodies.SPIN)
                    .store(reader.angularVelocities(), velocity);
            frame.y
                    .cross(frame.x, body.transform.rotate(part.arm, frame.y))
                    .add(frame.z.load(bodies.motion, entity * Bodies.MOTION))
                    .store(reader.linearVelocities(), velocity);
        }
    }
}
