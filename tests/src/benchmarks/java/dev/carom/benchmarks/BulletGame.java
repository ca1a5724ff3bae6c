package dev.carom.benchmarks;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Vector3f;
import dev.carom.math.Vec3;
import java.util.HashMap;
import java.util.Map;
import java.util.logging.Level;

/** A setup's balls and blocks in Libbulletjme's release build, with sleeping off. */
final class BulletGame {
    final PhysicsSpace space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);

    BulletGame(Setup setup) {
        PhysicsRigidBody.logger2.setLevel(Level.WARNING);
        space.setGravity(vector(setup.gravity()));
        setup.blocks()
                .forEach(block -> add(setup, new BoxCollisionShape(vector(block.halfExtents())), 0, block.centre()));
        Map<Double, CollisionShape> spheres = new HashMap<>();
        for (Ball ball : setup.balls()) {
            PhysicsRigidBody body = add(
                    setup,
                    spheres.computeIfAbsent(ball.radius(), radius -> new SphereCollisionShape(radius.floatValue())),
                    1,
                    ball.position());
            body.setEnableSleep(false);
            body.setLinearVelocity(vector(ball.velocity()));
            body.setAngularVelocity(vector(ball.spin()));
        }
    }

    /** Bullet multiplies the two sides' friction and bounciness. */
    private PhysicsRigidBody add(Setup setup, CollisionShape shape, float mass, Vec3 position) {
        PhysicsRigidBody body = new PhysicsRigidBody(shape, mass);
        body.setPhysicsLocation(vector(position));
        body.setFriction((float) Math.sqrt(setup.friction()));
        body.setRestitution((float) Math.sqrt(setup.bounciness()));
        space.addCollisionObject(body);
        return body;
    }

    private static Vector3f vector(Vec3 value) {
        return new Vector3f((float) value.x(), (float) value.y(), (float) value.z());
    }

    void step() {
        space.update(1f / Setup.TICK_RATE, 0);
    }
}
