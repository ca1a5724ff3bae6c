package dev.carom.physics.internal.body;

import dev.carom.ecs.Entity;
import dev.carom.ecs.internal.Packed;
import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.internal.MassProperties;
import dev.carom.geometry.internal.Pieces;
import dev.carom.geometry.internal.RigidTransform;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.physics.BodyType;
import dev.carom.physics.Collider;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsLayer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A collider that no contact moves: a static, a surface or a kinematic, trigger or not. */
public final class ColliderProxy {
    /** A frame is an origin and then the rotation matrix, column by column. */
    private static final int FRAME = 12;

    /** Radians that a collider turns between two frames. More lets a sweep cut corners, by distance × angle² / 8. */
    private static final double FRAME_ANGLE = 0.05;

    private static final int MAX_SEGMENTS = 128;

    /** The move and the turn of all that are not kinematic. */
    private static final Vec3d STILL = new Vec3d();

    private static final int POSE = 7;
    private static final double[] NO_POSES = {};

    public final int code;

    /** The entity's index, or -1 in the registry. */
    public final int entity;

    public final int version;
    public final String name;
    public final BodyType type;
    public final Shape shape;
    public final int layer;
    final int mask;
    public final long group;
    public final PhysicsBody body;
    public final boolean isTrigger;
    public final float rootFriction;
    public final float bounciness;
    public final float angularDrag;

    /** The lowest and the highest corner of all the space that it sweeps in this pass. */
    public final double[] bounds = new double[6];

    /** Its movement and rotation vector over the pass. */
    public final Vec3d shift;

    public final Vec3d turn;
    public boolean isMoving;

    /** The stretches of the pass within which a sweep takes its motion as straight. */
    public int segments = 1;

    public final float rollingResistance;
    public final boolean isConveyor;

    private final double size;

    /** Its place in the broadphase's index, or -1. */
    public int slot = -1;

    public boolean isRemoved;

    /** Made on first use. It is a float so that threads which race see it whole. */
    private float outerRadius = -1;

    boolean isGravityZone;

    private double[] frames = new double[FRAME];

    private @Nullable Collider described;
    /** A kinematic's box in its own axes, and its positions and rotations at the start and the end of the pass. */
    private final @Nullable Aabb localBox;

    private final double[] poses;

    /** The same two poses. A kinematic's are made on first use, so that its moves allocate nothing. */
    private @Nullable Pose pose;

    private @Nullable Pose endPose;

    ColliderProxy(
            ColliderId id,
            String name,
            BodyType type,
            Shape shape,
            PhysicsLayer filter,
            PhysicsBody body,
            double angularDrag) {
        entity = id.isRegistryStatic() ? -1 : id.entity().index();
        code = entity < 0 ? ColliderCodes.ofRegistry(id.staticId()) : ColliderCodes.ofCollider(entity);
        version = id.entity().version();
        this.name = name;
        this.type = type;
        this.shape = shape;
        layer = filter.layer();
        mask = hasMask() ? filter.mask() : PhysicsLayer.ALL;
        Entity main = body.main().isNull() ? id.entity() : body.main();
        group = PairFilter.group(main.index(), main.version());
        this.body = body;
        isTrigger = body.trigger() && type != BodyType.SURFACE;
        rootFriction = (float) Math.sqrt(within(body.friction(), 1e3));
        bounciness = (float) within(body.bounciness(), 1);
        rollingResistance = (float) within(body.rollingResistance(), 1e3);
        boolean isKinematic = type == BodyType.KINEMATIC;
        localBox = isKinematic ? Pieces.bounds(shape, Pose.IDENTITY) : null;
        size = localBox == null ? 0 : localBox.halfExtents().length();
        poses = isKinematic ? new double[2 * POSE] : NO_POSES;
        shift = isKinematic ? new Vec3d() : STILL;
        turn = isKinematic ? new Vec3d() : STILL;
        isConveyor = body.surfaceVelocity().isFinite() && body.surfaceVelocity().length() > 0;
        this.angularDrag = (float) within(angularDrag, 1e4);
    }

    /** Brings a material's number into range. NaN counts as 0. */
    private static double within(double value, double most) {
        return value > 0 ? Math.min(value, most) : 0;
    }

    /** Reads what a test needs into the cache, and returns a number of no meaning. */
    public double prefetch() {
        return code
                + segments
                + frames[0]
                + frames[FRAME - 1]
                + (shape instanceof Box box ? box.halfExtents().z() : 0);
    }

