package dev.carom.physics.internal.body;

import dev.carom.geometry.Plane;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Shape;
import dev.carom.geometry.TriangleMesh;
import dev.carom.physics.BodyType;

/** Decides whether two colliders may pair at all. The pass and its explanations both ask here. */
public final class PairFilter {
    private PairFilter() {}

    /** Returns what parts of one main entity have in common. */
    public static long group(int mainIndex, int mainVersion) {
        return (long) mainIndex << 32 | mainVersion;
    }

    public static boolean accepts(int mask, int otherLayer) {
        return (mask & otherLayer) != 0;
    }

    /** Registry statics and surfaces have no say. */
    public static boolean accepts(ColliderProxy proxy, int otherLayer) {
        return !proxy.hasMask() || accepts(proxy.mask, otherLayer);
    }

    /** Tells whether two entities may pair. */
    public static boolean allows(Bodies bodies, int a, int b) {
        return accepts(bodies.masks[a], bodies.layers[b])
                && accepts(bodies.masks[b], bodies.layers[a])
                && bodies.groups[a] != bodies.groups[b]
                && !areJoined(bodies, a, b);
    }

    public static boolean allows(Bodies bodies, int entity, ColliderProxy proxy) {
        return accepts(bodies.masks[entity], proxy.layer)
                && accepts(proxy, bodies.layers[entity])
                && bodies.groups[entity] != proxy.group
                && !areJoined(bodies, entity, proxy.entity);
    }

    /** Tells whether a joint keeps a dynamic entity from colliding with another entity. */
    public static boolean areJoined(Bodies bodies, int entity, int other) {
        if (bodies.has(entity, Bodies.IGNORES_SOME) && other >= 0) {
            for (int ignored : bodies.ignored[entity]) {
                if (ignored == bodies.owner(other)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Tells whether the map lets an entity meet a collider: outside it, only surfaces act. */
    public static boolean mapAllows(Bodies bodies, int entity, ColliderProxy proxy) {
        return proxy.type == BodyType.SURFACE || !bodies.has(entity, Bodies.OUTSIDE);
    }

    public static boolean mapAllows(StepSettings settings, ColliderProxy kinematic, ColliderProxy other) {
        return other.type == BodyType.SURFACE
                || (isInMap(settings, kinematic) && (other.type == BodyType.STATIC || isInMap(settings, other)));
    }

    private static boolean isInMap(StepSettings settings, ColliderProxy kinematic) {

        return !settings.isOutsideMap(kinematic.endPosition(0), kinematic.endPosition(1), kinematic.endPosition(2));
    }

    /** Tells whether a collider stands in a body's way in this pass, given the contacts that the body has. */
    public static boolean blocks(Bodies bodies, int body, ColliderProxy proxy, ContactList contacts) {
        return !proxy.isTrigger
                && allows(bodies, body, proxy)
                && mapAllows(bodies, body, proxy)
                && (!isIdle(bodies, body, proxy) || contacts.find(body, proxy.code) >= 0);
    }

    /** Tells whether either is between its updates, so that they may keep a contact but not begin one. */
    public static boolean isIdle(Bodies bodies, int entity, ColliderProxy proxy) {
        return proxy.type != BodyType.SURFACE
                && (bodies.has(entity, Bodies.IDLE) || (proxy.entity >= 0 && bodies.has(proxy.entity, Bodies.IDLE)));
    }

    /** Tells whether a pair is tested: one of them must be convex. */
    public static boolean hasTest(Shape a, Shape b) {
        return isConvex(a) || isConvex(b);
    }

    public static boolean isConvex(Shape shape) {
        return !(shape instanceof TriangleMesh || shape instanceof Plane || shape instanceof ReverseSphere);
    }
}
