package dev.carom.physics.internal.body;

import dev.carom.ecs.Entity;
import dev.carom.ecs.Store;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.Capacity;
import dev.carom.geometry.internal.IntList;
import dev.carom.geometry.internal.RigidTransform;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Pose;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsKinematicTag;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Moves the kinematic entities. One that stands still costs a comparison of its pose, and none allocates. */
public final class Kinematics {
    private final PhysicsContext context;
    private final World world;
    private final BodyReader reader;
    private final KinematicComponents components;
    private final Store<PhysicsKinematicTag> tags;

    /** The entities that may move in this tick, in rising order, and by entity each that ever has. */
    private final IntList moving = new IntList();

    private @Nullable KinematicBody[] byEntity = {};
    private final IntList chain = new IntList();
    private final IntList late = new IntList();
    private final RigidTransform next = new RigidTransform();
    private final RigidTransform scratch = new RigidTransform();

    public Kinematics(PhysicsContext context, BodyImporter importer) {
        this.context = context;
        world = context.world;
        reader = importer.reader();
        components = new KinematicComponents(context, reader);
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
        while (moving.size() > 0) {
            body(moving.removeLast()).isInTick = false;
        }
        if (tags.size() > 0 && byEntity.length < context.bodies.count) {
            byEntity = Arrays.copyOf(byEntity, Capacity.atLeast(context.bodies.count));
        }
        for (int row = 0; row < tags.size(); row++) {
            int entity = tags.entityIndexAt(row);
            if (!context.bodies.has(entity, Bodies.DISABLED | Bodies.FIXED) && !components.isAtRest(entity)) {
                if (byEntity[entity] == null) {
                    byEntity[entity] = new KinematicBody(entity);
                }
                KinematicBody body = body(entity);
                components.read(body);
                body.isInTick = body.written.isFinite() && body.pose.isFinite();
                if (body.isInTick) {
                    moving.add(entity);
                }
            }
        }
        moving.sort();
    }

    private KinematicBody body(int entity) {
        return Objects.requireNonNull(byEntity[entity]);
    }

    /** Returns a kinematic that may move in this tick. */
    public @Nullable KinematicBody find(int entity) {
        KinematicBody body = entity >= 0 && entity < byEntity.length ? byEntity[entity] : null;
        return body != null && body.isInTick ? body : null;
    }

    /** Writes where any entity that is not dynamic is at the start of the pass. */
    public void readPose(int entity, RigidTransform out) {
        KinematicBody body = find(entity);
        if (body != null) {
            out.set(body.start);
        } else {
            reader.readTransform(entity, out);
        }
    }

    /** Tells whether something other than a write could move one of them. */
    public boolean mayMoveUnasked() {
        for (int at = 0; at < moving.size(); at++) {
            KinematicBody body = body(moving.get(at));
            if (body.path != null || body.hasMoved || body.isCharacter) {
                return true;
            }
        }
        return false;
    }

    /**
     * Works out each one's motion over a pass, before any contact is looked for. Characters and what rides on them go
     * last, since a character walks among the others.
     *
     * @param walker returns where a character gets to
     */
    public void advance(int pass, Function<KinematicBody, Pose> walker) {
        double share = 1.0 / (context.settings.passes - pass);
        late.clear();
        for (int at = 0; at < moving.size(); at++) {
            // A main entity moves before its riders. Marking each on the way up also cuts a cycle.
            for (KinematicBody link = body(moving.get(at)); link != null && link.pass != pass; link = find(link.main)) {
                link.pass = pass;
                chain.add(link.entity);
            }
            while (chain.size() > 0) {
                KinematicBody body = body(chain.removeLast());
                KinematicBody main = find(body.main);
                body.isLate = body.isCharacter || (main != null && main.isLate);
                if (body.isLate) {
                    late.add(body.entity);
                } else {
                    advance(body, share);
                }
            }
        }
        for (int at = 0; at < late.size(); at++) {
            KinematicBody body = body(late.get(at));
            if (body.isCharacter) {
                next.set(walker.apply(body));
                body.approach(next, 1, scratch.rotation);
                step(body);
            } else {
                advance(body, share);
            }
        }
    }

    /** Moves one on by a pass, which is this share of what is left of the tick. */
    private void advance(KinematicBody body, double share) {
        KinematicBody main = find(body.main);
        if (body.path != null) {
            body.followPath(body.path, context.settings.passSeconds, share, next);
        } else {
            if (body.main < 0) {
                next.set(body.written);
            } else {
                next.compose(main != null ? main.pose : expectedPose(body.main), body.relative);
            }
            body.approach(next, main != null ? 1 : share, scratch.rotation);
        }
        step(body);
    }

    private void step(KinematicBody body) {
        body.moveTo(next);
        moveProxy(body, body.start, body.turn);
    }

    private void moveProxy(KinematicBody body, RigidTransform from, Vec3d turn) {
        if (body.proxy != null) {
            body.proxy.move(from, body.pose, turn, scratch);
            context.colliders.changed.add(body.proxy);
        }
    }

    /** Returns where a main entity that is not kinematic should be at the end of the tick. */
    private RigidTransform expectedPose(int main) {
        reader.readTransform(main, scratch);
        if (context.bodies.isActive(main)) {
            scratch.position.add(
                    next.position.load(reader.linearVelocities(), 3 * reader.velocities.rowOf(main)),
                    context.settings.config.tickSeconds());
        }
        return scratch;
    }

    /** Writes their poses back. Dynamic bodies are exported first, so that their riders land exactly on them. */
    public void export() {
        for (int at = 0; at < moving.size(); at++) {
            KinematicBody body = body(moving.get(at));
            if (body.main >= 0 && context.bodies.isActive(body.main) && reader.transforms.rowOf(body.main) >= 0) {
                reader.readTransform(body.main, scratch);
                next.compose(scratch, body.relative);
                RotationVectors.between(body.pose.rotation, next.rotation, scratch.rotation, scratch.position);
                body.hasMoved |= scratch.position.length() + body.pose.position.squaredDistance(next.position) > 0;
                body.pose.set(next);
            }
            if (context.storage.versionAt(body.entity) == context.bodies.versions[body.entity]) {
                components.write(body);
                reader.readTransform(body.entity, body.pose);
                moveProxy(body, body.pose, next.position.zero());
            }
        }
    }
}