    /** Returns the share of the usual rate at which it pushes out what has sunk in. */
    public float hardness() {
        return type == BodyType.SURFACE && body.hardness() > 0 && body.hardness() < 1 ? (float) body.hardness() : 1;
    }

    boolean hasMask() {
        return entity >= 0 && type != BodyType.SURFACE;
    }

    /** Returns the radius about its origin that holds a convex collider. */
    public double outerRadius() {
        if (outerRadius < 0) {
            MassProperties properties = MassProperties.of(shape);
            outerRadius = Math.nextUp((float) (properties.centroid().length() + properties.outerRadius()));
        }
        return outerRadius;
    }

    /** Returns the radius of a sphere or a capsule, and otherwise 0. */
    public double roundRadius() {
        return shape instanceof Sphere sphere
                ? sphere.radius()
                : shape instanceof Capsule capsule ? capsule.radius() : 0;
    }

    public ColliderId id() {
        return ColliderCodes.id(code, version);
    }

    /** Returns the same instance for as long as the collider stands still, so that a list of many is cheap to make and compare. */
    @SuppressWarnings("ReferenceEquality") // Every move sets a new pose.
    public Collider collider() {
        if (described == null || described.pose() != endPose()) {
            described = new Collider(id(), name, type, shape, endPose(), new PhysicsLayer(layer, mask), isTrigger);
        }
        return described;
    }

    /** Returns the collider's pose at the start of the pass. */
    public Pose pose() {
        Pose known = pose;
        if (known == null) {
            known = Attachments.pose(poses, 0);
            pose = known;
        }
        return known;
    }

    public Pose endPose() {
        Pose known = endPose;
        if (known == null) {
            known = Attachments.pose(poses, POSE);
            endPose = known;
        }
        return known;
    }

    /** Writes that first pose without allocating. */
    public void readPose(RigidTransform out) {
        if (localBox == null) {
            out.rotation.set(pose().rotation());
        } else {
            out.rotation.load(poses, 3);
        }
        out.position.load(frames, 0);
        out.x.load(frames, 3);
        out.y.load(frames, 6);
        out.z.load(frames, 9);
    }

    /** Returns one coordinate of where it is at the end of the pass. */
    public double endPosition(int axis) {
        return localBox == null ? frames[axis] : poses[POSE + axis];
    }

    /** Stands a new one still, given its entity's pose. */
    void place(Pose entityPose) {
        RigidTransform frame = new RigidTransform();
        frame.set(entityPose);
        if (localBox != null) {
            move(frame, frame, STILL, new RigidTransform());
            return;
        }
        Pose own = new Pose(entityPose.toWorld(body.offset()), entityPose.rotation());
        pose = own;
        endPose = own;
        frame.position.set(own.position());
        storeFrame(0, frame);
        Aabb box = Pieces.bounds(shape, own);
        Packed.putVector(bounds, 0, box.min());
        Packed.putVector(bounds, 3, box.max());
    }

    /** Gives a kinematic this pass's motion, from its entity's poses and the rotation vector between them. */
    void move(RigidTransform from, RigidTransform to, Vec3d rotationVector, RigidTransform scratch) {
        pose = null;
        endPose = null;
        to.toWorld(shift.set(body.offset()), shift).store(poses, POSE);
        to.rotation.store(poses, POSE + 3);
        from.toWorld(turn.set(body.offset()), turn).store(poses, 0);
        from.rotation.store(poses, 3);
        shift.subtract(turn);
        double angle = turn.set(rotationVector).length();
        isMoving = shift.dot(shift) > 0 || angle > 0;
        segments = (int) Math.max(1, Math.min(MAX_SEGMENTS, Math.ceil(angle / FRAME_ANGLE)));
        frames = frames.length < (segments + 1) * FRAME ? new double[(segments + 1) * FRAME] : frames;
        Arrays.fill(bounds, 0, 3, Double.POSITIVE_INFINITY);
        Arrays.fill(bounds, 3, 6, Double.NEGATIVE_INFINITY);
        for (int frame = 0; frame <= (isMoving ? segments : 0); frame++) {
            // It turns about its entity, not about its offset.
            double time = (double) frame / segments;
            scratch.rotation.set(from.rotation);
            if (angle * time > 0) {
                scratch.rotation.turn(turn.x * time, turn.y * time, turn.z * time);
            }
            scratch.updateAxes();
            scratch.rotate(scratch.position.set(body.offset()), scratch.position)
                    .add(from.position, 1 - time)
                    .add(to.position, time);
            storeFrame(frame, scratch);
            enclose(frame * FRAME, Objects.requireNonNull(localBox));
        }
        double bulge = angle > 0
                ? Math.sqrt(scratch.x.load(bounds, 0).squaredDistance(scratch.y.load(bounds, 3))) / 2 * FRAME_ANGLE
                : 0;
        for (int axis = 0; axis < 3; axis++) {
            bounds[axis] -= bulge;
            bounds[3 + axis] += bulge;
        }
    }

