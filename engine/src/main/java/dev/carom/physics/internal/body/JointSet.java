package dev.carom.physics.internal.body;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.Columns;
import dev.carom.ecs.internal.Packed;
import dev.carom.ecs.internal.Table;
import dev.carom.geometry.internal.Quatd;
import dev.carom.geometry.internal.RigidTransform;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.JointState;
import dev.carom.physics.JointType;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.internal.parallel.PerWorker;
import dev.carom.physics.internal.parallel.Workers;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Imports the joints, and writes what they did into their {@link JointState}. */
public final class JointSet {
    private static final int CHUNK = 128;

    private static final int BROKEN_AT = BodyReader.column(JointState.class, "brokenAt");

    private static final int ANCHOR_A = BodyReader.column(JointState.class, "anchorA");

    final Attachments attachments;

    private final PhysicsContext context;
    private final Bodies bodies;
    private final World world;
    private final BodyReader reader;
    private final Table<JointState> states;
    private final Map<Integer, Joint> byEntity = new TreeMap<>();
    private final Workers.Task exportTask = this::exportChunk;
    private final PerWorker<RigidTransform[]> frames;
    private boolean isListed;
    private Joint[] joints = {};
    private Joint[] breakable = {};
    private int[] ends = {};

    /** Whether a joint may not have been reported yet. */
    private boolean hasNew;

    JointSet(PhysicsContext context, BodyReader reader) {
        this.context = context;
        this.reader = reader;
        bodies = context.bodies;
        world = context.world;
        attachments = new Attachments(context, reader, PhysicsJoint.class, Joint.STATE, "a", "b");
        states = context.storage.table(JointState.class);
        states.watch(context.changes);
        frames = context.perWorker(
                () -> Stream.generate(RigidTransform::new).limit(3).toArray(RigidTransform[]::new));
    }

    /** Returns the joints in the order of their entities, broken ones too. */
    public Joint[] all() {
        if (!isListed) {
            joints = byEntity.values().toArray(Joint[]::new);
            breakable =
                    Arrays.stream(joints).filter(joint -> joint.breakForce > 0).toArray(Joint[]::new);
            ends = Arrays.stream(joints)
                    .flatMapToInt(joint -> joint.isBroken ? IntStream.of(-1, -1) : IntStream.of(joint.a, joint.b))
                    .toArray();
            isListed = true;
        }
        return joints;
    }

    /** Returns each joint's two entities in turn, with -1 for the world and for those of a broken one. */
    public int[] ends() {
        all();
        return ends;
    }

    void forget() {
        byEntity.clear();
        isListed = false;
    }

    /** Reads the joints of the changed entities, and of the changed bodies, once those have been imported. */
    void importChanges() {
        Set<Integer> due = new TreeSet<>();
        for (int entity = context.changes.next(0); entity >= 0; entity = context.changes.next(entity + 1)) {
            if (attachments.table.rowOf(entity) >= 0 || byEntity.containsKey(entity)) {
                due.add(entity);
            }
            due.addAll(attachments.of(entity));
        }
        for (int entity : due) {
            byEntity.remove(entity);
            world.find(world.entityAt(entity), PhysicsJoint.class).ifPresent(settings -> read(entity, settings));
            isListed = false;
        }
        for (int entity : due) {
            Joint joint = byEntity.get(entity);
            if (joint != null) {
                refilter(joint.a);
                refilter(joint.b);
                bodies.wake(joint.a);
                bodies.wake(joint.b < 0 ? joint.a : joint.b);
            }
        }
    }

    private void read(int entity, PhysicsJoint settings) {
        boolean isWhole = world.isAlive(settings.a()) && (settings.b().isNull() || world.isAlive(settings.b()));
        int a = isWhole ? bodies.owner(settings.a().index()) : -1;
        int b = isWhole && !settings.b().isNull() ? bodies.owner(settings.b().index()) : -1;
        if (a == b
                || ComponentType.of(PhysicsJoint.class).problem(settings).isPresent()
                || !reader.pose(entity).position().isFinite()) {
            return;
        }
        Vec3 axis = settings.axis();
        double[] key = {
            a,
            bodies.versions[a],
            b,
            b < 0 ? 0 : bodies.versions[b],
            settings.type().ordinal(),
            axis.x(),
            axis.y(),
            axis.z()
        };
        double[] state = attachments.row(entity);
        boolean isNew = !attachments.isUnchanged(entity, key) || states.rowOf(entity) < 0;
        Pose own = reader.pose(entity);
        Pose frame = new Pose(own.position(), own.rotation().times(Quat.between(Vec3.Y, axis)));
        boolean hasTwoAnchors = settings.type() == JointType.DISTANCE || settings.type() == JointType.TARGET;
        if (isNew) {
            Arrays.fill(state, 0);
            Attachments.putPose(state, Joint.FRAME_A, reader.pose(a).inverse().times(frame));
            state[Joint.REST] =
                    settings.type() == JointType.DISTANCE ? own.position().distanceTo(settings.anchorB()) : 0;
            state[Joint.VALUE] = state[Joint.REST];
        }
        if (isNew || (hasTwoAnchors && !settings.anchorB().equals(Packed.vector(state, Joint.GIVEN_ANCHOR)))) {
            Pose end = hasTwoAnchors ? new Pose(settings.anchorB(), frame.rotation()) : frame;
            Attachments.putPose(
                    state, Joint.FRAME_B, b < 0 ? end : reader.pose(b).inverse().times(end));
            Packed.putVector(state, Joint.GIVEN_ANCHOR, settings.anchorB());
        }
        Joint joint = new Joint(entity, settings, a, b, key, state, bodies);
        joint.isBroken =
                states.rowOf(entity) >= 0 && states.get(states.rowOf(entity)).isBroken();
        byEntity.put(entity, joint);
        hasNew = true;
    }

