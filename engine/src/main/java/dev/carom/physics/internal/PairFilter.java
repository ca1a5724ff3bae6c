package dev.carom.physics.internal;

import dev.carom.geometry.Capsule;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;

/** Decides whether two colliders may pair at all. The pass and its explanations both ask here. */
final class PairFilter {
    private PairFilter() {}

    /** Returns what parts of one main entity have in common. */
    static long group(int mainIndex, int mainVersion) {
        return (long) mainIndex << 32 | mainVersion;
    }

    static boolean accepts(int mask, int otherLayer) {
        return (mask & otherLayer) != 0;
    }

    /** Registry statics and surfaces have no say. */
    static boolean accepts(Solid solid, int otherLayer) {
        return !solid.hasMask() || accepts(solid.mask, otherLayer);
    }

    /** Tells whether two entities may pair. */
    static boolean allows(Bodies bodies, int a, int b) {
        return accepts(bodies.masks[a], bodies.layers[b])
                && accepts(bodies.masks[b], bodies.layers[a])
                && bodies.groups[a] != bodies.groups[b];
    }

    static boolean allows(Bodies bodies, int entity, Solid solid) {
        return accepts(bodies.masks[entity], solid.layer)
                && accepts(solid, bodies.layers[entity])
                && bodies.groups[entity] != solid.group;
    }

    /** Tells whether the map lets an entity meet a solid: outside it, only surfaces act. */
    static boolean mapAllows(Bodies bodies, int entity, Solid solid) {
        return solid.type == BodyType.SURFACE || !bodies.has(entity, Bodies.OUTSIDE);
    }

    static boolean mapAllows(Settings settings, Solid kinematic, Solid other) {
        return other.type == BodyType.SURFACE
                || (isInMap(settings, kinematic) && (other.type == BodyType.STATIC || isInMap(settings, other)));
    }

    private static boolean isInMap(Settings settings, Solid kinematic) {
        Vec3 center = kinematic.endPose.position();
        return !settings.isOutsideMap(center.x(), center.y(), center.z());
    }

    /** Tells whether a solid stands in a body's way in this pass, given the contacts that the body has. */
    static boolean blocks(Bodies bodies, int body, Solid solid, ContactList contacts) {
        return !solid.isTrigger
                && allows(bodies, body, solid)
                && mapAllows(bodies, body, solid)
                && (!isIdle(bodies, body, solid) || contacts.find(body, solid.code) >= 0);
    }

    /** Tells whether either is between its updates, so that they may keep a contact but not begin one. */
    static boolean isIdle(Bodies bodies, int entity, Solid solid) {
        return solid.type != BodyType.SURFACE
                && (bodies.has(entity, Bodies.IDLE) || (solid.entity >= 0 && bodies.has(solid.entity, Bodies.IDLE)));
    }

    /** Tells whether a pair with no dynamic body is tested: one of them must be a sphere or a capsule. */
    static boolean hasTest(Shape a, Shape b) {
        return a instanceof Sphere || a instanceof Capsule || b instanceof Sphere || b instanceof Capsule;
    }
}
