package dev.carom.physics.internal.body;

import dev.carom.ecs.Entity;
import dev.carom.ecs.internal.Columns;
import dev.carom.ecs.internal.Table;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.internal.RigidTransform;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Pose;
import dev.carom.physics.CharacterController;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;

/** Reads a {@link KinematicBody} from its components' columns, and writes it back. */
final class KinematicComponents {
    private static final int LINEAR = BodyReader.column(KinematicMotion.class, "linear");
    private static final int ANGULAR = BodyReader.column(KinematicMotion.class, "angular");
    private static final int POSITION = BodyReader.column(KinematicMotion.class, "position");
    private static final int ROTATION = BodyReader.column(KinematicMotion.class, "rotation");
    private static final int LAST_MAIN = BodyReader.column(KinematicMotion.class, "main");
    private static final int RELATIVE_POSITION = BodyReader.column(KinematicMotion.class, "relativePosition");
    private static final int RELATIVE_ROTATION = BodyReader.column(KinematicMotion.class, "relativeRotation");
    private static final int MAIN = BodyReader.column(PhysicsBody.class, "main");
    private static final int TRAVELLED = BodyReader.column(KinematicPath.class, "travelled");
    private static final double[] STILL = new double[3];

    private final PhysicsContext context;
    private final BodyReader reader;
    private final Table<KinematicMotion> motions;
    private final Table<PhysicsBody> materials;
    private final Table<KinematicPath> paths;
    private final Table<CharacterController> characters;
    private final RigidTransform mainPose = new RigidTransform();

    KinematicComponents(PhysicsContext context, BodyReader reader) {
        this.context = context;
        this.reader = reader;
        motions = context.storage.table(KinematicMotion.class);
        materials = context.storage.table(PhysicsBody.class);
        paths = context.storage.table(KinematicPath.class);
        characters = context.storage.table(CharacterController.class);
    }

    /** Tells whether the tick would leave a kinematic's components as they are. */
    boolean isAtRest(int entity) {
        int motion = motions.rowOf(entity);
        int material = materials.rowOf(entity);
        Columns<KinematicMotion> last = motions.columns();
        return isWhereItWasLeft(entity)
                && paths.rowOf(entity) < 0
                && characters.rowOf(entity) < 0
                && (material < 0 || materials.columns().ints(MAIN)[2 * material + 1] == 0)
                && last.ints(LAST_MAIN)[2 * motion + 1] == 0
                && isSame(last.doubles(LINEAR), motion, STILL, 0, 3)
                && isSame(last.doubles(ANGULAR), motion, STILL, 0, 3);
    }

    private boolean isWhereItWasLeft(int entity) {
        int motion = motions.rowOf(entity);
        int transform = reader.transforms.rowOf(entity);
        return motion >= 0
                && transform >= 0
                && isSame(motions.columns().doubles(POSITION), motion, reader.positions(), transform, 3)
                && isSame(motions.columns().doubles(ROTATION), motion, reader.rotations(), transform, 4);
    }

    private static boolean isSame(double[] a, int rowA, double[] b, int rowB, int width) {
        boolean isSame = true;
        for (int index = 0; index < width; index++) {
            isSame &= a[rowA * width + index] == b[rowB * width + index];
        }
        return isSame;
    }

    @SuppressWarnings("ReferenceEquality") // Any write to an entity gives it a new proxy.
    void read(KinematicBody body) {
        int entity = body.entity;
        ColliderProxy proxy = context.colliders.kinematic(entity);
        int path = paths.rowOf(entity);
        if (path < 0) {
            body.path = null;
        } else if (body.path == null || proxy == null || proxy != body.proxy) {
            body.path = paths.get(path);
        }
        body.proxy = proxy;
        body.travelled = path < 0 ? 0 : paths.columns().doubles(TRAVELLED)[path];
        body.isCharacter = path < 0 && proxy != null && proxy.shape instanceof Capsule && characters.rowOf(entity) >= 0;
        body.pass = -1;
        body.hasMoved = false;
        body.shift.zero();
        body.turn.zero();
        readPoses(body);
        readMain(body);
    }

