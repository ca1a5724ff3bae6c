package dev.carom.benchmarks;

import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BodyInterface;
import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.CapsuleShape;
import com.github.stephengold.joltjni.CollisionGroup;
import com.github.stephengold.joltjni.ConvexShape;
import com.github.stephengold.joltjni.Float3;
import com.github.stephengold.joltjni.GroupFilterTable;
import com.github.stephengold.joltjni.IndexedTriangle;
import com.github.stephengold.joltjni.JobSystem;
import com.github.stephengold.joltjni.JobSystemThreadPool;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.MeshShapeSettings;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.SwingTwistConstraintSettings;
import com.github.stephengold.joltjni.TempAllocator;
import com.github.stephengold.joltjni.TempAllocatorImpl;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import com.github.stephengold.joltjni.readonly.ConstShape;
import com.github.stephengold.joltjni.readonly.QuatArg;
import com.github.stephengold.joltjni.readonly.RVec3Arg;
import com.github.stephengold.joltjni.readonly.Vec3Arg;
import dev.carom.benchmarks.Setup.Block;
import dev.carom.bridge.internal.JoltLibrary;
import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.Shape;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;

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
    private final int[] rigidIds;

    /** Native objects that the system refers to, kept from the collector. */
    private final List<Object> kept = new ArrayList<>();

    JoltEngine(Setup setup, int threads) {
        this(setup, threads, PhysicsSystem::new);
    }

    JoltEngine(Setup setup, int threads, Supplier<PhysicsSystem> maker) {
        JoltLibrary.missing().ifPresent(reason -> {
            throw new IllegalStateException(reason);
        });
        this.setup = setup;
        int count = setup.balls().size()
                + 2 * setup.rigids().size()
                + setup.blocks().size()
                + 1024;
        system = maker.get();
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
        setup.meshes().forEach(this::addMesh);
        GroupFilterTable bones = new GroupFilterTable(RigidSetups.BONES);
        kept.add(bones);
        setup.sockets()
                .forEach(socket ->
                        bones.disableCollision(socket.a() % RigidSetups.BONES, socket.b() % RigidSetups.BONES));
        Map<Shape, ConvexShape> shapes = new HashMap<>();
        rigidIds = IntStream.range(0, setup.rigids().size())
                .map(index -> addRigid(
                        index,
                        shapes.computeIfAbsent(setup.rigids().get(index).shape(), JoltEngine::ofUnitMass),
                        bones))
                .toArray();
        setup.sockets().forEach(this::addSocket);
        system.optimizeBroadPhase();
    }

    private static ConvexShape ofUnitMass(Shape shape) {
        ConvexShape made = shape instanceof Capsule capsule
                ? new CapsuleShape((float) capsule.halfSegment(), (float) capsule.radius())
                : new BoxShape(vector(((Box) shape).halfExtents()));
        made.setDensity(made.getDensity() / made.getMassProperties().getMass());
        return made;
    }

    private void addMesh(TriangleMesh mesh) {
        MeshShapeSettings triangles = new MeshShapeSettings(
                mesh.vertices().stream()
                        .map(at -> new Float3((float) at.x(), (float) at.y(), (float) at.z()))
                        .toArray(Float3[]::new),
                mesh.triangles().stream()
                        .map(each -> new IndexedTriangle(each.a(), each.b(), each.c()))
                        .toArray(IndexedTriangle[]::new));
        system.getBodyInterface()
                .createAndAddBody(
                        settings(triangles.create().get(), Vec3.ZERO)
                                .setMotionType(EMotionType.Static)
                                .setObjectLayer(STATIC),
                        EActivation.DontActivate);
    }

    private int addRigid(int index, ConstShape shape, GroupFilterTable bones) {
        Pose pose = setup.rigids().get(index).pose();
        Quat turn = pose.rotation();
        BodyCreationSettings settings = dynamic(shape, pose.position())
                .setRotation(new com.github.stephengold.joltjni.Quat(
                        (float) turn.x(), (float) turn.y(), (float) turn.z(), (float) turn.w()));
        if (!setup.sockets().isEmpty()) {
            settings.setCollisionGroup(new CollisionGroup(bones, index / RigidSetups.BONES, index % RigidSetups.BONES));
        }
        return system.getBodyInterface().createAndAddBody(settings, EActivation.Activate);
    }

    private void addSocket(Setup.Socket socket) {
        SwingTwistConstraintSettings settings = new SwingTwistConstraintSettings();
        RVec3 anchor = new RVec3(
                socket.anchor().x(), socket.anchor().y(), socket.anchor().z());
        Vec3Arg across = vector(Quat.between(Vec3.Y, socket.axis()).rotate(Vec3.X));
        settings.setPosition1(anchor);
        settings.setPosition2(anchor);
        settings.setTwistAxis1(vector(socket.axis()));
        settings.setTwistAxis2(vector(socket.axis()));
        settings.setPlaneAxis1(across);
        settings.setPlaneAxis2(across);
        settings.setNormalHalfConeAngle((float) Math.toRadians(socket.swing()));
        settings.setPlaneHalfConeAngle((float) Math.toRadians(socket.swing()));
        settings.setTwistMinAngle((float) -Math.toRadians(socket.twist()));
        settings.setTwistMaxAngle((float) Math.toRadians(socket.twist()));
        system.addConstraint(
                system.getBodyInterface().createConstraint(settings, rigidIds[socket.b()], rigidIds[socket.a()]));
    }

    private BodyCreationSettings dynamic(ConstShape shape, Vec3 position) {
        return settings(shape, position)
                .setMotionType(EMotionType.Dynamic)
                .setObjectLayer(MOVING)
                .setAllowSleeping(false)
                .setLinearDamping(0)
                .setAngularDamping(0);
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
        BodyCreationSettings settings = dynamic(shape, ball.position())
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
    public List<Setup.Rigid> rigids() {
        BodyInterface bodies = system.getBodyInterface();
        return IntStream.range(0, rigidIds.length)
                .mapToObj(index -> {
                    RVec3Arg at = bodies.getPosition(rigidIds[index]);
                    QuatArg turn = bodies.getRotation(rigidIds[index]);
                    return new Setup.Rigid(
                            setup.rigids().get(index).shape(),
                            new Pose(
                                    new Vec3(at.xx(), at.yy(), at.zz()),
                                    new Quat(turn.getX(), turn.getY(), turn.getZ(), turn.getW())),
                            read(bodies.getLinearVelocity(rigidIds[index])));
                })
                .toList();
    }

    @Override
    public void close() {
        jobs.close();
        scratch.close();
        system.close();
        kept.clear();
    }
}
