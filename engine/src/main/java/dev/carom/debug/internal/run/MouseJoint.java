package dev.carom.debug.internal.run;

import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.ecs.World;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.JointState;
import dev.carom.physics.JointType;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsLimits;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.PhysicsVelocity;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Holds a grabbed body by a target joint. It only writes components, so the history repeats it like any edit. */
final class MouseJoint {
    private static final Name NAME = new Name("mouse joint");

    /** The frequency with which the held body, and all that hangs on it, follows the pointer. */
    private static final double HERTZ = 5;

    /** In m/s². A harder pull would force the body through walls, and fling whatever it meets. */
    private static final double MAX_ACCELERATION = 300;

    /** Bounds the spring where a light body is joined to a far heavier one. */
    private static final double MAX_MASS_RATIO = 100;

    /** Per second. */
    private static final double ANGULAR_DAMPING = 12;

    /** Every joint made so far. A new future may branch off a tick in which one was still there. */
    private final Set<Entity> made = new LinkedHashSet<>();

    private Entity joint = Entity.NULL;

    /** Takes hold of a body, or moves the point that it is pulled to. Returns whether it took hold. */
    boolean grab(World world, Entity body, Vec3 grip, Vec3 point) {
        if (isMouseJoint(world, joint)
                && world.get(joint, PhysicsJoint.class).a().equals(body)) {
            world.update(joint, PhysicsJoint.class, old -> old.withAnchorB(point));
            return false;
        }
        Vec3 offset =
                world.find(body, PhysicsBody.class).orElse(PhysicsBody.DEFAULT).offset();
        Vec3 anchor = world.find(body, LocalTransform.class)
                .orElse(LocalTransform.DEFAULT)
                .pose()
                .toWorld(offset.plus(grip));
        Entity owner = ownerOf(world, body);
        double total = massOf(world, joinedTo(world, owner));
        // The spring is scaled by the held body's mass alone, so it is stiffened to carry the rest at the same
        // frequency.
        double scale = Math.sqrt(Math.min(MAX_MASS_RATIO, total / massOf(world, Set.of(owner))));
        PhysicsJoint settings = PhysicsJoint.of(JointType.TARGET, body, Entity.NULL)
                .withAnchorB(point)
                .withSpring(HERTZ * scale, scale)
                .withMotor(0, Math.min(PhysicsLimits.MAX_FORCE, MAX_ACCELERATION * total));
        joint = world.spawn(NAME, LocalTransform.at(anchor), settings);
        made.add(joint);
        return true;
    }

    /** Lets go, and returns the body that was held, or the null entity. */
    Entity release(World world) {
        Entity held = isMouseJoint(world, joint)
                ? ownerOf(world, world.get(joint, PhysicsJoint.class).a())
                : Entity.NULL;
        letGo();
        removeUnheld(world);
        return held;
    }

    /** Lets go without a write. The joint goes before the next new tick. */
    void letGo() {
        joint = Entity.NULL;
    }

    /** Slows the held body's spin, which nothing else would stop while it hangs by one point. */
    void damp(World world) {
        Entity held = isMouseJoint(world, joint)
                ? ownerOf(world, world.get(joint, PhysicsJoint.class).a())
                : Entity.NULL;
        double kept =
                1 / (1 + ANGULAR_DAMPING / world.singleton(PhysicsConfig.class).tickRate());
        if (world.isAlive(held)) {
            world.find(held, PhysicsVelocity.class)
                    .filter(velocity -> velocity.angular().length() > 0.01)
                    .ifPresent(velocity -> world.set(
                            held, velocity.withAngular(velocity.angular().times(kept))));
        }
    }

    void removeUnheld(World world) {
        for (Entity other : made) {
            if (!other.equals(joint) && isMouseJoint(world, other)) {
                world.destroy(other);
            }
        }
    }

    private static boolean isMouseJoint(World world, Entity entity) {
        return world.isAlive(entity)
                && world.has(entity, PhysicsJoint.class)
                && world.find(entity, Name.class).equals(Optional.of(NAME));
    }

    private static Entity ownerOf(World world, Entity entity) {
        return world.isAlive(entity)
                ? world.find(entity, PhysicsPart.class).map(PhysicsPart::body).orElse(entity)
                : entity;
    }

    /** Returns a body and all the dynamic ones that unbroken joints connect it to. */
    private static Set<Entity> joinedTo(World world, Entity body) {
        Map<Entity, List<Entity>> neighbours = new HashMap<>();
        for (Entity entity : world.query(PhysicsJoint.class).toList()) {
            PhysicsJoint link = world.get(entity, PhysicsJoint.class);
            Entity a = ownerOf(world, link.a());
            Entity b = ownerOf(world, link.b());
            if (isDynamic(world, a)
                    && isDynamic(world, b)
                    && world.find(entity, JointState.class)
                            .filter(JointState::isBroken)
                            .isEmpty()) {
                neighbours.computeIfAbsent(a, unused -> new ArrayList<>()).add(b);
                neighbours.computeIfAbsent(b, unused -> new ArrayList<>()).add(a);
            }
        }
        Set<Entity> seen = new HashSet<>(Set.of(body));
        Deque<Entity> open = new ArrayDeque<>(seen);

        while (!open.isEmpty()) {

            neighbours.getOrDefault(open.remove(), List.of()).stream()
                    .filter(seen::add)
                    .forEach(open::add);
        }
        return seen;
    }

    private static double massOf(World world, Set<Entity> bodies) {
        Stream<Entity> parts =
                world.query(PhysicsPart.class).toList().stream().filter(part -> bodies.contains(ownerOf(world, part)));
        return Stream.concat(bodies.stream().sorted(Comparator.comparingInt(Entity::index)), parts)
                .mapToDouble(entity -> world.find(entity, PhysicsBody.class)
                        .orElse(PhysicsBody.DEFAULT)
                        .mass())
                .sum();
    }

    static boolean isDynamic(World world, Entity entity) {
        return world.isAlive(entity)
                && PhysicsShapes.bodyTypeOf(world.components(entity)).equals(Optional.of(BodyType.DYNAMIC));
    }
}