    private void storeFrame(int frame, RigidTransform transform) {
        transform.position.store(frames, frame * FRAME);
        transform.x.store(frames, frame * FRAME + 3);
        transform.y.store(frames, frame * FRAME + 6);
        transform.z.store(frames, frame * FRAME + 9);
    }

    /** Widens the bounds to a local box in a frame. */
    private void enclose(int at, Aabb box) {
        for (int axis = 0; axis < 3; axis++) {
            double low = frames[at + axis];
            double high = low;
            for (int local = 0; local < 3; local++) {
                double along = frames[at + 3 + 3 * local + axis];
                low += along * (along < 0 ? box.max() : box.min()).get(local);
                high += along * (along < 0 ? box.min() : box.max()).get(local);
            }
            bounds[axis] = Math.min(bounds[axis], low);
            bounds[3 + axis] = Math.max(bounds[3 + axis], high);
        }
    }

    /** Writes a world point's local coordinates at the start of the pass. */
    public void toLocal(double x, double y, double z, double[] out, int at) {
        out[at] = toLocal(0, 0, x, y, z);
        out[at + 1] = toLocal(0, 1, x, y, z);
        out[at + 2] = toLocal(0, 2, x, y, z);
    }

    /** Returns one local coordinate of a world point, on a moving collider at a fraction of the pass. */
    public double toLocalAt(int axis, double time, double x, double y, double z) {
        int frame = Math.min(segments - 1, (int) (time * segments));
        double first = toLocal(frame, axis, x, y, z);
        return first + (toLocal(frame + 1, axis, x, y, z) - first) * (time * segments - frame);
    }

    private double toLocal(int frame, int axis, double x, double y, double z) {
        int at = frame * FRAME;
        int column = at + 3 + 3 * axis;
        return frames[column] * (x - frames[at])
                + frames[column + 1] * (y - frames[at + 1])
                + frames[column + 2] * (z - frames[at + 2]);
    }

    /** Returns one world coordinate of a local direction, at a fraction of the pass. */
    public double toWorld(int axis, double time, double x, double y, double z) {
        if (!isMoving) {
            return toWorld(0, axis, x, y, z);
        }
        int frame = Math.min(segments - 1, (int) (time * segments));
        double first = toWorld(frame, axis, x, y, z);
        return first + (toWorld(frame + 1, axis, x, y, z) - first) * (time * segments - frame);
    }

    private double toWorld(int frame, int axis, double x, double y, double z) {
        int at = frame * FRAME + 3 + axis;
        return frames[at] * x + frames[at + 3] * y + frames[at + 6] * z;
    }

    /** Returns one world coordinate of a local point on a moving collider, at the end of the pass. */
    public double endOf(int axis, double x, double y, double z) {
        return frames[segments * FRAME + axis] + toWorld(segments, axis, x, y, z);
    }

    /** Returns one axis of how far a point of the collider would go in a whole pass, at the speed it has at this time. */
    public double travel(int axis, double time, double[] points, int at) {
        if (!isMoving) {
            return 0;
        }
        int next = (axis + 1) % 3;
        int last = (axis + 2) % 3;
        double armNext = points[at + next] - frames[next] - shift.get(next) * time;
        double armLast = points[at + last] - frames[last] - shift.get(last) * time;
        return shift.get(axis) + turn.get(next) * armLast - turn.get(last) * armNext;
    }

    /** Returns the same for a contact's point, along its normal. */
    public double travelAlong(ContactList list, int contact) {
        if (!isMoving) {
            return 0;
        }
        double time = list.number(contact, ContactList.TIME);
        return list.along(
                contact,
                travel(0, time, list.points, contact * 3),
                travel(1, time, list.points, contact * 3),
                travel(2, time, list.points, contact * 3));
    }

    /** A crushed body stays on its side of the higher rank: of what stands still, and then of the larger kinematic. */
    public double rank() {
        return isMoving ? size : Double.POSITIVE_INFINITY;
    }
}
