package dev.carom.physics.internal.broadphase;

import dev.carom.geometry.internal.DynamicBvh;
import dev.carom.geometry.internal.IntList;
import dev.carom.math.Vec3;
import dev.carom.physics.internal.body.Bodies;

/** The bodies that were written since the grid was built, in a tree of their own, so that a query needs no new grid. */
public final class WrittenBodies {
    private final Bodies bodies;
    private final DynamicBvh tree = new DynamicBvh();
    private final double[] box = new double[6];
    private int insertions;

    WrittenBodies(Bodies bodies) {
        this.bodies = bodies;
    }

    void clear() {
        tree.clear();
        insertions = 0;
    }

    /** Adds a body where it is now, and tells whether a new grid would still cost more. Its earlier places do no harm. */
    public boolean add(int body) {
        if (bodies.isActive(body)) {
            System.arraycopy(bodies.spheres, body * Bodies.SPHERE, box, 0, 3);
            System.arraycopy(box, 0, box, 3, 3);
            tree.insert(body, box, 0, bodies.radius(body));
        }
        return ++insertions < 64 + bodies.count / 16;
    }

    void near(double x, double y, double z, double radius, IntList out) {
        tree.overlapping(x - radius, y - radius, z - radius, x + radius, y + radius, z + radius, out);
    }

    void along(Vec3 from, Vec3 move, double radius, IntList out) {
        tree.alongSegment(from, move, radius, out);
    }
}
