package dev.carom.stream;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.CapsuleShape;
import com.github.stephengold.joltjni.ConvexHullShapeSettings;
import com.github.stephengold.joltjni.CustomContactListener;
import com.github.stephengold.joltjni.CylinderShape;
import com.github.stephengold.joltjni.HingeConstraintSettings;
import com.github.stephengold.joltjni.JobSystem;
import com.github.stephengold.joltjni.JobSystemThreadPool;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.MeshShapeSettings;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.StaticCompoundShapeSettings;
import com.github.stephengold.joltjni.TempAllocator;
import com.github.stephengold.joltjni.TempAllocatorImpl;
import com.github.stephengold.joltjni.Triangle;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import com.github.stephengold.joltjni.readonly.ConstShape;
import dev.carom.bridge.internal.JoltLibrary;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

final class JoltGame extends TestGame {
    private final StreamedJoltSystem system = new StreamedJoltSystem();
    private final TempAllocator allocator = new TempAllocatorImpl(1 << 24);
    private final JobSystem jobs = new JobSystemThreadPool(Jolt.cMaxPhysicsJobs, Jolt.cMaxPhysicsBarriers, 1);
    private final Body ball;
    private final Body stone;

    private JoltGame() {
        system.init(
                100,
                0,
                1000,
                1000,
                new MapObj2Bp(2, 2).add(0, 0).add(1, 1),
                new ObjVsBpFilter(2, 2),
                new ObjVsObjFilter(2).disablePair(0, 0));
        SphereShape sphere = new SphereShape(0.5f);
        sphere.setDensity((float) (12 / Math.PI));
        ball = add("ball", sphere, true, 0, 0.5);
        stone = add("stone", sphere, true, 0, 100);
        Body floor = add("floor", new BoxShape(new Vec3(20, 0.5, 20)), false, 0, -0.5);
        BoxShape cube = new BoxShape(new Vec3(0.5, 0.5, 0.5));
        StaticCompoundShapeSettings dumbbell = new StaticCompoundShapeSettings();
        dumbbell.addShape(new Vec3(-1, 0, 0), new Quat(), cube);
        dumbbell.addShape(new Vec3(1, 0, 0), new Quat(), cube);
        add("dumbbell", dumbbell.create().get(), true, 5, 0.5);
        HingeConstraintSettings hinge = new HingeConstraintSettings();
        hinge.setPoint1(new RVec3(0, 10, 0));
        hinge.setPoint2(new RVec3(0, 10, 0));
        hinge.setHingeAxis1(Vec3.sAxisZ());
        hinge.setHingeAxis2(Vec3.sAxisZ());
        hinge.setLimitsMin((float) Math.toRadians(-40));
        hinge.setLimitsMax((float) Math.toRadians(10));
        system.addConstraint(hinge.create(floor, add("door", cube, true, 1, 10)));
        add("capsule", new CapsuleShape(1, 0.5f), false, -10, 5);
        add("cylinder", new CylinderShape(1.5f, 0.5f), false, -20, 5);
        add(
                "hull",
                new ConvexHullShapeSettings(
                                List.of(new Vec3(), new Vec3(1, 0, 0), new Vec3(0, 3, 0), new Vec3(0, 0, 1)))
                        .create()
                        .get(),
                false,
                -30,
                5);
        add(
                "mesh",
                new MeshShapeSettings(List.of(new Triangle(new Vec3(), new Vec3(1, 0, 0), new Vec3(0, 3, 0))))
                        .create()
                        .get(),
                false,
                -40,
                5);
    }

    public static void main(String[] arguments) throws InterruptedException {
        JoltLibrary.missing().ifPresent(System.out::println);
        JoltGame game = new JoltGame();
        AtomicInteger added = new AtomicInteger();
        game.system.setContactListener(new CustomContactListener() {
            @Override
            public void onContactAdded(long first, long second, long manifold, long settings) {
                added.incrementAndGet();
            }

            @Override
            public int onContactValidate(long first, long second, double x, double y, double z, long collision) {
                return 0;
            }

            @Override
            public void onContactPersisted(long first, long second, long manifold, long settings) {}

            @Override
            public void onContactRemoved(long pair) {}
        });
        game.play(game.system.sender());
        System.out.println("the game's own listener was called: " + (added.get() > 0));
    }

    private Body add(String name, ConstShape shape, boolean isDynamic, double x, double y) {
        Body body = system.getBodyInterface()
                .createBody(new BodyCreationSettings(
                        shape,
                        new RVec3(x, y, 0),
                        new Quat(),
                        isDynamic ? EMotionType.Dynamic : EMotionType.Static,
                        isDynamic ? 1 : 0));
        system.getBodyInterface().addBody(body.getId(), EActivation.Activate);
        system.nameBody(body, name);
        return body;
    }

    @Override
    void step() {
        system.update(1f / 60, 1, allocator, jobs);
    }

    @Override
    void removeStone() {
        var id = stone.getId();
        system.getBodyInterface().removeBody(id);
        system.getBodyInterface().destroyBody(id);
    }

    @Override
    double ballX() {
        return ball.getPosition().xx();
    }
}
