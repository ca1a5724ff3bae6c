package dev.carom.physics.internal;

import dev.carom.geometry.Geometry;
import dev.carom.geometry.Separation;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.physics.BodyType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds what a kinematic touches among the other solids. Nothing is pushed. One of the two must be a sphere or a capsule. */
final class KinematicTouches {
    /** Samples along one pass, at most. A pair that needs more moves thousands of radii in a pass. */
    private static final int MOST_SAMPLES = 4096;

    private final Space space;
    private final Bodies bodies;
    private final Triggers triggers;

    KinematicTouches(Space space, Triggers triggers) {
        this.space = space;
        this.triggers = triggers;
        bodies = space.bodies;
    }

    /** Appends a kinematic's contacts to its block's sensed list. Of two kinematics, the earlier owns the contact. */
    void sense(Block block, int entity, Scratch scratch) {
        Solid self = Objects.requireNonNull(space.solids.find(Codes.ofSolid(entity)));
        SolidList solids = space.solids.overlapping(self.bounds, space.settings.slop, scratch);
        triggers.addHeld(block, entity, solids);
        for (int index = 0; index < solids.size(); index++) {
            Solid other = solids.get(index);
            if ((other.type == BodyType.KINEMATIC && other.entity <= entity)
                    || !PairFilter.hasTest(self.shape, other.shape)
                    || !PairFilter.allows(bodies, entity, other)
                    || !PairFilter.mapAllows(space.settings, self, other)) {
                continue;
            }
            if (PairFilter.isIdle(bodies, entity, other)) {
                triggers.hold(block, entity, other);
            } else {
                Separation touch = firstTouch(self, other);
                if (touch != null) {
                    add(block.sensed, self, other, touch);
                }
            }
        }
    }

    /** Advances by what the gap proves to be free, but by at least a part of the round one's radius. */
    private @Nullable Separation firstTouch(Solid self, Solid other) {
        double slop = space.settings.slop;
        Separation atEnd = Geometry.separation(self.shape, self.endPose, other.shape, other.endPose);
        double travel = self.shift.minus(other.shift).length() + swing(self) + swing(other);
        if (atEnd.gap() <= slop || atEnd.gap() - travel > slop) {
            return atEnd.gap() <= slop ? atEnd : null;
        }
        double least = Math.max(travel / MOST_SAMPLES, Math.max(self.roundRadius(), other.roundRadius()) / 8);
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

    /** Returns how far a solid's turn moves any of its points, at most. */
    private static double swing(Solid solid) {
        if (solid.turn.length() == 0) {
            return 0;
        }
        Aabb box = solid.shape.bounds(Pose.at(solid.body.offset()));
        return 2 * solid.turn.length() * box.min().abs().max(box.max().abs()).length();
    }

    private static void add(ContactList list, Solid self, Solid other, Separation touch) {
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
