package dev.carom.physics.internal.character;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.CharacterController;
import dev.carom.physics.CharacterState;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.KinematicBody;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.RotationVectors;
import dev.carom.physics.internal.query.BodyCommands;
import dev.carom.physics.internal.query.ShapeCaster;
import dev.carom.physics.internal.query.ShapeCaster.Touch;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Moves each {@link CharacterController} in every pass, and pushes the bodies that it walks into or stands on. */
public final class Characters {
    /** The weight, in newtons a kilogram, by which a body counts as light enough to push. */
    private static final double WEIGHT = 9.81;

    /** Takes an impulse for a dynamic entity's body. */
    private interface Pusher {
        void push(Entity entity, Vec3 impulse, Vec3 point);
    }

    private final PhysicsContext context;
    private final Bodies bodies;
    private final World world;
    private final ShapeCaster caster;
    private final BodyCommands commands;

    /** The moves of this tick so far, which the export writes. */
    private final Map<Entity, CharacterState> states = new LinkedHashMap<>();

    public Characters(PhysicsContext context, ShapeCaster caster, BodyCommands commands) {
        this.context = context;
        this.caster = caster;
        this.commands = commands;
        bodies = context.bodies;
        world = context.world;
    }

    public void beginTick() {
        states.clear();
    }

    public void export() {
        states.forEach(world::set);
    }

    private Vec3 gravity() {
        return new Vec3(context.gravity.x, context.gravity.y, context.gravity.z);
    }

    private Vec3 up() {
        Vec3 gravity = context.settings.config.gravity();
        return gravity.length() == 0 ? Vec3.Y : gravity.negated().normalized();
    }

    private CharacterMove begin(Entity entity, Pose pose, CharacterState last) {
        CharacterController settings = world.get(entity, CharacterController.class);
        ComponentType.of(CharacterController.class).problem(settings).ifPresent(problem -> {
            throw new IllegalArgumentException(world.name(entity) + ": CharacterController." + problem);
        });
        ColliderProxy proxy = context.colliders.find(ColliderCodes.ofCollider(entity.index()));
        if (proxy == null || proxy.type != BodyType.KINEMATIC || !(proxy.shape instanceof Capsule capsule)) {
            throw new IllegalArgumentException(world.name(entity) + " is not a kinematic capsule");
        }
        return new CharacterMove(
                caster,
                new CharacterFilter(bodies, entity.index(), settings.pushForce() / WEIGHT),
                settings,
                capsule,
                new Pose(pose.toWorld(proxy.body.offset()), pose.rotation()),
                up(),
                last);
    }

    private Pose entityPose(Entity entity, CharacterMove move, Quat rotation) {
        return new Pose(
                move.position.minus(rotation.rotate(world.find(entity, PhysicsBody.class)
                        .orElse(PhysicsBody.DEFAULT)
                        .offset())),
                rotation);
    }

    private CharacterState stored(Entity entity) {
        return world.find(entity, CharacterState.class).orElse(CharacterState.DEFAULT);
    }

    /** Returns where a character is at the end of the pass. The other kinematics are there already. */
    public Pose advance(KinematicBody character) {
        Entity entity = world.entityAt(character.entity);
        double seconds = context.settings.passSeconds;
        Pose start = (character.pass == 0 ? character.written : character.pose).toPose();
        CharacterState last = states.containsKey(entity) ? states.get(entity) : stored(entity);
        CharacterMove move = begin(entity, start, last);
        Vec3 up = up();
        Vec3 carried = last.grounded() ? groundMove(last, seconds) : Vec3.ZERO;
        move.carry(carried);
        move.depenetrate();
        Vec3 velocity = world.get(entity, CharacterController.class).velocity();
        Vec3 walk = move.level(velocity).times(seconds);
        move.walk(walk);
        boolean jumps = move.ground != null && up.dot(velocity) > 0;
        if (move.ground != null) {
            move.airVelocity = carried.times(1 / seconds).plus(up.times(Math.max(0, up.dot(velocity))));
            if (!jumps) {
                move.snap(walk.length());
            }
        }
        Vec3 gravity = gravity()
                .times(world.find(entity, PhysicsDamping.class)
                        .orElse(PhysicsDamping.DEFAULT)
                        .gravityScale());
        if (move.ground == null || jumps) {
            Vec3 flown = move.airVelocity.plus(gravity.times(seconds / 2)).times(seconds);
            move.airVelocity = move.airVelocity.plus(gravity.times(seconds));
            // In the pass in which it leaves the ground, that has carried it already.
            move.fall(last.grounded() ? flown.minus(carried) : flown);
        }
        push(entity, move, move.level(velocity), seconds, this::pushInPass);
        weigh(entity, move, gravity.times(seconds), walk.length() > 0 || !last.grounded());
        states.put(entity, move.state());
        Quat rotation = last.grounded()
                ? RotationVectors.of(up.times(up.dot(groundTurn(last)))).times(start.rotation())
                : start.rotation();
        return entityPose(entity, move, rotation);
    }

