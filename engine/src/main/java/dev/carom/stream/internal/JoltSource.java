package dev.carom.stream.internal;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.BodyIdVector;
import com.github.stephengold.joltjni.BodyInterface;
import com.github.stephengold.joltjni.BodyLockRead;
import com.github.stephengold.joltjni.ConeConstraint;
import com.github.stephengold.joltjni.Constraint;
import com.github.stephengold.joltjni.ConstraintRef;
import com.github.stephengold.joltjni.Constraints;
import com.github.stephengold.joltjni.ContactListener;
import com.github.stephengold.joltjni.CustomContactListener;
import com.github.stephengold.joltjni.DistanceConstraint;
import com.github.stephengold.joltjni.FixedConstraint;
import com.github.stephengold.joltjni.HingeConstraint;
import com.github.stephengold.joltjni.Mat44;
import com.github.stephengold.joltjni.MotionProperties;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.SliderConstraint;
import com.github.stephengold.joltjni.TwoBodyConstraint;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EConstraintType;
import com.github.stephengold.joltjni.readonly.ConstShape;
import dev.carom.ecs.Entity;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.JointType;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.SceneEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a jolt-jni system for a sender, between its updates: rigid bodies, two-body constraints and contacts. */
public final class JoltSource implements GameSource {

    private final PhysicsSystem system;
    private final ForeignBodies bodies = new ForeignBodies();
    private final JoltContacts contacts = new JoltContacts(this::present);

    /** By a body's index. */
    private final List<@Nullable JoltBody> known = new ArrayList<>();
    /** By a body's index, so that the names of destroyed bodies do not pile up. */
    private final Map<Integer, BodyName> names = new HashMap<>();

    private final List<JoltBody> listed = new ArrayList<>();
    private final BodyIdVector ids = new BodyIdVector();

    private long tick;
    private long capturedTick;
    private float timeStep;
    private boolean knowsContacts;
    private int layerCount;

    private record BodyName(int bodyId, String name) {}

    public JoltSource(PhysicsSystem system) {
        this.system = system;
    }

    public void name(int bodyId, String name) {
        names.put(bodyId & JoltBody.INDEX_MASK, new BodyName(bodyId, name));
    }

    private String nameOf(JoltBody body) {
        BodyName named = names.get(body.id & JoltBody.INDEX_MASK);
        return named != null && named.bodyId == body.id ? named.name : body.defaultName;
    }

    /** Returns the listener that Jolt should have in this step. One that is native cannot be called from Java. */
    public @Nullable ContactListener beginStep(float seconds, boolean isSent, @Nullable ContactListener own) {
        tick++;
        timeStep = seconds;
        knowsContacts = isSent && (own == null || own instanceof CustomContactListener);
        contacts.beginStep(own instanceof CustomContactListener custom ? custom : null);
        return knowsContacts ? contacts : own;
    }

    @Override
    public void detach() {}

    @Override
    public void capture(TickData into) {
        into.engine = new TickData.EngineInfo(
                "Jolt", Math.rint(1000 / timeStep) / 1000, "both", JoltParts.vector(system.getGravity()));
        into.tick = tick;
        bodies.begin(into, tick > capturedTick + 1);
        capturedTick = tick;
        system.getBodies(ids);
        int count = ids.size();
        listed.clear();
        for (int place = 0; place < count; place++) {
            listed.add(bodyAt(place));
        }
        listed.forEach(this::captureBody);
        try (Constraints constraints = system.getConstraints()) {
            for (int index = constraints.size() - 1; index >= 0; index--) {
                captureConstraint(constraints.get(index));
            }
        }
        bodies.end();
        into.knowsContacts = knowsContacts;
        contacts.capture(into.contacts);
    }

