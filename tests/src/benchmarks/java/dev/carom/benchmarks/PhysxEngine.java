package dev.carom.benchmarks;

import dev.carom.benchmarks.Setup.Block;
import dev.carom.geometry.Box;
import dev.carom.geometry.Shape;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import physx.PxTopLevelFunctions;
import physx.common.PxDefaultAllocator;
import physx.common.PxDefaultCpuDispatcher;
import physx.common.PxDefaultErrorCallback;
import physx.common.PxIDENTITYEnum;
import physx.common.PxQuat;
import physx.common.PxTolerancesScale;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.extensions.PxRigidBodyExt;
import physx.geometry.PxBoxGeometry;
import physx.geometry.PxGeometry;
import physx.geometry.PxSphereGeometry;
import physx.physics.PxFilterData;
import physx.physics.PxMaterial;
import physx.physics.PxPhysics;
import physx.physics.PxRigidActor;
import physx.physics.PxRigidDynamic;
import physx.physics.PxScene;
import physx.physics.PxSceneDesc;
import physx.physics.PxShape;
import physx.physics.PxShapeFlagEnum;
import physx.physics.PxShapeFlags;

/** PhysX on the CPU. It reports no contacts and keeps no query tree, so it does less than Carom, never more. */
final class PhysxEngine implements Engine {
    private static final PxTolerancesScale TOLERANCES = new PxTolerancesScale();
    private static final PxPhysics PHYSICS = createPhysics();

    private final Setup setup;
    private final PxDefaultCpuDispatcher dispatcher;
    private final PxScene scene;
    private final PxMaterial material;
    private final List<PxRigidDynamic> bodies = new ArrayList<>();
    private final List<PxRigidDynamic> boxes = new ArrayList<>();
    private final List<PxRigidActor> actors = new ArrayList<>();
    private final List<PxShape> shapes = new ArrayList<>();
    private final PxVec3 vector = new PxVec3();
    private final PxTransform pose = new PxTransform(PxIDENTITYEnum.PxIdentity);

    PhysxEngine(Setup setup, int threads) {
        this.setup = setup;
        // With no workers the caller does the work. With some, it only waits for them.
        dispatcher = PxTopLevelFunctions.DefaultCpuDispatcherCreate(threads == 1 ? 0 : threads);
        PxSceneDesc description = new PxSceneDesc(TOLERANCES);
        description.setGravity(vector(setup.gravity()));
        description.setCpuDispatcher(dispatcher);
        description.setFilterShader(PxTopLevelFunctions.DefaultFilterShader());
        description.setBounceThresholdVelocity(0.5f);
        scene = PHYSICS.createScene(description);
        description.destroy();
        material =
                PHYSICS.createMaterial((float) setup.friction(), (float) setup.friction(), (float) setup.bounciness());
        setup.blocks().forEach(this::addBlock);
        Map<Double, PxShape> spheres = new HashMap<>();
        for (Ball ball : setup.balls()) {
            addBall(ball, spheres.computeIfAbsent(ball.radius(), this::sphere));
        }
        Map<Shape, PxShape> kinds = new HashMap<>();
        for (Setup.Rigid rigid : setup.rigids()) {
            Quat turn = rigid.pose().rotation();
            PxQuat rotation = new PxQuat((float) turn.x(), (float) turn.y(), (float) turn.z(), (float) turn.w());
            pose.setQ(rotation);
            rotation.destroy();
            boxes.add(addDynamic(
                    rigid.pose().position(),
                    kinds.computeIfAbsent(rigid.shape(), box -> box(((Box) box).halfExtents()))));
        }
    }

    private PxShape box(Vec3 half) {
        PxBoxGeometry geometry = new PxBoxGeometry((float) half.x(), (float) half.y(), (float) half.z());
        PxShape shape = shape(geometry);
        geometry.destroy();
        return shape;
    }

    private static PxPhysics createPhysics() {
        int version = PxTopLevelFunctions.getPHYSICS_VERSION();
        return PxTopLevelFunctions.CreatePhysics(
                version,
                PxTopLevelFunctions.CreateFoundation(version, new PxDefaultAllocator(), new PxDefaultErrorCallback()),
                TOLERANCES);
    }

    private void addBlock(Block block) {

        pose.setP(vector(block.centre()));
        PxRigidActor actor = PHYSICS.createRigidStatic(pose);
        actor.attachShape(box(block.halfExtents()));
        scene.addActor(actor);
        actors.add(actor);
    }

    private void addBall(Ball ball, PxShape shape) {
        PxRigidDynamic body = addDynamic(ball.position(), shape);
        body.setLinearVelocity(vector(ball.velocity()));
        body.setAngularVelocity(vector(ball.spin()));
        bodies.add(body);
    }

    private PxRigidDynamic addDynamic(Vec3 position, PxShape shape) {
        pose.setP(vector(position));
        PxRigidDynamic body = PHYSICS.createRigidDynamic(pose);
        body.attachShape(shape);
        PxRigidBodyExt.setMassAndUpdateInertia(body, 1);
        body.setLinearDamping(0);
        body.setAngularDamping(0);
        body.setSleepThreshold(0);
        scene.addActor(body);
        actors.add(body);
        return body;
    }

    private PxShape sphere(double radius) {
        PxSphereGeometry geometry = new PxSphereGeometry((float) radius);
        PxShape shape = shape(geometry);
        geometry.destroy();
        return shape;
    }

    private PxShape shape(PxGeometry geometry) {
        PxShapeFlags flags = new PxShapeFlags((byte) PxShapeFlagEnum.eSIMULATION_SHAPE.value);
        PxFilterData collidesWithAll = new PxFilterData(1, 1, 0, 0);
        PxShape shape = PHYSICS.createShape(geometry, material, false, flags);
        shape.setSimulationFilterData(collidesWithAll);
        collidesWithAll.destroy();
        flags.destroy();
        shapes.add(shape);
        return shape;
    }

    private PxVec3 vector(Vec3 value) {
        vector.setX((float) value.x());
        vector.setY((float) value.y());
        vector.setZ((float) value.z());
        return vector;
    }

    private static Vec3 read(PxVec3 value) {
        return new Vec3(value.getX(), value.getY(), value.getZ());
    }

    @Override
    public void step() {
        scene.simulate(1f / Setup.TICK_RATE);
        scene.fetchResults(true);
    }

    @Override
    public List<Ball> balls() {
        List<Ball> balls = new ArrayList<>(bodies.size());
        for (PxRigidDynamic body : bodies) {
            balls.add(new Ball(
                    read(body.getGlobalPose().getP()),
                    read(body.getLinearVelocity()),
                    read(body.getAngularVelocity()),
                    setup.balls().get(balls.size()).radius()));
        }
        return balls;
    }

    @Override
    public List<Setup.Rigid> rigids() {
        return IntStream.range(0, boxes.size())
                .mapToObj(index -> {
                    Vec3 position = read(boxes.get(index).getGlobalPose().getP());
                    PxQuat turn = boxes.get(index).getGlobalPose().getQ();
                    return new Setup.Rigid(
                            setup.rigids().get(index).shape(),
                            new Pose(position, new Quat(turn.getX(), turn.getY(), turn.getZ(), turn.getW())),
                            read(boxes.get(index).getLinearVelocity()));
                })
                .toList();
    }

    @Override
    public void close() {
        scene.release();
        actors.forEach(PxRigidActor::release);
        shapes.forEach(PxShape::release);
        material.release();
        dispatcher.destroy();
        vector.destroy();
        pose.destroy();
    }
}
