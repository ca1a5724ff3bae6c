package dev.carom.stream;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.RotationOrder;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.CompoundCollisionShape;
import com.jme3.bullet.collision.shapes.CylinderCollisionShape;
import com.jme3.bullet.collision.shapes.HullCollisionShape;
import com.jme3.bullet.collision.shapes.MeshCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.collision.shapes.infos.IndexedMesh;
import com.jme3.bullet.joints.HingeJoint;
import com.jme3.bullet.joints.JointEnd;
import com.jme3.bullet.joints.New6Dof;
import com.jme3.bullet.joints.SliderJoint;
import com.jme3.bullet.joints.motors.MotorParam;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Matrix3f;
import com.jme3.math.Vector3f;
import dev.carom.bridge.internal.Vhacd;

final class BulletGame extends TestGame {
    private final PhysicsSpace space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
    private final PhysicsRigidBody ball = add("ball", new SphereCollisionShape(0.5f), 2, 0, 0.5f);
    private final PhysicsRigidBody stone = add("stone", new SphereCollisionShape(0.5f), 1, 0, 100);

    private BulletGame() {
        add("floor", new BoxCollisionShape(20, 0.5f, 20), 0, 0, -0.5f);
        CompoundCollisionShape dumbbell = new CompoundCollisionShape();
        dumbbell.addChildShape(new BoxCollisionShape(0.5f), -1, 0, 0);
        dumbbell.addChildShape(new BoxCollisionShape(0.5f), 1, 0, 0);
        add("dumbbell", dumbbell, 2, 5, 0.5f);
        PhysicsRigidBody door = add("door", new BoxCollisionShape(0.5f), 1, 1, 10);
        HingeJoint hinge = new HingeJoint(
                door,
                new Vector3f(-1, 0, 0),
                new Vector3f(0, 10, 0),
                new Vector3f(0, 0, 1),
                new Vector3f(0, 0, 1),
                JointEnd.A);
        // With the body as its reference, Bullet measures the world's turn against the door.
        hinge.setLimit((float) Math.toRadians(-10), (float) Math.toRadians(40));
        space.addJoint(hinge);
        addMoreJoints();
        add("capsule", new CapsuleCollisionShape(0.5f, 2), 0, -10, 5);
        add("cylinder", new CylinderCollisionShape(0.5f, 3, PhysicsSpace.AXIS_Y), 0, -20, 5);
        add("hull", new HullCollisionShape(0, 0, 0, 1, 0, 0, 0, 3, 0, 0, 0, 1), 0, -30, 5);
        add(
                "mesh",
                new MeshCollisionShape(
                        true,
                        new IndexedMesh(
                                new Vector3f[] {new Vector3f(), new Vector3f(1, 0, 0), new Vector3f(0, 3, 0)},
                                new int[] {0, 1, 2})),
                0,
                -40,
                5);
    }

    /** Each body ends at one of its joint's limits, which are unlike. */
    private void addMoreJoints() {
        PhysicsRigidBody post = add("post", new SphereCollisionShape(0.1f), 0, 0, 20);
        Vector3f axis = new Vector3f(0, 0, 1);
        HingeJoint hinge = new HingeJoint(
                post,
                add("gate", new BoxCollisionShape(0.5f), 1, 1, 20),
                new Vector3f(),
                new Vector3f(-1, 0, 0),
                axis,
                axis);
        hinge.setLimit(-0.2f, 0.5f);
        space.addJoint(hinge);
        New6Dof sixAxes = new New6Dof(
                add("flap", new BoxCollisionShape(0.5f), 1, 1, 30),
                new Vector3f(-1, 0, 0),
                new Vector3f(0, 30, 0),
                new Matrix3f(),
                new Matrix3f(),
                RotationOrder.XYZ);
        for (int turn = 3; turn < 6; turn++) {
            sixAxes.set(MotorParam.LowerLimit, turn, turn == 5 ? -0.2f : 0);
            sixAxes.set(MotorParam.UpperLimit, turn, turn == 5 ? 0.5f : 0);
        }
        space.addJoint(sixAxes);
        PhysicsRigidBody drawer = add("drawer", new BoxCollisionShape(0.5f), 1, 0, 40);
        drawer.setGravity(new Vector3f(-5, 0, 0));
        SliderJoint slider = new SliderJoint(drawer, new Vector3f(), new Vector3f(0, 40, 0), JointEnd.A);
        slider.setLowerLinLimit(-0.2f);
        slider.setUpperLinLimit(0.5f);
        space.addJoint(slider);
    }

    public static void main(String[] arguments) throws InterruptedException {
        Vhacd.missing().ifPresent(System.out::println);
        BulletGame game = new BulletGame();
        game.play(BulletSender.attach(game.space));
    }

    private PhysicsRigidBody add(String name, CollisionShape shape, float mass, float x, float y) {
        PhysicsRigidBody body = new PhysicsRigidBody(shape, mass);
        body.setUserObject(name);
        body.setPhysicsLocation(new Vector3f(x, y, 0));
        space.addCollisionObject(body);
        return body;
    }

    @Override
    void step() {
        space.update(1f / 60, 0);
    }

    @Override
    void removeStone() {
        space.removeCollisionObject(stone);
    }

    @Override
    double ballX() {
        return ball.getPhysicsLocation(null).x;
    }
}