    private JoltBody bodyAt(int place) {
        int id = JoltIds.number(ids.get(place));
        int index = id & JoltBody.INDEX_MASK;
        while (known.size() <= index) {
            known.add(null);
        }
        JoltBody found = known.get(index);
        if (found == null || found.id != id || found.listedIn < tick - 1) {
            try (BodyLockRead lock = new BodyLockRead(system.getBodyLockInterfaceNoLock(), ids.get(place))) {
                long address = lock.getBody().va();
                if (found == null || found.id != id || found.body.va() != address) {
                    found = new JoltBody(id, new Body(address));
                    known.set(index, found);
                }
            }
            layerCount = Math.max(layerCount, Math.min(found.body.getObjectLayer() + 1, Integer.SIZE));
        }
        found.listedIn = tick;
        return found;
    }

    /** Returns a body that is in the world in this tick. */
    private @Nullable JoltBody present(int id) {
        int index = id & JoltBody.INDEX_MASK;
        JoltBody found = index < known.size() ? known.get(index) : null;
        return found != null && found.id == id && found.seenIn == tick ? found : null;
    }

    private ForeignBodies.@Nullable SentBody sentOf(Body body) {
        JoltBody found = present(JoltIds.number(body.getId()));
        return found == null ? null : found.sent;
    }

    private void captureBody(JoltBody jolt) {
        Body body = jolt.body;
        jolt.isActive = body.isActive();
        if (!jolt.isActive && !body.isInBroadPhase()) {
            return;
        }
        jolt.seenIn = tick;
        ForeignBodies.SentBody sent = bodies.visit(jolt, jolt.sent);
        if (bodies.isDue(sent)) {
            bodies.describe(sent, traitsOf(jolt), () -> {
                JoltParts leaves = new JoltParts(body.getShape());
                jolt.compound = leaves.parts().size() > 1 ? leaves : null;
                return body.isSoftBody() ? List.of() : leaves.parts();
            });
        }
        Pose pose = new Pose(JoltParts.point(body.getPosition()), JoltParts.rotation(body.getRotation()));
        bodies.move(
                sent,
                pose,
                jolt.isActive ? JoltParts.vector(body.getLinearVelocity()) : Vec3.ZERO,
                jolt.isActive ? JoltParts.vector(body.getAngularVelocity()) : Vec3.ZERO);
    }

    private ForeignBodies.Traits traitsOf(JoltBody jolt) {
        Body body = jolt.body;
        PhysicsBody material = PhysicsBody.DEFAULT
                .withFriction(body.getFriction())
                .withBounciness(body.getRestitution())
                .withTrigger(body.isSensor());
        BodyType type = body.isStatic() ? BodyType.STATIC : BodyType.KINEMATIC;
        List<Record> more = List.of();
        if (body.isDynamic() && !body.isSensor()) {
            type = BodyType.DYNAMIC;
            MotionProperties motion = body.getMotionProperties();
            material = material.withMass(1.0 / motion.getInverseMass());
            more = List.of(new PhysicsDamping(
                    motion.getLinearDamping(), motion.getGravityFactor(), motion.getAngularDamping()));
        }
        ConstShape shape = body.getShape();
        return new ForeignBodies.Traits(
                nameOf(jolt),
                type,
                material,
                layerOf(body.getObjectLayer()),
                more,
                List.of(shape.targetVa(), shape.getRevisionCount()));
    }

    /** Each of the first 32 object layers is a bit, and the mask comes from asking the game's filter. */
    private PhysicsLayer layerOf(int layer) {
        if (layer >= Integer.SIZE) {
            return new PhysicsLayer(PhysicsLayer.ALL, PhysicsLayer.ALL);
        }
        layerCount = Math.max(layerCount, layer + 1);
        int mask = 0;
        for (int other = 0; other < layerCount; other++) {
            mask |= system.getOvoFilter().shouldCollide(layer, other) ? 1 << other : 0;
        }
        return new PhysicsLayer(1 << layer, mask);
    }

    private void captureConstraint(ConstraintRef reference) {
        try (reference) {
            if (reference.getEnabled() && reference.getType() == EConstraintType.TwoBodyConstraint) {
                bodies.visitJoint(reference.targetVa(), () -> jointOf(reference.getPtr()));
            }
        }
    }

