package dev.carom.physics.internal.body;

import dev.carom.ecs.Entity;
import dev.carom.ecs.Store;
import dev.carom.ecs.World;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsVelocity;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Moves the kinematic entities. There are few, so this stage works with records, and allocates for each. */
public final class Kinematics {
    private final PhysicsContext context;
    private final World world;
    private final Store<PhysicsKinematicTag> tags;
    private final Map<Integer, KinematicBody> kinematics = new TreeMap<>();

    public Kinematics(PhysicsContext context) {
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
            if (!context.bodies.has(entity, Bodies.DISABLED | Bodies.FIXED)) {
                KinematicBody kinematic = new KinematicBody(context, world.entityAt(entity));
                if (kinematic.written.position().isFinite()
                        && kinematic.written.rotation().isFinite()
                        && kinematic.pose.position().isFinite()) {
                    kinematics.put(entity, kinematic);
                }
            }
        }
    }

    /** Tells whether something other than a write could move one of them. */
    public boolean mayMoveUnasked() {
        return !kinematics.isEmpty()
                && kinematics.values().stream().anyMatch(kinematic -> kinematic.path != null || kinematic.hasMoved);
    }

    /** Works out each one's motion over a pass, before any contact is looked for. */
    public void advance(int pass) {
        if (kinematics.isEmpty()) {
            return;
        }
        ArrayDeque<KinematicBody> chain = new ArrayDeque<>();
        for (KinematicBody kinematic : kinematics.values()) {
            // A main entity moves before its riders. Marking each on the way up also cuts a cycle.
            for (KinematicBody link = kinematic; link != null && link.pass != pass; link = mainOf(link)) {
                link.pass = pass;
                chain.push(link);
            }
            while (!chain.isEmpty()) {
                advance(chain.pop(), 1.0 / (context.settings.passes - pass));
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