    private void readPoses(KinematicBody body) {
        int motion = motions.rowOf(body.entity);
        reader.readTransform(body.entity, body.written);
        if (motion < 0) {
            body.pose.set(body.written);
        } else {
            body.pose.load(
                    motions.columns().doubles(POSITION),
                    3 * motion,
                    motions.columns().doubles(ROTATION),
                    4 * motion);
        }
        KinematicPath path = body.path;
        if (path != null) {
            body.pose.rotation.set(body.written.rotation);
            body.pose.updateAxes();
            if (!path.points().isEmpty()) {
                Polylines.pointAt(path.points(), path.mode(), body.travelled, body.pose.position);
            }
        }
        body.start.set(body.pose);
    }

    private void readMain(KinematicBody body) {
        int material = materials.rowOf(body.entity);
        int[] mains = materials.columns().ints(MAIN);
        int main = material < 0 || mains[2 * material + 1] == 0 ? -1 : mains[2 * material];
        boolean rides = main >= 0
                && body.path == null
                && !body.isCharacter
                && main != body.entity
                && context.storage.versionAt(main) == mains[2 * material + 1]
                && reader.transforms.rowOf(main) >= 0;
        body.main = rides ? main : -1;
        int motion = motions.rowOf(body.entity);
        Columns<KinematicMotion> last = motions.columns();
        if (!rides) {
            body.relative.set(Pose.IDENTITY);
        } else if (isWhereItWasLeft(body.entity)
                && last.ints(LAST_MAIN)[2 * motion] == main
                && last.ints(LAST_MAIN)[2 * motion + 1] == mains[2 * material + 1]) {
            body.relative.load(
                    last.doubles(RELATIVE_POSITION), 3 * motion, last.doubles(RELATIVE_ROTATION), 4 * motion);
        } else {
            reader.readTransform(main, mainPose);
            body.relative.relative(mainPose, body.written);
        }
    }

    /** Writes a body's pose, unless that is the written one but for rounding, and what the next tick needs to know. */
    void write(KinematicBody body) {
        int entity = body.entity;
        if (motions.rowOf(entity) < 0 || reader.transforms.rowOf(entity) < 0) {
            addMissing(entity);
        }
        if (body.hasMoved
                || body.pose.position.squaredDistance(body.written.position)
                        > KinematicBody.ROUNDING * KinematicBody.ROUNDING) {
            reader.writeTransform(entity, body.pose);
        }
        int row = motions.rowOf(entity);
        int transform = reader.transforms.rowOf(entity);
        Columns<KinematicMotion> columns = motions.columns();
        Vec3d rate = mainPose.position;
        rate.set(body.shift).scale(1 / context.settings.passSeconds).store(columns.doubles(LINEAR), 3 * row);
        rate.set(body.turn).scale(1 / context.settings.passSeconds).store(columns.doubles(ANGULAR), 3 * row);
        System.arraycopy(reader.positions(), 3 * transform, columns.doubles(POSITION), 3 * row, 3);
        System.arraycopy(reader.rotations(), 4 * transform, columns.doubles(ROTATION), 4 * row, 4);
        columns.ints(LAST_MAIN)[2 * row] = body.main < 0 ? Entity.NULL.index() : body.main;
        columns.ints(LAST_MAIN)[2 * row + 1] = context.storage.versionAt(body.main);
        body.relative.position.store(columns.doubles(RELATIVE_POSITION), 3 * row);
        body.relative.rotation.store(columns.doubles(RELATIVE_ROTATION), 4 * row);
        if (body.path != null && paths.rowOf(entity) >= 0) {
            paths.columns().doubles(TRAVELLED)[paths.rowOf(entity)] = body.travelled;
        }
    }

    private void addMissing(int entity) {
        context.changes.ignoring(() -> {
            motions.set(entity, motions.type().defaults());
            if (reader.transforms.rowOf(entity) < 0) {
                reader.transforms.set(entity, LocalTransform.DEFAULT);
            }
        });
    }
}
