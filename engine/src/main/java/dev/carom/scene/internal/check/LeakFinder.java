package dev.carom.scene.internal.check;

import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.gameplay.Spawner;
import dev.carom.geometry.ReverseSphere;
import dev.carom.math.Aabb;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.CollisionEvent;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.Leak;
import dev.carom.scene.LeakReport;
import dev.carom.scene.LeakTest;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.simulation.Simulation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/** One run of a leak test. */
public final class LeakFinder {
    /** Metres a second. Slow enough that a ramp does not throw balls over a low wall. */
    private static final double ROLLING_SPEED = 3;

    /** Metres within which falls count as one leak. */
    private static final double LEAK_SIZE = 2;

    /** Metres beyond the ball within which a collider borders the gap. */
    private static final double CULPRIT_REACH = 1;

    private static final int MAX_CULPRITS = 3;

    private static final int TICKS_BETWEEN_TRAIL_POINTS = 6;
    private static final int MAX_TRAIL_POINTS = 120;
    private static final PhysicsLayer SOLID = new PhysicsLayer(1, 2);
    private static final PhysicsLayer BALL = new PhysicsLayer(2, 1);

    private static final class Ball {
        final Entity entity;
        final ArrayDeque<Vec3> trail = new ArrayDeque<>();
        Vec3 lastTouch;

        Ball(Entity entity, Vec3 start) {
            this.entity = entity;
            lastTouch = start;
            trail.add(start);
        }
    }

    private final LeakTest test;
    private final DoubleConsumer progress;
    private final BooleanSupplier cancelled;
    private final List<Leak> leaks = new ArrayList<>();

    public LeakFinder(LeakTest test, DoubleConsumer progress, BooleanSupplier cancelled) {
        this.test = test;
        this.progress = progress;
        this.cancelled = cancelled;
    }

    /** Returns the radius of the smallest sphere or capsule that moves by itself, or infinity. */
    public static double smallestRadius(Scene scene) {
        double smallest = Double.POSITIVE_INFINITY;
        for (SceneEntry entry : scene.entries()) {
            PhysicsBody body = entry.get(PhysicsBody.class);
            boolean moves = entry.bodyType()
                    .filter(type -> type == BodyType.DYNAMIC || type == BodyType.KINEMATIC)
                    .isPresent();
            Stream<Double> radii = Stream.concat(
                    entry.find(Spawner.class).map(Spawner::radius).stream(),
                    moves
                            ? Stream.concat(
                                    entry.find(PhysicsRadius.class).map(PhysicsRadius::value).stream(),
                                    entry.find(PhysicsCapsule.class).map(PhysicsCapsule::radius).stream())
                            : Stream.of());
            if (!body.trigger() && body.main().isNull()) {
                smallest = radii.reduce(smallest, Math::min);
            }
        }
        return smallest;
    }

    public LeakReport over(Scene scene) {
        Set<List<Object>> seen = new HashSet<>();
        List<SceneCollider> solids = SceneCollider.allOf(scene, cancelled).stream()
                .filter(collider -> collider.isObstacle() && !collider.filter().matchesNothing())
                .filter(collider -> seen.add(footprint(collider)))
                .toList();
        Optional<Aabb> level = solids.stream().map(LeakFinder::extentOf).reduce(Aabb::union);
        if (level.isEmpty()) {
            return new LeakReport(0, List.of());
        }
        Random random = new Random(1);
        SceneColliderIndex index = new SceneColliderIndex(solids);
        List<DropPoints.DropPoint> starts =
                new DropPoints(index, level.get(), test.radius()).choose(test.balls(), random, cancelled);
        try (Simulation simulation = Simulation.create(1)) {
            solids.forEach(solid -> place(solid, simulation.world()));
            List<Ball> balls = new ArrayList<>();
            starts.forEach(position -> balls.add(drop(position, random, simulation.world())));
            run(simulation, balls, level.get().min().y() - 2 * test.radius());
        }
        leaks.sort(Comparator.comparingInt(Leak::balls).reversed());
        return new LeakReport(
                starts.size(),
                leaks.stream().map(leak -> withCulprits(leak, index)).toList());
    }

    /** Copies of a collider within a tenth of the ball's radius block nothing more, yet each would cost a contact. */
    private List<Object> footprint(SceneCollider solid) {
        Vec3 cell = solid.pose().position().times(10 / test.radius());
        return List.of(
                solid.shape(),
                solid.pose().rotation(),
                Math.round(cell.x()),
                Math.round(cell.y()),
                Math.round(cell.z()));
    }

