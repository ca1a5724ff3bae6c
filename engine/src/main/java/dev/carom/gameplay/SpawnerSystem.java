package dev.carom.gameplay;

import dev.carom.ecs.EcsSystem;
import dev.carom.ecs.Entity;
import dev.carom.ecs.Name;
import dev.carom.ecs.Store;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.Storage;
import dev.carom.ecs.internal.Table;
import dev.carom.geometry.Shape;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.physics.CameraData;
import dev.carom.physics.CharacterController;
import dev.carom.physics.CharacterState;
import dev.carom.physics.DirectionalGravitySource;
import dev.carom.physics.GravityZone;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsLimits;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.SphericalGravitySource;
import dev.carom.physics.internal.body.KinematicMotion;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Runs every {@link Spawner}, and ends the lives of the bodies that have a lifetime. */
public final class SpawnerSystem implements EcsSystem {
    /** What places or moves the spawner itself, and is not handed on. */
    private static final Set<Class<?>> OWN_COMPONENTS = Set.of(
            Spawner.class,
            Name.class,
            LocalTransform.class,
            PhysicsVelocity.class,
            PhysicsStaticTag.class,
            PhysicsKinematicTag.class,
            KinematicPath.class,
            SphericalGravitySource.class,
            DirectionalGravitySource.class,
            CameraData.class,
            PhysicsPart.class,
            PhysicsJoint.class,
            CharacterController.class,
            CharacterState.class,
            KinematicMotion.class,
            GravityZone.class,
            DestroyTag.class);

    /** Makes the system. It has no state. */
    public SpawnerSystem() {}

    @Override
    public void onUpdate(World world) {
        if (world.store(Spawner.class).size() > 0) {
            run(world, world.singleton(PhysicsConfig.class).tickSeconds());
        }
        expire(world);
    }

    /** Makes the bodies that are due at once, and lets no time pass. */
    public void spawnInitial(World world) {
        run(world, 0);
    }

    private static void run(World world, double seconds) {
        for (Entity entity : world.query(Spawner.class).toList()) {
            Spawner spawner = world.get(entity, Spawner.class);
            int room = spawner.count() - (spawner.lifetime() > 0 ? living(world, entity) : spawner.spawned());
            if (room <= 0) {
                continue;
            }
            double due = spawner.rate() > 0 ? spawner.due() + spawner.rate() * seconds : room;
            int count = (int) Math.min(room, due + 1e-9);
            if (count > 0) {
                spawn(world, entity, spawner, count);
            }
            Store<Spawner> store = world.store(Spawner.class);
            store.ints("spawned").set(store.rowOf(entity.index()), spawner.spawned() + count);
            store.doubles("due").set(store.rowOf(entity.index()), 0, count == room ? 0 : due - count);
        }
    }

    private static void spawn(World world, Entity source, Spawner spawner, int count) {
        String name = world.name(source);
        if (world.store(PhysicsRadius.class).size()
                        + world.store(PhysicsDynamicTag.class).size()
                        + (long) count
                > PhysicsLimits.MAX_BODIES) {
            throw new IllegalStateException(
                    name + " would bring the world to more than " + PhysicsLimits.MAX_BODIES + " bodies");
        }
        Optional<Shape> shape = world.has(source, PhysicsDynamicTag.class)
                ? PhysicsShapes.shapeOf(world.components(source))
                : Optional.empty();
        List<Record> template = world.components(source).stream()
                .filter(part -> !OWN_COMPONENTS.contains(part.getClass())
                        && (shape.isPresent()
                                || !(part instanceof PhysicsDynamicTag
                                        || PhysicsShapes.COMPONENTS.contains(part.getClass()))))
                .toList();
        Pose pose = world.find(source, LocalTransform.class)
                .orElse(LocalTransform.DEFAULT)
                .pose();
        double ticks = Math.ceil(
                spawner.lifetime() / world.singleton(PhysicsConfig.class).tickSeconds());
        Spawned origin = new Spawned(source, ticks > 0 ? (int) (world.tick() + ticks) : 0);
        SpawnPattern pattern = new SpawnPattern(spawner, shape);
        for (int ordinal = spawner.spawned(); ordinal < spawner.spawned() + count; ordinal++) {
            Entity body = world.spawn(
                    new Name(name, ordinal + 1),
                    new LocalTransform(
                            pose.toWorld(pattern.position(ordinal)),
                            shape.isPresent() ? pose.rotation().times(pattern.rotation(ordinal)) : Quat.IDENTITY),
                    PhysicsVelocity.DEFAULT.withLinear(pose.rotation().rotate(pattern.velocity(ordinal))));
            if (shape.isEmpty()) {
                world.set(body, new PhysicsRadius(pattern.radius(ordinal)));
            }
            template.forEach(part -> world.set(body, part));
            world.set(body, origin);
        }
    }

    private static int living(World world, Entity spawner) {
        Table<Spawned> bodies = Storage.of(world).table(Spawned.class);
        int[] sources = bodies.columns().ints(0);
        int count = 0;
        for (int row = 0; row < bodies.size(); row++) {
            count += sources[2 * row] == spawner.index() && sources[2 * row + 1] == spawner.version() ? 1 : 0;
        }
        return count;
    }

    private static void expire(World world) {
        Table<Spawned> bodies = Storage.of(world).table(Spawned.class);
        int[] lastTicks = bodies.columns().ints(1);
        for (int row = 0; row < bodies.size(); row++) {
            if (lastTicks[row] != 0 && lastTicks[row] <= world.tick()) {
                world.set(world.entityAt(bodies.entityIndexAt(row)), new DestroyTag());
            }
        }
    }
}
