package dev.carom.stream.internal;

import dev.carom.ecs.Entity;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.JointType;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.SceneEntry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The bodies and joints of another engine, as entities: one for each shape, and one for each joint. A source lists all
 * of them in each tick, and this finds what came and went.
 */
final class ForeignBodies {
    /** No engine tells of a changed shape or layer, and asking is slow, so each body is asked once in so many ticks. */
    private static final int AUDIT_TICKS = 16;

    /** All that a body's entries depend on. The shape is any value that differs whenever the body's shapes do. */
    record Traits(
            String name, BodyType type, PhysicsBody material, PhysicsLayer layer, List<Record> more, Object shape) {}

    /** A joint's settings for body a against b, and its frame in each of them. A body that is null is the world. */
    record JointTraits(
            String name,
            PhysicsJoint settings,
            @Nullable SentBody a,
            Pose inA,
            @Nullable SentBody b,
            Pose inB) {}

    /** A body or a joint. */
    static final class SentBody {
        /** The source's own object for it. */
        final Object object;

        // Its pose. As objects, that would cost a cache miss for each contact, and work for the garbage collector.
        private double x;
        private double y;
        private double z;
        private double turnX;
        private double turnY;
        private double turnZ;
        private double turnW = 1;

        /** The id of its one shape if that lies at its origin, and otherwise -1. */
        private int onlyId = -1;

        List<ShapePart> parts = List.of();
        private List<Entity> handles = List.of();
        private @Nullable Record described;
        private long seenIn;
        private boolean hasPose;

        SentBody(Object object) {
            this.object = object;
        }

        /** Returns the id of one of its shapes, or -1 if it has none. */
        int id(int part) {
            if (onlyId >= 0) {
                return onlyId;
            }
            return handles.isEmpty()
                    ? -1
                    : handles.get(part >= 0 && part < handles.size() ? part : 0).index();
        }

        Pose pose() {
            return new Pose(new Vec3(x, y, z), new Quat(turnX, turnY, turnZ, turnW));
        }

        private void setPose(Pose pose) {
            x = pose.position().x();
            y = pose.position().y();
            z = pose.position().z();
            turnX = pose.rotation().x();
            turnY = pose.rotation().y();
            turnZ = pose.rotation().z();
            turnW = pose.rotation().w();
            hasPose = true;
        }

        boolean is(BodyType type) {
            return !handles.isEmpty() && described instanceof Traits traits && traits.type == type;
        }
    }

    /** What an edit asks of a body: each part is there only if it differs from what was sent. */
    record BodyEdit(
            SentBody body,
            Optional<Pose> pose,
            Optional<PhysicsVelocity> velocity,
            Optional<Record> shape,
            Optional<PhysicsBody> material,
            Optional<PhysicsLayer> layer) {}

    private final Map<Object, SentBody> bodies = new LinkedHashMap<>();
    private final Map<Entity, SentBody> owners = new HashMap<>();
    private final BitSet usedIds = new BitSet();
    private TickData data = new TickData();
    private long captures;
    private int seen;
    private int lastVersion;
    private boolean auditsAll;

    /** With {@code afterGap}, ticks ran that were not captured, so that anything may have changed. */
    void begin(TickData into, boolean afterGap) {
        data = into;
        captures++;
        seen = 0;
        auditsAll |= afterGap;
    }

    /** Notes that a body or a joint is still there. */
    SentBody visit(Object key, Object object) {
        SentBody body = bodies.get(key);
        return visit(key, body == null ? new SentBody(object) : body);
    }

    /** Does the same for a source that keeps its bodies at hand, with no look-up while they stay. */
    SentBody visit(Object key, SentBody body) {
        if (body.seenIn == 0 || body.seenIn != captures - 1) {
            bodies.put(key, body);
            body.described = null;
        }
        body.seenIn = captures;
        seen++;
        return body;
    }

    @Nullable
    SentBody find(Object key) {
        return bodies.get(key);
    }

