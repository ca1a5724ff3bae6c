package dev.carom.physics.internal.events;

import dev.carom.ecs.internal.Packed;
import dev.carom.geometry.internal.Manifold;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyCollisionResult;
import dev.carom.physics.ColliderId;
import dev.carom.physics.Contact;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.RigidBody;
import java.util.Objects;
import java.util.stream.IntStream;

/** Reads one contact from one of its two sides, without allocating. */
public class ContactReader {
    final PhysicsContext context;
    ContactList list = new ContactList();
    int contact;
    private boolean isOwner = true;
    private final Vec3d arm = new Vec3d();
    private final Vec3d push = new Vec3d();

    public ContactReader(PhysicsContext context) {
        this.context = context;
    }

    public final void moveTo(ContactList newList, int newContact, boolean asOwner) {
        list = newList;
        contact = newContact;
        isOwner = asOwner;
    }

    /** Turns to the same contact's other side. */
    public final void flip() {
        isOwner = !isOwner;
    }

    private int code(boolean owner) {
        return owner ? list.self(contact) : list.other(contact);
    }

    private int version(boolean owner) {
        return list.get(contact, owner ? ContactList.SELF_VERSION : ContactList.OTHER_VERSION);
    }

    public final ColliderId self() {
        return ColliderCodes.id(code(isOwner), version(isOwner));
    }

    public final ColliderId other() {
        return ColliderCodes.id(code(!isOwner), version(!isOwner));
    }

    /** Returns this side's entity index, or -1 for a registry static. */
    public final int selfIndex() {
        return ColliderCodes.entity(code(isOwner));
    }

    public final int selfVersion() {
        return version(isOwner);
    }

    public final int otherIndex() {
        return ColliderCodes.entity(code(!isOwner));
    }

    public final int otherVersion() {
        return version(!isOwner);
    }

    /** Returns the other's id in the registry, or 0 for an entity. */
    public final int otherStaticId() {
        return ColliderCodes.staticId(code(!isOwner));
    }

    public final int otherLayer() {
        if (otherIndex() >= 0) {
            return context.bodies.layers[otherIndex()];
        }
        ColliderProxy proxy = context.colliders.find(code(!isOwner));
        return proxy == null ? 0 : proxy.layer;
    }

    public final boolean isTrigger() {
        return list.has(contact, ContactList.TRIGGER);
    }

    public final boolean isSurface() {
        return list.has(contact, ContactList.SURFACE);
    }

    public final double point(int axis) {
        return list.points[3 * contact + Objects.checkIndex(axis, 3)];
    }

    /** Returns how many of the pair's points touch: from one to four. */
    public final int pointCount() {
        int count = 0;
        for (int point = 0; list.has(contact, ContactList.MANIFOLD) && point < Manifold.MAX_POINTS; point++) {
            count += list.pointTouches(contact, point) ? 1 : 0;
        }
        return Math.max(1, count);
    }

    public final double point(int index, int axis) {
        for (int point = 0, seen = 0; list.has(contact, ContactList.MANIFOLD) && point < Manifold.MAX_POINTS; point++) {
            if (list.pointTouches(contact, point) && seen++ == index) {
                return point(axis) + list.manifolds[ContactList.pointAt(contact, point) + axis];
            }
        }
        return point(axis);
    }

    public final double normal(int axis) {
        return signed(ContactList.NORMAL, axis);
    }

    public final double frictionImpulse(int axis) {
        return signed(ContactList.TOTAL + 1, axis);
    }

    private double signed(int field, int axis) {
        float value = list.number(contact, field + Objects.checkIndex(axis, 3));
        return isOwner ? value + 0f : 0f - value;
    }

    public final double depth() {
        return list.depth(contact);
    }

    public final double impulse() {
        return list.number(contact, ContactList.TOTAL);
    }

    /** Returns the ticks since it began. */
    public final long age() {
        int began = list.get(contact, ContactList.BEGAN);
        return began == PairCache.JUST_SEEN ? 0 : (int) context.world.tick() - began;
    }

    private boolean isDynamic(int entity) {
        return entity >= 0 && context.bodies.has(entity, Bodies.DYNAMIC);
    }

    public final double pushOutShare() {
        if (isTrigger() || !isDynamic(selfIndex())) {
            return 0;
        }
        return isDynamic(otherIndex()) ? context.bodies.pushOutShare(selfIndex(), otherIndex()) : 1;
    }

    public double velocityChange(int axis) {
        return isDynamic(selfIndex())
                ? (normal(axis) * impulse() + frictionImpulse(axis))
                        * context.bodies.material(context.bodies.owner(selfIndex()), Bodies.INVERSE_MASS)
                : 0;
    }

    public double angularVelocityChange(int axis) {
        if (isDynamic(selfIndex()) && context.bodies.has(selfIndex(), Bodies.RIGID)) {
            RigidBody body = context.bodies.rigid(selfIndex());
            arm.zero();
            for (int index = 0; index < pointCount(); index++) {
                arm.add(push.set(point(index, 0), point(index, 1), point(index, 2)), 1.0 / pointCount());
            }
            push.set(
                    normal(0) * impulse() + frictionImpulse(0),
                    normal(1) * impulse() + frictionImpulse(1),
                    normal(2) * impulse() + frictionImpulse(2));
            return body.inverseInertia
                    .times(push.cross(arm.subtract(body.center), push), push)
                    .get(axis);
        }
        float response = isDynamic(selfIndex()) ? context.bodies.material(selfIndex(), Bodies.SPIN_RESPONSE) : 0;
        if (response == 0) {
            return 0;
        }
        int next = (axis + 1) % 3;
        int last = (axis + 2) % 3;
        return (frictionImpulse(next) * normal(last) - frictionImpulse(last) * normal(next))
                * response
                / context.bodies.radius(selfIndex());
    }

    /** Returns the contact as a record, with this side as a. */
    public final Contact toContact() {
        BodyCollisionResult onSelf = result();
        flip();
        BodyCollisionResult onOther = result();
        flip();
        return new Contact(
                self(),
                other(),
                Packed.vector(list.points, 3 * contact),
                onSelf.normal(),
                depth(),
                impulse(),
                new Vec3(frictionImpulse(0), frictionImpulse(1), frictionImpulse(2)),
                isTrigger(),
                age(),
                pushOutShare(),
                onSelf,
                onOther,
                IntStream.range(0, pointCount())
                        .mapToObj(index -> new Vec3(point(index, 0), point(index, 1), point(index, 2)))
                        .toList());
    }

    private BodyCollisionResult result() {
        return new BodyCollisionResult(
                new Vec3(velocityChange(0), velocityChange(1), velocityChange(2)),
                new Vec3(angularVelocityChange(0), angularVelocityChange(1), angularVelocityChange(2)),
                new Vec3(normal(0), normal(1), normal(2)));
    }
}
