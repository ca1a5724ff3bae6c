package dev.carom.physics.internal.broadphase;

import dev.carom.geometry.internal.IntList;
import dev.carom.math.Vec3;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderProxy;

/** One thread's queries of the {@link ColliderBroadphase}. Each replaces the result of the one before. */
public final class ColliderQuery {
    public final ProxyList proxies = new ProxyList();
    final IntList found = new IntList();
    public final StaticCandidates nearby = new StaticCandidates();
    private final ColliderBroadphase broadphase;

    public ColliderQuery(ColliderBroadphase broadphase) {
        this.broadphase = broadphase;
    }

    /** Lists what may block a sphere.  */
    public ProxyList blockersNear(double x, double y, double z, double reach) {
        startWithSurfaces();
        broadphase.statics.near(x, y, z, reach, this);
        broadphase.kinematics.near(x, y, z, reach, this);
        return proxies;
    }

    /** Gets ready to list the blockers of some bodies, at most a block of them, in rising order. */
    public void beginBlock(Bodies bodies, int first, int end, double slop) {
        nearby.find(broadphase.statics, bodies, first, end, slop);
    }

    /** Lists what may block the next of those bodies, and tells whether there is anything. */
    public boolean listBlockers(double[] reach, int body) {
        if (nearby.nextBody(body) != body && !broadphase.hasUnlisted()) {
            return false;
        }
        startWithSurfaces();
        nearby.addTo(this, broadphase.statics, reach, body);
        int at = body * Bodies.SPHERE;
        broadphase.kinematics.near(reach[at], reach[at + 1], reach[at + 2], reach[at + 3], this);
        return proxies.size() > 0;
    }

    public boolean isKinematicNear(double[] reach, int body) {
        int at = body * Bodies.SPHERE;
        proxies.clear();
        broadphase.kinematics.near(reach[at], reach[at + 1], reach[at + 2], reach[at + 3], this);
        return proxies.size() > 0;
    }

    /** Lists the triggers that a sphere may be in.  */
    public ProxyList triggersNear(double x, double y, double z, double reach) {
        proxies.clear();
        broadphase.staticTriggers.near(x, y, z, reach, this);
        broadphase.kinematicTriggers.near(x, y, z, reach, this);
        return proxies;
    }

    /** Lists every collider that may meet a box, given as its lowest and highest corner. */
    public ProxyList overlapping(double[] box, double grownBy) {
        startWithSurfaces();
        broadphase.statics.overlapping(box, grownBy, this);
        broadphase.staticTriggers.overlapping(box, grownBy, this);
        broadphase.kinematics.overlapping(box, grownBy, this);
        broadphase.kinematicTriggers.overlapping(box, grownBy, this);
        return proxies;
    }

    /** Lists every collider that may come within a radius of a segment. */
    public ProxyList along(Vec3 from, Vec3 move, double radius) {
        startWithSurfaces();
        broadphase.statics.along(from, move, radius, this);
        broadphase.staticTriggers.along(from, move, radius, this);
        broadphase.kinematics.along(from, move, radius, this);
        broadphase.kinematicTriggers.along(from, move, radius, this);
        return proxies;
    }

    private void startWithSurfaces() {
        proxies.clear();
        for (ColliderProxy surface : broadphase.surfaces) {
            proxies.add(surface);
        }
    }
}