    /** Names the colliders around a leak. The walls on both sides of a gap come before the floor that it is in. */
    private Leak withCulprits(Leak leak, SceneColliderIndex solids) {
        Vec3 where = leak.where();
        double reach = CULPRIT_REACH + test.radius();
        List<SceneEntry> culprits = solids.near(where, reach).stream()
                .filter(solid -> solid.distanceTo(where) < reach)
                .sorted(Comparator.<SceneCollider, Boolean>comparing(
                                solid -> solid.bounds().max().y() < where.y() + test.radius())
                        .thenComparingDouble(solid -> solid.distanceTo(where)))
                .limit(MAX_CULPRITS)
                .map(SceneCollider::entry)
                .toList();
        return new Leak(
                where,
                leak.balls(),
                leak.trail(),
                culprits.stream().map(SceneEntry::id).toList(),
                culprits.stream().map(SceneEntry::name).toList());
    }

    private static Aabb extentOf(SceneCollider solid) {
        double reach = solid.shape() instanceof ReverseSphere bowl ? bowl.radius() : 0;
        return solid.bounds().isFinite()
                ? solid.bounds()
                : Aabb.around(solid.pose().position(), Vec3.all(reach));
    }

    /** Every collider is static and has no restitution, so that only a hole lets a ball out. */
    private static void place(SceneCollider solid, World world) {
        Record shape = solid.entry()
                .find(CollisionSurface.class)
                .<Record>map(surface -> surface.withBounciness(0))
                .orElseGet(() -> PhysicsShapes.componentOf(solid.shape()));
        world.spawn(LocalTransform.of(solid.pose()), shape, new PhysicsStaticTag(), SOLID);
    }

    /** A ball that can see out of the level mostly heads that way: a random heading seldom finds a narrow gap. */
    private Ball drop(DropPoints.DropPoint start, Random random, World world) {
        Vec3 position = start.position();
        Vec3 heading = start.exits().isEmpty() || random.nextInt(4) == 0
                ? Quat.about(Vec3.Y, 2 * Math.PI * random.nextDouble()).rotate(Vec3.X)
                : start.exits().get(random.nextInt(start.exits().size()));
        Vec3 velocity = heading.times(ROLLING_SPEED);
        Entity entity = world.spawn(
                LocalTransform.at(position),
                new PhysicsRadius(test.radius()),
                PhysicsVelocity.DEFAULT.withLinear(velocity),
                PhysicsBody.DEFAULT.withFriction(0),
                BALL);
        return new Ball(entity, position);
    }

    private void run(Simulation simulation, List<Ball> balls, double bottom) {
        int ticks = (int) Math.ceil(test.seconds() * PhysicsConfig.DEFAULT.tickRate());
        for (int tick = 1; tick <= ticks && !balls.isEmpty(); tick++) {
            Findings.stopIf(cancelled);
            simulation.step();
            balls.removeIf(ball -> hasFallenOut(ball, simulation.world(), bottom));
            progress.accept((double) tick / ticks);
        }
        progress.accept(1);
    }

    private boolean hasFallenOut(Ball ball, World world, double bottom) {
        Vec3 position = world.get(ball.entity, LocalTransform.class).position();
        if (!world.buffer(ball.entity, CollisionEvent.class).isEmpty()) {
            ball.lastTouch = position;
        }
        boolean isOut = position.y() < bottom;
        if (isOut || world.tick() % TICKS_BETWEEN_TRAIL_POINTS == 0) {
            ball.trail.add(position);
            if (ball.trail.size() > MAX_TRAIL_POINTS) {
                ball.trail.remove();
            }
        }
        if (isOut) {
            world.destroy(ball.entity);
            note(ball);
        }
        return isOut;
    }

    private void note(Ball ball) {
        for (int index = 0; index < leaks.size(); index++) {
            Leak leak = leaks.get(index);
            if (leak.where().distanceTo(ball.lastTouch) < LEAK_SIZE + 2 * test.radius()) {
                leaks.set(index, new Leak(leak.where(), leak.balls() + 1, leak.trail()));
                return;
            }
        }
        leaks.add(new Leak(ball.lastTouch, 1, List.copyOf(ball.trail)));
    }
}
