package dev.carom.physics.internal.body;

import dev.carom.ecs.Entity;
import dev.carom.ecs.Store;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.Columns;
import dev.carom.ecs.internal.Table;
import dev.carom.geometry.internal.RigidTransform;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterController;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsVelocity;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Moves the kinematic entities. One that stands still costs a comparison of its pose. */
public final class Kinematics {
    private static final int LAST_POSITION = BodyReader.column(KinematicMotion.class, "position");
    private static final int MAIN = BodyReader.column(PhysicsBody.class, "main");
    private static final double[] STILL = new double[3];

    private final BodyReader reader;
    private final Table<KinematicMotion> motions;
    private final Table<PhysicsBody> materials;
    private final Store<KinematicPath> paths;
    private final Store<CharacterController> characters;
    private final PhysicsContext context;
    private final World world;
    private final Store<PhysicsKinematicTag> tags;
    private final Map<Integer, KinematicBody> kinematics = new TreeMap<>();

    public Kinematics(PhysicsContext context, BodyImporter importer) {
        reader = importer.reader();
        motions = context.storage.table(KinematicMotion.class);
        materials = context.storage.table(PhysicsBody.class);
        paths = context.world.store(KinematicPath.class);
        characters = context.world.store(CharacterController.class);
        this.context = context;
        world = context.world;
        tags = world.store(PhysicsKinematicTag.class);
    }

    /** Puts each entity that has a path and has not set out yet on its first point. */
    public void placeOnPaths() {
        for (Entity entity : world.query(KinematicPath.class)
                .with(PhysicsKinematicTag.class)
                .without(KinematicMotion.class)
                .toList()) {
            KinematicPath path = world.get(entity, KinematicPath.class);
            path.positionAt(path.travelled())
                    .ifPresent(start -> world.update(entity, LocalTransform.class, old -> old.withPosition(start)));
        }
    }

    public void beginTick() {
        kinematics.clear();
        for (int row = 0; row < tags.size(); row++) {
            int entity = tags.entityIndexAt(row);
            if (!context.bodies.has(entity, Bodies.DISABLED | Bodies.FIXED) && !isAtRest(entity)) {
                KinematicBody kinematic = new KinematicBody(context, world.entityAt(entity));
                if (kinematic.written.position().isFinite()
                        && kinematic.written.rotation().isFinite()
                        && kinematic.pose.position().isFinite()) {
                    kinematics.put(entity, kinematic);
                }
            }
        }
    }

    /** Tells whether the tick would leave a kinematic's components as they are. */
    private boolean isAtRest(int entity) {
        int motion = motions.rowOf(entity);
        int transform = reader.transforms.rowOf(entity);
        int material = materials.rowOf(entity);
        Columns<KinematicMotion> last = motions.columns();
        return motion >= 0
                && transform >= 0
                && paths.rowOf(entity) < 0
                && characters.rowOf(entity) < 0
                && (material < 0 || materials.columns().ints(MAIN)[2 * material + 1] == 0)
                && last.ints(LAST_POSITION + 2)[2 * motion + 1] == 0
                && isSame(last.doubles(0), motion, STILL, 0, 3)
                && isSame(last.doubles(1), motion, STILL, 0, 3)
                && isSame(last.doubles(LAST_POSITION), motion, reader.positions(), transform, 3)
                && isSame(last.doubles(LAST_POSITION + 1), motion, reader.rotations(), transform, 4);
    }

    private static boolean isSame(double[] a, int rowA, double[] b, int rowB, int width) {
        boolean isSame = true;
        for (int index = 0; index < width; index++) {
            isSame &= a[rowA * width + index] == b[rowB * width + index];
        }
        return isSame;
    }

    /** Returns a kinematic that may move in this tick. */
    public @Nullable KinematicBody find(int entity) {
        return kinematics.isEmpty() ? null : kinematics.get(entity);
    }

    /** Writes where any entity that is not dynamic is at the start of the pass. */
    public void readPose(int entity, RigidTransform out) {
        KinematicBody moving = find(entity);
        if (moving != null) {
            out.set(moving.start);
        } else {
            reader.readTransform(entity, out);
        }
    }