    /** Jolt's value is that of the second body against the first, along the X of the constraint's frame. */
    private ForeignBodies.JointTraits jointOf(Constraint constraint) {
        TwoBodyConstraint joint = (TwoBodyConstraint) constraint;
        PhysicsJoint settings =
                PhysicsJoint.DEFAULT.withType(JointType.BALL).withAxis(Vec3.X).withCollide(true);
        if (joint instanceof HingeConstraint hinge) {
            settings = settings.withType(JointType.HINGE);
            settings = hinge.hasLimits()
                    ? settings.withLimits(Math.toDegrees(hinge.getLimitsMin()), Math.toDegrees(hinge.getLimitsMax()))
                    : settings;
        } else if (joint instanceof SliderConstraint slider) {
            settings = settings.withType(JointType.SLIDER);
            settings =
                    slider.hasLimits() ? settings.withLimits(slider.getLimitsMin(), slider.getLimitsMax()) : settings;
        } else if (joint instanceof DistanceConstraint rope) {
            settings = settings.withType(JointType.DISTANCE).withLimits(rope.getMinDistance(), rope.getMaxDistance());
        } else if (joint instanceof ConeConstraint cone) {
            settings = settings.withSwing(Math.toDegrees(Math.acos(cone.getCosHalfConeAngle())));
        } else if (joint instanceof FixedConstraint) {
            settings = settings.withType(JointType.FIXED);
        }
        return new ForeignBodies.JointTraits(
                "joint",
                settings,
                sentOf(joint.getBody2()),
                frameIn(joint.getBody2(), joint.getConstraintToBody2Matrix()),
                sentOf(joint.getBody1()),
                frameIn(joint.getBody1(), joint.getConstraintToBody1Matrix()));
    }

    /** Jolt has the frame about the body's centre of mass. */
    private static Pose frameIn(Body body, Mat44 frame) {
        try (frame) {
            Vec3 center = JoltParts.vector(body.getShape().getCenterOfMass());
            return new Pose(
                    JoltParts.vector(frame.getTranslation()).plus(center), JoltParts.rotation(frame.getQuaternion()));
        }
    }

    @Override
    public void edit(Entity handle, SceneEntry entry) {
        ForeignBodies.BodyEdit edit = bodies.compare(handle, entry);
        int number = ((JoltBody) edit.body().object).id;
        system.getBodies(ids);
        var id = ids.get(
                placesOf(Set.of(number)).findFirst().orElseThrow(() -> new IllegalArgumentException("it is gone")));
        BodyInterface world = system.getBodyInterface();
        edit.shape().ifPresent(shape -> world.setShape(id, JoltParts.create(shape), false, EActivation.Activate));
        edit.material().ifPresent(material -> {
            world.setFriction(id, (float) material.friction());
            world.setRestitution(id, (float) material.bounciness());
        });
        edit.pose().ifPresent(pose -> {
            Vec3 to = pose.position();
            world.setPositionAndRotation(
                    id, new RVec3(to.x(), to.y(), to.z()), JoltParts.toJolt(pose.rotation()), EActivation.Activate);
        });
        edit.velocity()
                .ifPresent(velocity -> world.setLinearAndAngularVelocity(
                        id, JoltParts.toJolt(velocity.linear()), JoltParts.toJolt(velocity.angular())));
        // Whatever slept on it must notice.
        placesOf(contacts.touching(number).boxed().collect(Collectors.toSet()))
                .forEach(place -> world.activateBody(ids.get(place)));
        if (edit.layer().isPresent()) {
            throw new IllegalArgumentException("Jolt's layers are the game's own table, and cannot be changed");
        }
    }

    /** Returns where those of some bodies that are still in the world lie in {@link #ids}. */
    private IntStream placesOf(Set<Integer> numbers) {
        return IntStream.range(0, ids.size())
                .filter(place -> numbers.contains(JoltIds.number(ids.get(place)))
                        && system.getBodyInterface().isAdded(ids.get(place)));
    }
}
