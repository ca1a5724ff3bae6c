package dev.carom.stream.internal;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.PhysicsTickListener;
import com.jme3.bullet.collision.ManifoldPoints;
import com.jme3.bullet.collision.PersistentManifolds;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.CompoundCollisionShape;
import com.jme3.bullet.joints.Constraint;
import com.jme3.bullet.joints.PhysicsJoint;
import com.jme3.bullet.objects.PhysicsCharacter;
import com.jme3.bullet.objects.PhysicsGhostObject;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import dev.carom.ecs.Entity;
import dev.carom.ecs.internal.Packed;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.SceneEntry;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Reads a Libbulletjme space for a sender: rigid bodies, ghost objects, characters, constraints and manifolds. */
public final class BulletSource implements GameSource {
    /** Metres. A manifold also keeps points that are further apart, which count only if they carried an impulse. */
    private static final double TOUCHING = 0.001;

    private final PhysicsSpace space;
    private final ForeignBodies bodies = new ForeignBodies();
    private final Map<PhysicsCollisionObject, String> names = new WeakHashMap<>();
    private final BulletJoints joints = new BulletJoints();
    private final Vector3f vector = new Vector3f();
    private final Quaternion rotation = new Quaternion();
    private @Nullable PhysicsTickListener listener;
    private long tick;
    private long capturedTick;
    private float timeStep;
    private int unnamed;

    public BulletSource(PhysicsSpace space) {
        this.space = space;
    }

    public void attach(GameHooks hooks) {
        listener = new PhysicsTickListener() {
            @Override
            public void prePhysicsTick(PhysicsSpace stepped, float seconds) {
                hooks.beforeStep();
            }

            @Override
            public void physicsTick(PhysicsSpace stepped, float seconds) {
                tick++;
                timeStep = seconds;
                hooks.afterStep();
            }
        };
        space.addTickListener(listener);
    }

    @Override
    public void detach() {
        if (listener != null) {
            space.removeTickListener(listener);
            listener = null;
        }
    }

    @Override
    public void capture(TickData into) {
        Vec3 gravity = BulletShapes.vector(space.getGravity(vector));
        into.engine = new TickData.EngineInfo("Bullet", Math.rint(1000 / timeStep) / 1000, "either", gravity);
        into.tick = tick;
        bodies.begin(into, tick > capturedTick + 1);
        capturedTick = tick;
        space.getRigidBodyList().forEach(this::captureObject);
        space.getGhostObjectList().forEach(this::captureObject);
        space.getCharacterList().forEach(this::captureObject);
        for (PhysicsJoint joint : space.getJointList()) {
            if (joint instanceof Constraint constraint && constraint.isEnabled()) {
                bodies.visitJoint(constraint, () -> joints.describe(constraint, bodies));
            }
        }
        bodies.end();
        for (long manifold : space.listManifoldIds()) {
            captureManifold(manifold, into.contacts);
        }
    }

    private void captureObject(PhysicsCollisionObject object) {
        ForeignBodies.SentBody body = bodies.visit(object.nativeId(), object);
        if (bodies.isDue(body)) {
            bodies.describe(body, traitsOf(object), () -> BulletShapes.partsOf(object.getCollisionShape()));
        }
        Pose pose = new Pose(
                BulletShapes.vector(object.getPhysicsLocation(vector)),
                BulletShapes.rotation(object.getPhysicsRotation(rotation)));
        if (object instanceof PhysicsRigidBody rigid && body.is(BodyType.DYNAMIC) && rigid.isDynamic()) {
            bodies.move(
                    body,
                    pose,
                    BulletShapes.vector(rigid.getLinearVelocity(vector)),
                    BulletShapes.vector(rigid.getAngularVelocity(vector)));
        } else {
            bodies.moveByScript(body, pose, timeStep);
        }
    }

