package dev.carom.physics.internal.query;

import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.Storage;
import dev.carom.ecs.internal.Table;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterState;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.internal.body.AppliedForce;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.KinematicMotion;
import dev.carom.physics.internal.body.PairFilter;
import dev.carom.physics.internal.body.PhysicsContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Pushes, wakes and teleports bodies between ticks. Each is a write to components, so a debugger logs and replays it. */
public final class BodyCommands {
    private final Bodies bodies;
    private final World world;
    private final Storage storage;

    public BodyCommands(PhysicsContext context) {
        bodies = context.bodies;
        world = context.world;
        storage = context.storage;
    }

    private Entity bodyOf(Entity entity) {
        if (!world.isAlive(entity) || entity.index() >= bodies.count || !bodies.has(entity.index(), Bodies.DYNAMIC)) {
            throw new IllegalArgumentException(world.name(entity) + " is not a dynamic body");
        }
        return world.entityAt(bodies.owner(entity.index()));
    }

    public Vec3 centerOfMass(Entity entity) {
        return bodies.centerOfMass(bodyOf(entity).index(), new Vec3d()).toVec3();
    }

    public double mass(Entity entity) {
        return 1 / (double) bodies.material(bodyOf(entity).index(), Bodies.INVERSE_MASS);
    }

    public void applyImpulse(Entity entity, Vec3 impulse, Vec3 point) {
        requireFinite(impulse, point);
        Entity body = bodyOf(entity);
        PhysicsVelocity change = bodies.response(body.index(), impulse, point);
        world.update(
                body,
                PhysicsVelocity.class,
                old -> new PhysicsVelocity(
                        old.linear().plus(change.linear()), old.angular().plus(change.angular())));
    }

    public void applyForce(Entity entity, Vec3 force, Vec3 point) {
        requireFinite(force, point);
        Vec3 torque = point.minus(centerOfMass(entity)).cross(force);
        world.update(
                bodyOf(entity),
                AppliedForce.class,
                old -> new AppliedForce(old.force().plus(force), old.torque().plus(torque)));
    }

    private static void requireFinite(Vec3 push, Vec3 point) {
        if (!push.isFinite() || !point.isFinite()) {
            throw new IllegalArgumentException(
                    "A push and its point must be finite, but are " + push + " and " + point);
        }
    }

    public void wake(Entity entity) {
        world.update(bodyOf(entity), PhysicsVelocity.class, UnaryOperator.identity());
    }

    /** A kinematic that remembers no earlier pose has no move to derive a velocity from. */
    public void teleport(Entity entity, Pose pose) {
        if (!pose.position().isFinite() || !pose.rotation().isFinite()) {
            throw new IllegalArgumentException(world.name(entity) + " cannot go to " + pose + ", which is not finite");
        }
        Pose jump = pose.times(world.find(entity, LocalTransform.class)
                .orElse(LocalTransform.DEFAULT)
                .pose()
                .inverse());
        List<Entity> carried = new ArrayList<>(List.of(entity));
        for (int next = 0; next < carried.size(); next++) {
            Entity moved = carried.get(next);
            world.update(
                    moved,
                    LocalTransform.class,
                    old -> LocalTransform.of(moved.equals(entity) ? pose : jump.times(old.pose())));
            world.remove(moved, KinematicMotion.class);
            world.remove(moved, CharacterState.class);
            long group = PairFilter.group(moved.index(), moved.version());
            world.query(PhysicsKinematicTag.class).forEachIndex(index -> {
                if (index < bodies.count && bodies.groups[index] == group && !carried.contains(world.entityAt(index))) {
                    carried.add(world.entityAt(index));
                }
            });
            Table<PhysicsPart> parts = storage.table(PhysicsPart.class);
            for (int row = 0; row < parts.size(); row++) {
                if (parts.columns().ints(0)[2 * row] == moved.index()
                        && parts.get(row).body().equals(moved)
                        && !carried.contains(world.entityAt(parts.entityIndexAt(row)))) {
                    carried.add(world.entityAt(parts.entityIndexAt(row)));
                }
            }
        }
    }
}