    /** Tells whether the source should read the traits of what it has just visited. */
    boolean isDue(SentBody body) {
        return auditsAll
                || body.described == null
                || bodies.size() < AUDIT_TICKS * 4
                || (captures + seen) % AUDIT_TICKS == 0;
    }

    void describe(SentBody body, Traits traits, Supplier<List<ShapePart>> shapes) {
        if (traits.equals(body.described)) {
            return;
        }
        if (!(body.described instanceof Traits before && before.shape.equals(traits.shape))) {
            body.parts = shapes.get();
        }
        body.described = traits;
        resize(body, body.parts.size());
        for (int part = 0; part < body.parts.size(); part++) {
            String name = part == 0 ? traits.name : traits.name + "/" + (part + 1);
            data.entries.add(new TickData.SentEntry(body.handles.get(part), name, components(body, traits, part)));
        }
    }

    /** The first shape is the body. The others are its parts, and share its mass evenly. */
    private static List<Record> components(SentBody body, Traits traits, int part) {
        Record shape = body.parts.get(part).shape();
        PhysicsBody material = traits.material;
        if (shape instanceof CollisionSurface surface) {
            return List.of(
                    surface.withFriction(material.friction()).withBounciness(material.bounciness()), traits.layer);
        }
        Entity first = body.handles.get(0);
        List<Record> components = new ArrayList<>(List.of(traits.layer));
        if (traits.type == BodyType.DYNAMIC) {
            components.add(shape instanceof PhysicsMesh mesh ? new PhysicsHull(mesh.vertices()) : shape);
            components.add(material.withMass(material.mass() / body.parts.size()));
            components.add(part == 0 ? new PhysicsDynamicTag() : new PhysicsPart(first));
        } else {
            components.add(shape);
            components.add(part == 0 ? material : material.withMain(first));
            components.add(traits.type == BodyType.KINEMATIC ? new PhysicsKinematicTag() : new PhysicsStaticTag());
        }
        if (part == 0) {
            components.addAll(traits.more);
        }
        return components;
    }

    void move(SentBody body, Pose pose, Vec3 linear, Vec3 angular) {
        body.setPose(pose);
        if (body.onlyId >= 0) {
            data.poses.add(body.onlyId, pose, linear, angular);
            return;
        }
        for (int part = 0; part < body.handles.size(); part++) {
            Pose local = body.parts.get(part).local();
            data.poses.add(body.id(part), local.equals(Pose.IDENTITY) ? pose : pose.times(local), linear, angular);
        }
    }

    /** Moves a body that the engine has no velocity for, and derives that from the move in a tick of this length. */
    void moveByScript(SentBody body, Pose pose, double seconds) {
        boolean isJump = auditsAll || !body.hasPose || !body.is(BodyType.KINEMATIC);
        Quat turn = pose.rotation().times(body.pose().rotation().inverse());
        Vec3 half = new Vec3(turn.x(), turn.y(), turn.z());
        double angle = Math.copySign(2 * Math.atan2(half.length(), Math.abs(turn.w())), turn.w());
        move(
                body,
                pose,
                isJump
                        ? Vec3.ZERO
                        : pose.position().minus(body.pose().position()).times(1 / seconds),
                isJump ? Vec3.ZERO : half.normalized().times(angle / seconds));
    }

    /** Sends a joint's pose, and its entry if that is due. Call it after the bodies have moved. */
    void visitJoint(Object key, Supplier<JointTraits> reader) {
        SentBody joint = visit(key, key);
        if (isDue(joint)) {
            JointTraits traits = withDynamicFirst(reader.get());
            if (!traits.equals(joint.described)) {
                joint.described = traits;
                resize(joint, traits.a != null && traits.a.is(BodyType.DYNAMIC) ? 1 : 0);
                if (traits.a != null && !joint.handles.isEmpty()) {
                    Entity b = traits.b == null || traits.b.handles.isEmpty() ? Entity.NULL : traits.b.handles.get(0);
                    PhysicsJoint settings = traits.settings.withBodies(traits.a.handles.get(0), b);
                    if (settings.type() == JointType.DISTANCE) {
                        settings = settings.withAnchorB(
                                (traits.b == null ? Pose.IDENTITY : traits.b.pose()).toWorld(traits.inB.position()));
                    }
                    data.entries.add(new TickData.SentEntry(joint.handles.get(0), traits.name, List.of(settings)));
                }
            }
        }
        if (joint.described instanceof JointTraits traits && traits.a != null && !joint.handles.isEmpty()) {
            data.poses.add(joint.id(0), traits.a.pose().times(traits.inA), Vec3.ZERO, Vec3.ZERO);
        }
    }