    private ForeignBodies.Traits traitsOf(PhysicsCollisionObject object) {
        PhysicsBody material =
                PhysicsBody.DEFAULT.withFriction(object.getFriction()).withBounciness(object.getRestitution());
        BodyType type = BodyType.KINEMATIC;
        List<Record> more = List.of();
        if (object instanceof PhysicsRigidBody rigid && rigid.isDynamic()) {
            type = BodyType.DYNAMIC;
            material = material.withMass(rigid.getMass());
            // Bullet keeps 1 − d of the speed in each second, and Carom e^−d.
            more = List.of(PhysicsDamping.DEFAULT
                    .withLinear(0 - Math.log1p(-rigid.getLinearDamping()))
                    .withAngular(0 - Math.log1p(-rigid.getAngularDamping())));
        } else {
            type = object instanceof PhysicsRigidBody rigid && !rigid.isKinematic() ? BodyType.STATIC : type;
            material = material.withTrigger(object instanceof PhysicsGhostObject || !object.isContactResponse());
        }
        CollisionShape shape = object.getCollisionShape();
        return new ForeignBodies.Traits(
                object.getUserObject() instanceof CharSequence name
                        ? name.toString()
                        : names.computeIfAbsent(object, unused -> "body " + ++unnamed),
                type,
                material,
                new PhysicsLayer(object.getCollisionGroup(), object.getCollideWithGroups()),
                more,
                List.of(
                        shape,
                        shape.getScale(null),
                        shape instanceof CompoundCollisionShape compound ? compound.countChildren() : 0));
    }

    /** A manifold is between two shapes, so it gives one row: its deepest point, and the sum of its impulses. */
    private void captureManifold(long manifold, PackedContacts contacts) {
        long deepest = 0;
        double depth = Double.NEGATIVE_INFINITY;
        double impulse = 0;
        for (int index = PersistentManifolds.countPoints(manifold) - 1; index >= 0; index--) {
            long point = PersistentManifolds.getPointId(manifold, index);
            impulse += ManifoldPoints.getAppliedImpulse(point);
            double own = -ManifoldPoints.getDistance1(point);
            if (own > depth) {
                depth = own;
                deepest = point;
            }
        }
        if (depth < -TOUCHING && impulse == 0) {
            return;
        }
        ForeignBodies.SentBody a = bodies.find(PersistentManifolds.getBodyAId(manifold));
        ForeignBodies.SentBody b = bodies.find(PersistentManifolds.getBodyBId(manifold));
        if (a != null && b != null && deepest != 0) {
            int row = contacts.add(
                    a.id(a.parts.size() > 1 ? ManifoldPoints.getIndex0(deepest) : 0),
                    b.id(b.parts.size() > 1 ? ManifoldPoints.getIndex1(deepest) : 0),
                    depth,
                    impulse);
            ManifoldPoints.getPositionWorldOnB(deepest, vector);
            Packed.putVector(contacts.points, 3 * row, BulletShapes.vector(vector));
            ManifoldPoints.getNormalWorldOnB(deepest, vector);
            Packed.putVector(contacts.normals, 3 * row, BulletShapes.vector(vector));
        }
    }

    @Override
    public void edit(Entity handle, SceneEntry entry) {
        ForeignBodies.BodyEdit edit = bodies.compare(handle, entry);
        PhysicsCollisionObject object = (PhysicsCollisionObject) edit.body().object;
        edit.shape().ifPresent(shape -> object.setCollisionShape(BulletShapes.create(shape)));
        edit.layer().ifPresent(layer -> {
            object.setCollisionGroup(layer.layer());
            object.setCollideWithGroups(layer.mask());
        });
        edit.material().ifPresent(material -> {
            object.setFriction((float) material.friction());
            object.setRestitution((float) material.bounciness());
            if (object instanceof PhysicsRigidBody rigid && rigid.isDynamic()) {
                rigid.setMass((float) material.mass());
            }
        });
        edit.pose().ifPresent(pose -> place(object, pose));
        if (object instanceof PhysicsRigidBody rigid && rigid.isDynamic()) {
            edit.velocity().ifPresent(velocity -> {
                rigid.setLinearVelocity(BulletShapes.toBullet(velocity.linear()));
                rigid.setAngularVelocity(BulletShapes.toBullet(velocity.angular()));
            });
            rigid.activate();
        } else {
            // Whatever slept on it must notice.
            space.activateAll(false);
        }
    }

    private static void place(PhysicsCollisionObject object, Pose pose) {
        Vector3f position = BulletShapes.toBullet(pose.position());
        if (object instanceof PhysicsRigidBody rigid) {
            rigid.setPhysicsLocation(position);
            rigid.setPhysicsRotation(BulletShapes.toBullet(pose.rotation()));
        } else if (object instanceof PhysicsGhostObject ghost) {
            ghost.setPhysicsLocation(position);
            ghost.setPhysicsRotation(BulletShapes.toBullet(pose.rotation()));
        } else if (object instanceof PhysicsCharacter character) {
            character.warp(position);
        }
    }
}
