package dev.carom.physics.internal.events;

import dev.carom.geometry.Geometry;
import dev.carom.geometry.Separation;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.physics.BodyType;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.ContactBlock;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.PairFilter;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.broadphase.ProxyList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds what a kinematic touches among the other colliders. Nothing is pushed. One of the two must be a sphere or a capsule. */
final class KinematicOverlaps {
    /** Samples along one pass, at most. A pair that needs more moves thousands of radii in a pass. */
    private static final int MAX_SAMPLES = 4096;

    private final PhysicsContext context;
    private final Bodies bodies;
    final TriggerOverlaps triggers;

    KinematicOverlaps(PhysicsContext context, TriggerOverlaps triggers) {
        this.context = context;
        this.triggers = triggers;
        bodies = context.bodies;
    }

    /** Appends a kinematic's contacts to its block's sensed list. Of two kinematics, the earlier owns the contact. */
    void find(ContactBlock block, int entity) {
        ColliderProxy self = Objects.requireNonNull(context.colliders.find(ColliderCodes.ofCollider(entity)));
        ProxyList proxies = triggers.query.overlapping(self.bounds, context.settings.slop);
        triggers.addHeld(block, entity, proxies);
        for (int index = 0; index < proxies.size(); index++) {
            ColliderProxy other = proxies.get(index);
            if ((other.type == BodyType.KINEMATIC && other.entity <= entity)
                    || !PairFilter.hasTest(self.shape, other.shape)
                    || !PairFilter.allows(bodies, entity, other)
                    || !PairFilter.mapAllows(context.settings, self, other)) {
                continue;
            }
            if (PairFilter.isIdle(bodies, entity, other)) {
                triggers.hold(block, entity, other);
            } else {
                Separation touch = firstTouch(self, other);
                if (touch != null) {
                    add(block.overlaps, self, other, touch);
                }
            }
        }
    }

    /** Advances by what the gap proves to be free, but by at least a part of the round one's radius. */
    private @Nullable Separation firstTouch(ColliderProxy self, ColliderProxy other) {
        double slop = context.settings.slop;
        Separation atEnd = Geometry.separation(self.shape, self.endPose, other.shape, other.endPose);
        double travel = self.shift.minus(other.shift).length() + swing(self) + swing(other);
        if (atEnd.gap() <= slop || atEnd.gap() - travel > slop) {
            return atEnd.gap() <= slop ? atEnd : null;
        }
        double least = Math.max(travel / MAX_SAMPLES, Math.max(self.roundRadius(), other.roundRadius()) / 8);
        double time = 0;
        while (time < 1) {
            Separation now = Geometry.separation(self.shape, self.poseAt(time), other.shape, other.poseAt(time));
            if (now.gap() <= slop) {
                return now;
            }
            time += Math.max(now.gap(), least) / travel;
        }
        return null;
    }

    /** Returns how far a collider's turn moves any of its points, at most. */
    private static double swing(ColliderProxy proxy) {
        if (proxy.turn.length() == 0) {
            return 0;
        }
        Aabb box = proxy.shape.bounds(Pose.at(proxy.body.offset()));
        return 2 * proxy.turn.length() * box.min().abs().max(box.max().abs()).length();
    }

    private static void add(ContactList list, ColliderProxy self, ColliderProxy other, Separation touch) {
        int flags = ContactList.TOUCHING
                | (self.isTrigger || other.isTrigger ? ContactList.TRIGGER : 0)
                | (other.type == BodyType.SURFACE ? ContactList.SURFACE : 0);
        int contact = list.add(self.entity, self.version, other.code, other.version, 0, flags);
        list.setPlane(
                contact, touch.normal().x(), touch.normal().y(), touch.normal().z(), touch.gap(), 0);
        list.setPoint(
                contact, touch.point().x(), touch.point().y(), touch.point().z());
    }
}