    /** Moves a character now, between ticks, and returns what it hit. */
    public CharacterState move(Entity entity, Vec3 displacement) {
        if (!displacement.isFinite()) {
            throw new IllegalArgumentException(world.name(entity) + " cannot move by " + displacement);
        }
        Pose start = world.find(entity, LocalTransform.class)
                .orElse(LocalTransform.DEFAULT)
                .pose();
        CharacterMove move = begin(entity, start, stored(entity));
        Vec3 walk = move.level(displacement);
        double rise = up().dot(displacement);
        move.depenetrate();
        if (move.ground == null) {
            move.land();
        }
        move.walk(walk);
        if (move.ground != null && rise <= 0) {
            move.snap(walk.length());
        }
        if (rise > 0 || (rise < 0 && move.ground == null)) {
            move.fall(up().times(rise));
        }
        double seconds = context.settings.config.tickSeconds();
        push(entity, move, walk.times(1 / seconds), seconds, commands::applyImpulse);
        world.set(entity, LocalTransform.of(entityPose(entity, move, start.rotation())));
        world.set(entity, move.state());
        return move.state();
    }

    private @Nullable ColliderProxy groundProxy(ColliderId ground) {
        return ground.isRegistryStatic()
                ? context.colliders.find(ColliderCodes.ofRegistry(ground.staticId()))
                : world.isAlive(ground.entity())
                        ? context.colliders.find(
                                ColliderCodes.ofCollider(ground.entity().index()))
                        : null;
    }

    /** Returns how far the ground takes the point that the character stands on. A body is followed a pass late, where it now is. */
    private Vec3 groundMove(CharacterState last, double seconds) {
        ColliderProxy proxy = groundProxy(last.ground());
        Vec3 point = last.groundPoint();
        if (proxy != null) {
            Vec3 belt = proxy.isConveyor
                    ? proxy.pose()
                            .rotation()
                            .rotate(proxy.body.surfaceVelocity())
                            .times(seconds)
                    : Vec3.ZERO;
            belt = belt.minus(last.groundNormal().times(belt.dot(last.groundNormal())));
            return proxy.isMoving
                    ? belt.plus(
                            proxy.endPose().toWorld(proxy.pose().toLocal(point)).minus(point))
                    : belt;
        }
        Entity body = last.ground().entity();
        return world.isAlive(body) && bodies.isActive(body.index())
                ? bodies.velocityAt(body.index(), point).times(seconds)
                : Vec3.ZERO;
    }

    private Vec3 groundTurn(CharacterState last) {
        ColliderProxy proxy = groundProxy(last.ground());
        return proxy == null ? Vec3.ZERO : proxy.turn.toVec3();
    }

    /** Brings each body that it walked into up to its own speed, within its force. It repeats the last push and adds what that lacked, as a warm start does, so that it overcomes a spring or friction even at a glancing angle. The push is level, and does not tip. */
    private void push(Entity entity, CharacterMove move, Vec3 velocity, double seconds, Pusher pusher) {
        List<Touch> touches = List.copyOf(move.pushed.stream()
                .collect(Collectors.toMap(
                        Touch::collider, Function.identity(), (first, unused) -> first, LinkedHashMap::new))
                .values());
        double repeated = move.pushSpeed;
        move.pushSpeed = touches.isEmpty() ? 0 : Double.MAX_VALUE;
        for (Touch touch : touches) {
            int body = touch.collider().entity().index();
            Vec3 direction = move.level(touch.normal()).normalized().negated();
            Vec3 center = bodies.centerOfMass(bodies.owner(body), new Vec3d()).toVec3();
            Vec3 point = center.plus(move.level(touch.point().minus(center)));
            PhysicsVelocity response = bodies.response(body, direction, point);
            double inverseMass =
                    direction.dot(response.linear().plus(response.angular().cross(point.minus(center))));
            double wanted = (repeated + direction.dot(velocity.minus(bodies.velocityAt(body, point)))) / inverseMass;
            double most = world.get(entity, CharacterController.class).pushForce() * seconds / touches.size();
            double impulse = inverseMass > 0 ? Math.max(0, Math.min(wanted, most)) : 0;
            move.pushSpeed = Math.min(move.pushSpeed, impulse * inverseMass);
            if (impulse > 0) {
                pusher.push(touch.collider().entity(), direction.times(impulse), point);
            }
        }
    }

    /** Puts its weight on a body that it stands on. One that sleeps under a character at rest may sleep on. */
    private void weigh(Entity entity, CharacterMove move, Vec3 fall, boolean isMoving) {
        Touch ground = move.ground;
        if (ground != null && !ground.collider().isRegistryStatic()) {
            int body = bodies.owner(ground.collider().entity().index());
            if (bodies.isActive(body) && (isMoving || bodies.isAwake(body))) {
                double mass = world.find(entity, PhysicsBody.class)
                        .orElse(PhysicsBody.DEFAULT)
                        .mass();
                context.loads.add(body, fall.times(mass / context.settings.passSeconds), ground.point());
                if (isMoving) {
                    bodies.wake(body);
                }
            }
        }
    }

    private void pushInPass(Entity entity, Vec3 impulse, Vec3 point) {
        int body = bodies.owner(entity.index());
        context.loads.add(body, impulse.times(1 / context.settings.passSeconds), point);
        bodies.wake(body);
    }
}
