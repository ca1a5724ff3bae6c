package dev.carom.physics.internal;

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
final class Kinematics {
    private final Space space;
    private final World world;
    private final Store<PhysicsKinematicTag> tags;
    private final Map<Integer, Mover> movers = new TreeMap<>();

    Kinematics(Space space) {
        this.space = space;
        world = space.world;
        tags = world.store(PhysicsKinematicTag.class);
    }

    /** Puts each entity that has a path and has not set out yet on its first point. */
    void placeOnPaths() {
        for (Entity entity : world.query(KinematicPath.class)
                .with(PhysicsKinematicTag.class)
                .without(KinematicMotion.class)
                .toList()) {
            KinematicPath path = world.get(entity, KinematicPath.class);
            path.positionAt(path.travelled())
                    .ifPresent(start -> world.update(entity, LocalTransform.class, old -> old.withPosition(start)));
        }
    }

    void beginTick() {
        movers.clear();
        for (int row = 0; row < tags.size(); row++) {
            int entity = tags.entityIndexAt(row);
            if (!space.bodies.has(entity, Bodies.DISABLED | Bodies.FIXED)) {
                Mover mover = new Mover(space, world.entityAt(entity));
                if (mover.written.position().isFinite()
                        && mover.written.rotation().isFinite()
                        && mover.pose.position().isFinite()) {
                    movers.put(entity, mover);
                }
            }
        }
    }

    /** Tells whether something other than a write could move one of them. */
    boolean mayMoveUnasked() {
        return !movers.isEmpty() && movers.values().stream().anyMatch(mover -> mover.path != null || mover.hasMoved);
    }

    /** Works out each one's motion over a pass, before any contact is looked for. */
    void advance(int pass) {
        if (movers.isEmpty()) {
            return;
        }
        ArrayDeque<Mover> chain = new ArrayDeque<>();
        for (Mover mover : movers.values()) {
            // A main entity moves before its riders. Marking each on the way up also cuts a cycle.
            for (Mover link = mover; link != null && link.pass != pass; link = mainOf(link)) {
                link.pass = pass;
                chain.push(link);
            }
            while (!chain.isEmpty()) {
                advance(chain.pop(), 1.0 / (space.settings.passes - pass));
            }
        }
        space.solids.indexKinematics(space.bodies);
    }

    private @Nullable Mover mainOf(Mover rider) {
        return rider.main.isNull() ? null : movers.get(rider.main.index());
    }

    /** Moves one on by a pass, which is this share of what is left of the tick. */
    private void advance(Mover mover, double share) {
        double seconds = space.settings.passSeconds;
        Mover main = mainOf(mover);
        if (mover.path != null) {
            mover.moveTo(
                    mover.followPath(mover.path, seconds, share),
                    mover.path.spin().times(seconds));
            return;
        }
        Pose next;
        if (main != null) {
            next = main.pose.times(mover.relative);
        } else if (mover.main.isNull()) {
            next = mover.approach(mover.written.pose(), share);
        } else {
            next = mover.approach(expectedPose(mover.main).times(mover.relative), share);
        }
        mover.moveTo(next, Rotations.between(mover.pose.rotation(), next.rotation()));
    }

    /** Returns where a main entity that is not kinematic should be at the end of the tick. */
    private Pose expectedPose(Entity main) {
        Pose pose = world.get(main, LocalTransform.class).pose();
        if (!space.bodies.isActive(main.index())) {
            return pose;
        }
        Vec3 velocity = world.get(main, PhysicsVelocity.class).linear();
        return new Pose(pose.position().plus(velocity.times(space.settings.config.tickSeconds())), pose.rotation());
    }

    /** Writes their poses back. Dynamic bodies are exported first, so that their riders land exactly on them. */
    void export() {
        if (movers.isEmpty()) {
            return;
        }
        space.changes.ignoring(() -> {
            for (Mover mover : movers.values()) {
                if (!mover.main.isNull()
                        && world.has(mover.main, LocalTransform.class)
                        && space.bodies.isActive(mover.main.index())) {
                    Pose onMain =
                            world.get(mover.main, LocalTransform.class).pose().times(mover.relative);
                    mover.hasMoved |= !onMain.equals(mover.pose);
                    mover.pose = onMain;
                }
                if (world.isAlive(mover.entity)) {
                    mover.export(world, space.settings.passSeconds);
                }
            }
        });
        space.solids.indexKinematics(space.bodies);
    }
}