    /** Carom's joint follows its body a, which must be dynamic. Swapping the bodies turns the joint's value round. */
    private static JointTraits withDynamicFirst(JointTraits joint) {
        if (joint.a != null && joint.a.is(BodyType.DYNAMIC)) {
            return joint;
        }
        PhysicsJoint old = joint.settings;
        PhysicsJoint settings = old.type() == JointType.DISTANCE
                ? old
                : old.withLimits(0 - old.max(), 0 - old.min()).withMotor(0 - old.motorSpeed(), old.motorMax());
        return new JointTraits(joint.name, settings, joint.b, joint.inB, joint.a, joint.inA);
    }

    /** Removes what was not visited since {@link #begin}. */
    void end() {
        if (seen < bodies.size()) {
            bodies.values().removeIf(body -> {
                if (body.seenIn != captures) {
                    resize(body, 0);
                }
                return body.seenIn != captures;
            });
        }
        // Only now, so that no id is both added and removed in one tick.
        data.removed.forEach(usedIds::clear);
        auditsAll = false;
    }

    private void resize(SentBody body, int count) {
        List<Entity> handles = new ArrayList<>(body.handles);
        while (handles.size() > count) {
            Entity gone = handles.remove(handles.size() - 1);
            owners.remove(gone);
            data.removed.add(gone.index());
        }
        while (handles.size() < count) {
            Entity added = new Entity(usedIds.nextClearBit(0), ++lastVersion);
            usedIds.set(added.index());
            owners.put(added, body);
            handles.add(added);
        }
        body.handles = handles;
        body.onlyId = count == 1
                        && body.parts.size() == 1
                        && body.parts.get(0).local().equals(Pose.IDENTITY)
                ? handles.get(0).index()
                : -1;
    }

    /** Works out what an edited entry asks of its body. Moving any of its shapes moves the whole body. */
    BodyEdit compare(Entity handle, SceneEntry entry) {
        SentBody body = owners.get(handle);
        if (body == null || !(body.described instanceof Traits traits)) {
            throw new IllegalArgumentException(body == null ? "it is gone" : "a joint cannot be changed");
        }
        int part = body.handles.indexOf(handle);
        List<Record> sent = components(body, traits, part);
        Pose local = body.parts.get(part).local();
        Optional<Record> shape = PhysicsShapes.COMPONENTS.stream()
                .<Record>flatMap(type -> entry.find(type).stream())
                .findFirst()
                .filter(wanted -> !sent.contains(wanted));
        if (shape.isPresent() && (body.parts.size() > 1 || !local.equals(Pose.IDENTITY))) {
            throw new IllegalArgumentException("only a body of one shape, at its origin, can be resized");
        }
        auditsAll = true;
        return new BodyEdit(
                body,
                entry.find(LocalTransform.class)
                        .map(at -> at.pose().times(local.inverse()))
                        .filter(wanted -> differ(wanted, body.pose())),
                entry.find(PhysicsVelocity.class).filter(unused -> traits.type == BodyType.DYNAMIC),
                shape,
                entry.find(PhysicsBody.class)
                        .map(wanted -> wanted.withMass(wanted.mass() * body.parts.size()))
                        .filter(wanted -> !wanted.equals(traits.material)),
                entry.find(PhysicsLayer.class).filter(wanted -> !wanted.equals(traits.layer)));
    }

    private static boolean differ(Pose one, Pose other) {
        Quat turn = one.rotation().times(other.rotation().inverse());
        return one.position().distanceTo(other.position()) > 1e-6
                || new Vec3(turn.x(), turn.y(), turn.z()).length() > 1e-6;
    }
}
