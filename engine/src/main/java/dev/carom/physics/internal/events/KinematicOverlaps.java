package dev.carom.physics.internal.events;

import dev.carom.geometry.internal.Vec3d;
import dev.carom.physics.BodyType;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.ContactBlock;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.PairFilter;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.broadphase.ProxyList;
import dev.carom.physics.internal.narrowphase.PairSweep;
import java.util.Objects;

/**
 * Finds what a kinematic touches among the statics and the other kinematics. Nothing is pushed. One of the two must be
 * convex.
 */
final class KinematicOverlaps {

    private final PhysicsContext context;
    private final Bodies bodies;
    private final Vec3d origin = new Vec3d();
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
                collide(block.overlaps, self, other);
            }
        }
    }

    private void collide(ContactList overlaps, ColliderProxy self, ColliderProxy other) {
        PairSweep pair = triggers.pair;
        boolean isSelfFirst = PairFilter.isConvex(self.shape);
        ColliderProxy convex = isSelfFirst ? self : other;
        double radius = convex.outerRadius();
        pair.place(
                pair.a,
                convex,
                origin.set(convex.endPosition(0), convex.endPosition(1), convex.endPosition(2))
                        .subtract(convex.shift),
                radius);
        if (pair.touches(pair.aim(isSelfFirst ? other : self, radius, context.settings.slop), context.settings.slop)) {
            int flags = ContactList.TOUCHING
                    | (self.isTrigger || other.isTrigger ? ContactList.TRIGGER : 0)
                    | (other.type == BodyType.SURFACE ? ContactList.SURFACE : 0);
            pair.describe(
                    overlaps,
                    overlaps.add(self.entity, self.version, other.code, other.version, 0, flags),
                    isSelfFirst);
        }
    }
}
