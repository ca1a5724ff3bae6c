package dev.carom.benchmarks;

import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BodyInterface;
import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.JobSystem;
import com.github.stephengold.joltjni.JobSystemThreadPool;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.TempAllocator;
import com.github.stephengold.joltjni.TempAllocatorImpl;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import com.github.stephengold.joltjni.readonly.ConstShape;
import com.github.stephengold.joltjni.readonly.RVec3Arg;
import com.github.stephengold.joltjni.readonly.Vec3Arg;
import dev.carom.benchmarks.Setup.Block;
import dev.carom.bridge.internal.JoltLibrary;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Jolt's release build in single precision, with no contact listener. */
final class JoltEngine implements Engine {
    private static final int STATIC = 0;
    private static final int MOVING = 1;
    private static final int LAYERS = 2;

    /** Room for a dense pile, where a ball has about four contacts of its own and more near misses. */
    private static final int PAIRS_PER_BODY = 16;

    private static final int CONTACTS_PER_BODY = 8;
    private static final long SCRATCH_BYTES_PER_BODY = 10_000;

    private final Setup setup;
    private final PhysicsSystem system;
    private final TempAllocator scratch;
    private final JobSystem jobs;
    private final int[] ids;

    JoltEngine(Setup setup, int threads) {
        JoltLibrary.missing().ifPresent(reason -> {
            throw new IllegalStateException(reason);
        });
        this.setup = setup;
        int count = setup.balls().size() + setup.blocks().size() + 1024;
        system = new PhysicsSystem();
        system.init(
                count,
                0,
                count * PAIRS_PER_BODY,
                count * CONTACTS_PER_BODY,
                new MapObj2Bp(LAYERS, LAYERS).add(STATIC, STATIC).add(MOVING, MOVING),
                new ObjVsBpFilter(LAYERS, LAYERS).disablePair(STATIC, STATIC),
                new ObjVsObjFilter(LAYERS).disablePair(STATIC, STATIC));
        system.setGravity(vector(setup.gravity()));
        scratch = new TempAllocatorImpl(Math.toIntExact(count * SCRATCH_BYTES_PER_BODY));
        // The calling thread works too.
        jobs = new JobSystemThreadPool(Jolt.cMaxPhysicsJobs, Jolt.cMaxPhysicsBarriers, threads - 1);
        setup.blocks().forEach(this::addBlock);
        Map<Double, SphereShape> spheres = new HashMap<>();
        ids = setup.balls().stream()
                .mapToInt(ball -> addBall(ball, spheres.computeIfAbsent(ball.radius(), JoltEngine::sphereOfUnitMass)))
                .toArray();
        system.optimizeBroadPhase();
    }

    private static SphereShape sphereOfUnitMass(double radius) {
        SphereShape sphere = new SphereShape((float) radius);
        sphere.setDensity((float) (3 / (4 * Math.PI * radius * radius * radius)));
        return sphere;
    }

    private void addBlock(Block block) {
        BodyCreationSettings settings = settings(new BoxShape(vector(block.halfExtents())), block.centre())
                .setMotionType(EMotionType.Static)
                .setObjectLayer(STATIC);
        system.getBodyInterface().createAndAddBody(settings, EActivation.DontActivate);
        settings.close();
    }

    private int addBall(Ball ball, ConstShape shape) {
        BodyCreationSettings settings = settings(shape, ball.position())
                .setMotionType(EMotionType.Dynamic)
                .setObjectLayer(MOVING)
                .setAllowSleeping(false)
                .setLinearDamping(0)
                .setAngularDamping(0)
                .setLinearVelocity(vector(ball.velocity()))
                .setAngularVelocity(vector(ball.spin()));
        int id = system.getBodyInterface().createAndAddBody(settings, EActivation.Activate);
        settings.close();
        return id;
    }

    private BodyCreationSettings settings(ConstShape shape, Vec3 position) {
        return new BodyCreationSettings()
                .setShape(shape)
                .setPosition(position.x(), position.y(), position.z())
                .setFriction((float) setup.friction())
                .setRestitution((float) setup.bounciness());
    }

    private static Vec3Arg vector(Vec3 value) {
        return new com.github.stephengold.joltjni.Vec3(value.x(), value.y(), value.z());
    }

    private static Vec3 read(Vec3Arg value) {
        return new Vec3(value.getX(), value.getY(), value.getZ());
    }

    @Override
    public void step() {
        int errors = system.update(1f / Setup.TICK_RATE, 1, scratch, jobs);
        if (errors != 0) {
            throw new IllegalStateException("Jolt ran out of room and dropped contacts (error bits " + errors + ")");
        }
    }

    @Override
    public List<Ball> balls() {
        BodyInterface bodies = system.getBodyInterface();
        List<Ball> balls = new ArrayList<>(ids.length);
        for (int id : ids) {
            RVec3Arg position = bodies.getPosition(id);
            balls.add(new Ball(
                    new Vec3(position.xx(), position.yy(), position.zz()),
                    read(bodies.getLinearVelocity(id)),
                    read(bodies.getAngularVelocity(id)),
                    setup.balls().get(balls.size()).radius()));
        }
        return balls;
    }

    @Override
    public void close() {
        jobs.close();
        scratch.close();
        system.close();
    }
}