    /** Lists the entities that a body's joints keep it from colliding with. */
    private void refilter(int entity) {
        if (entity < 0 || !bodies.has(entity, Bodies.RIGID)) {
            return;
        }
        RigidBody body = bodies.rigid(entity);
        int[] ignored = Arrays.stream(body.colliders)
                .flatMap(collider -> attachments.of(collider.entity).stream())
                .map(byEntity::get)
                .filter(joint -> joint != null && !joint.isBroken && !joint.collides && joint.b >= 0)
                .mapToInt(joint -> joint.a + joint.b - entity)
                .toArray();
        bodies.flags[entity] |= Bodies.JOINTED;
        body.setFlag(bodies, Bodies.IGNORES_SOME, ignored.length > 0);
        for (RigidCollider collider : body.colliders) {
            bodies.ignored[collider.entity] = ignored;
        }
    }

    /** Breaks the joints whose force in the pass was too much. */
    public void breakOverloaded() {
        all();
        for (Joint joint : breakable) {
            if (joint.isSolved && !joint.isBroken && joint.force.length() > joint.breakForce) {
                joint.isBroken = true;
                isListed = false;
                bodies.unsettle(joint.a);
                bodies.unsettle(joint.b < 0 ? joint.a : joint.b);
                refilter(joint.a);
                refilter(joint.b);
            }
        }
    }

    /** Gives each joint the components that the export writes, and reports the new ones as they stand. */
    public void addMissingComponents() {
        if (!hasNew) {
            return;
        }
        hasNew = false;
        for (Joint joint : all()) {
            if (joint.state[0] == 0) {
                context.changes.ignoring(() -> {
                    if (reader.transforms.rowOf(joint.entity) < 0) {
                        reader.transforms.set(joint.entity, LocalTransform.DEFAULT);
                    }
                    if (states.rowOf(joint.entity) < 0) {
                        states.set(
                                joint.entity, ComponentType.of(JointState.class).defaults());
                    }
                });
                report(joint, frames.get(0));
            }
        }
    }

    /** Writes the joints that were solved or are new, after their bodies. */
    public void export() {
        context.threads.run(Workers.chunks(all().length, CHUNK), exportTask);
    }

    private void exportChunk(int chunk, int worker) {
        Joint[] all = all();
        Prefetch.solvedJoints(all, chunk * CHUNK, Math.min(all.length, (chunk + 1) * CHUNK));
        for (int index = chunk * CHUNK; index < Math.min(all.length, (chunk + 1) * CHUNK); index++) {
            Joint joint = all[index];
            if (joint.isSolved || joint.state[0] == 0) {
                RigidTransform onA = report(joint, frames.get(worker));
                if (joint.isSolved) {
                    // The entity follows its frame on a, less the turn that took Y to the axis.
                    Quatd rotation = frames.get(worker)[2].rotation;
                    onA.rotation.set(rotation.product(onA.rotation, rotation.load(joint.frames, 2 * Joint.FRAME)));
                    reader.writeTransform(joint.entity, onA);
                }
                attachments.writeKey(joint.entity, joint.state, joint.isKeyed ? Attachments.NO_NUMBERS : joint.key);
                joint.isKeyed = true;
                int[] brokenAt = states.columns().ints(BROKEN_AT);
                int at = 2 * states.rowOf(joint.entity);
                if (joint.isBroken && joint.isSolved) {
                    brokenAt[at] = (int) (world.tick() >> 32);
                    brokenAt[at + 1] = (int) world.tick();
                }
                joint.isSolved = false;
            }
        }
    }

    /** Writes a joint's state, and returns its frame on a. The frames' axes serve as scratch. */
    private RigidTransform report(Joint joint, RigidTransform[] scratch) {
        Columns<JointState> columns = states.columns();
        int row = states.rowOf(joint.entity);
        Quatd rotation = scratch[2].rotation;
        for (int side = 0; side < 2; side++) {
            int body = side == 0 ? joint.a : joint.b;
            int transform = body < 0 ? -1 : reader.transforms.rowOf(body);
            RigidTransform frame = scratch[side];
            frame.position.load(joint.state, Joint.FRAME_A + side * Joint.FRAME);
            frame.rotation.load(joint.state, Joint.FRAME_A + side * Joint.FRAME + 3);
            if (transform >= 0) {
                if (!rotation.load(reader.rotations(), 4 * transform).isUnit()) {
                    rotation.normalize();
                }
                rotation.rotate(frame.position, frame.position).add(frame.x.load(reader.positions(), 3 * transform));
                frame.rotation.product(rotation, frame.rotation);
            }
            frame.position.store(columns.doubles(ANCHOR_A + 2 * side), 3 * row);
            frame.rotation.store(columns.doubles(ANCHOR_A + 2 * side + 1), 4 * row);
        }
        Vec3d apart = scratch[2].position.difference(scratch[0].position, scratch[1].position);
        joint.measure(
                apart,
                scratch[1].rotation.rotate(scratch[1].y.set(0, 1, 0), scratch[1].y),
                rotation.relative(scratch[1].rotation, scratch[0].rotation));
        columns.doubles(0)[row] =
                joint.isAngular() ? Math.toDegrees(joint.state[Joint.VALUE]) : joint.state[Joint.VALUE];
        columns.doubles(1)[row] = joint.force.length();
        columns.doubles(2)[row] = joint.torque.length();
        columns.doubles(3)[row] = joint.error(apart);
        return scratch[0];
    }
}