    /** Tells whether something other than a write could move one of them. */
    public boolean mayMoveUnasked() {
        return !kinematics.isEmpty()
                && kinematics.values().stream()
                        .anyMatch(kinematic -> kinematic.path != null || kinematic.hasMoved || kinematic.isCharacter);
    }

    /**
     * Works out each one's motion over a pass, before any contact is looked for. Characters and what rides on them go
     * last, since a character walks among the others.
     *
     * @param walker returns where a character gets to
     */
    public void advance(int pass, Function<KinematicBody, Pose> walker) {
        if (kinematics.isEmpty()) {
            return;
        }
        ArrayDeque<KinematicBody> chain = new ArrayDeque<>();
        List<KinematicBody> late = new ArrayList<>();
        double share = 1.0 / (context.settings.passes - pass);
        for (KinematicBody kinematic : kinematics.values()) {
            // A main entity moves before its riders. Marking each on the way up also cuts a cycle.
            for (KinematicBody link = kinematic; link != null && link.pass != pass; link = mainOf(link)) {
                link.pass = pass;
                chain.push(link);
            }
            while (!chain.isEmpty()) {
                KinematicBody next = chain.pop();
                KinematicBody main = mainOf(next);
                next.isLate = next.isCharacter || (main != null && main.isLate);
                if (next.isLate) {
                    late.add(next);
                } else {
                    advance(next, share);
                }
            }
        }
        for (KinematicBody kinematic : late) {
            if (kinematic.isCharacter) {
                Pose next = walker.apply(kinematic);
                kinematic.moveTo(next, RotationVectors.between(kinematic.pose.rotation(), next.rotation()));
            } else {
                advance(kinematic, share);
            }
        }
    }

    private @Nullable KinematicBody mainOf(KinematicBody rider) {
        return rider.main.isNull() ? null : kinematics.get(rider.main.index());
    }

    /** Moves one on by a pass, which is this share of what is left of the tick. */
    private void advance(KinematicBody kinematic, double share) {
        double seconds = context.settings.passSeconds;
        KinematicBody main = mainOf(kinematic);
        if (kinematic.path != null) {
            kinematic.moveTo(
                    kinematic.followPath(kinematic.path, seconds, share),
                    kinematic.path.spin().times(seconds));
            return;
        }
        Pose next;
        if (main != null) {
            next = main.pose.times(kinematic.relative);
        } else if (kinematic.main.isNull()) {
            next = kinematic.approach(kinematic.written.pose(), share);
        } else {
            next = kinematic.approach(expectedPose(kinematic.main).times(kinematic.relative), share);
        }
        kinematic.moveTo(next, RotationVectors.between(kinematic.pose.rotation(), next.rotation()));
    }

    /** Returns where a main entity that is not kinematic should be at the end of the tick. */
    private Pose expectedPose(Entity main) {
        Pose pose = world.get(main, LocalTransform.class).pose();
        if (!context.bodies.isActive(main.index())) {
            return pose;
        }
        Vec3 velocity = world.get(main, PhysicsVelocity.class).linear();
        return new Pose(pose.position().plus(velocity.times(context.settings.config.tickSeconds())), pose.rotation());
    }

    /** Writes their poses back. Dynamic bodies are exported first, so that their riders land exactly on them. */
    public void export() {
        if (kinematics.isEmpty()) {
            return;
        }
        context.changes.ignoring(() -> {
            for (KinematicBody kinematic : kinematics.values()) {
                if (!kinematic.main.isNull()
                        && world.has(kinematic.main, LocalTransform.class)
                        && context.bodies.isActive(kinematic.main.index())) {
                    Pose onMain = world.get(kinematic.main, LocalTransform.class)
                            .pose()
                            .times(kinematic.relative);
                    kinematic.hasMoved |= !onMain.equals(kinematic.pose);
                    kinematic.pose = onMain;
                }
                if (world.isAlive(kinematic.entity)) {
                    kinematic.export(world, context.settings.passSeconds);
                }
            }
        });
    }
}
