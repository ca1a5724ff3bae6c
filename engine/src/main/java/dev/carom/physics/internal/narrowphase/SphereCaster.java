package dev.carom.physics.internal.narrowphase;

import dev.carom.ecs.internal.Capacity;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.TriangleMesh;
import dev.carom.geometry.internal.IntList;
import dev.carom.geometry.internal.Pieces;
import dev.carom.geometry.internal.PointDistance;
import dev.carom.geometry.internal.Proximity;
import dev.carom.geometry.internal.SphereSweep;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.ContactList;

/** Tests a moving sphere against one collider, piece by piece, in world space and without allocating. */
public final class SphereCaster {
    /** The result: the fraction of the way at which they meet, and the distance from the collider to the centre then. */
    public double time;

    public double distance;
    public double nx;
    public double ny;
    public double nz;
    boolean onFace;

    private final Proximity near = new Proximity();
    private final IntList pieces = new IntList();

    /** The only piece of a shape that is no mesh. */
    private final IntList whole = new IntList();

    /** The sphere's centre in the collider's space, at the ends of each segment. */
    private double[] local = new double[6];

    private double x;
    private double y;
    private double z;
    private double dx;
    private double dy;
    private double dz;
    private double startTime;
    private double endTime;

    public SphereCaster() {
        whole.add(0);
    }

    /** Sets where the centre starts and how it moves, over the whole pass. */
    public void setPath(double x, double y, double z, double dx, double dy, double dz) {
        this.x = x;
        this.y = y;
        this.z = z;
        this.dx = dx;
        this.dy = dy;
        this.dz = dz;
        during(0, 1);
    }

    /** Sets the path to a body's predicted move or its move. */
    public void setPath(Bodies bodies, int body, int field) {
        int place = body * Bodies.SPHERE;
        int path = body * Bodies.PATH + field;
        setPath(
                bodies.spheres[place],
                bodies.spheres[place + 1],
                bodies.spheres[place + 2],
                bodies.path[path],
                bodies.path[path + 1],
                bodies.path[path + 2]);
    }

    /** Says that the path takes only this part of the pass. */
    public void during(double from, double to) {
        startTime = from;
        endTime = to;
    }

    /** Turns to a collider, and returns its pieces that may come within a radius of the path. */
    public IntList aim(ColliderProxy proxy, double radius) {
        turnTo(proxy);
        return proxy.shape instanceof TriangleMesh ? trianglesNear(proxy, radius) : whole;
    }

    void turnTo(ColliderProxy proxy) {
        int segments = proxy.segments;
        local = Capacity.fit(local, 3 * segments + 3);
        if (!proxy.isMoving) {
            proxy.toLocal(x, y, z, local, 0);
            proxy.toLocal(x + dx, y + dy, z + dz, local, 3);
        }
        for (int end = 0; proxy.isMoving && end <= segments; end++) {
            double way = (double) end / segments;
            for (int axis = 0; axis < 3; axis++) {
                local[3 * end + axis] = proxy.toLocalAt(axis, passTime(way), x + dx * way, y + dy * way, z + dz * way);
            }
        }
    }

    private IntList trianglesNear(ColliderProxy proxy, double radius) {
        int segments = proxy.segments;
        // A turning collider sees a bent path, which a thicker straight one must cover.
        double bend = 0;
        int last = 3 * segments;
        for (int end = 1; end < segments; end++) {
            double off = 0;
            for (int axis = 0; axis < 3; axis++) {
                off += Math.abs(
                        local[3 * end + axis] - local[axis] - (local[last + axis] - local[axis]) * end / segments);
            }
            bend = Math.max(bend, off);
        }
        Pieces.alongSegment(
                proxy.shape,
                local[0],
                local[1],
                local[2],
                local[last] - local[0],
                local[last + 1] - local[1],
                local[last + 2] - local[2],
                radius + bend,
                pieces);
        pieces.sort();
        return pieces;
    }

    private double passTime(double way) {
        return startTime + (endTime - startTime) * way;
    }

    /** Measures the distance to a piece at the start of the path. */
    public void measureStart(ColliderProxy proxy, int piece) {
        PointDistance.measure(proxy.shape, piece, local[0], local[1], local[2], near);
        keep(proxy, 0);
    }

    /** Tells whether a sphere starts within the slop of a piece, or else touches it on the way, and keeps that touch. */
    boolean meets(ColliderProxy proxy, int piece, double radius, double slop) {
        PointDistance.measure(proxy.shape, piece, local[0], local[1], local[2], near);
        double gap = near.distance - radius;
        if (gap <= slop) {
            keep(proxy, 0);
            return true;
        }
        // A convex piece lies wholly behind the plane at its nearest point, so a straight path in front of that misses.
        boolean staysInFront = gap
                        + near.nx * (local[3] - local[0])
                        + near.ny * (local[4] - local[1])
                        + near.nz * (local[5] - local[2])
                > 0;
        return (!staysInFront || proxy.segments > 1 || proxy.shape instanceof ReverseSphere)
                && sweep(proxy, piece, radius);
    }

    public void measureEnd(ColliderProxy proxy, int piece) {
        int last = 3 * proxy.segments;
        PointDistance.measure(proxy.shape, piece, local[last], local[last + 1], local[last + 2], near);
        keep(proxy, 1);
    }

    /** Tells whether a sphere on the path touches a piece, and if so keeps the first touch. */
    public boolean sweep(ColliderProxy proxy, int piece, double radius) {
        for (int segment = 0; segment < proxy.segments; segment++) {
            int at = 3 * segment;
            double way = SphereSweep.cast(
                    proxy.shape,
                    piece,
                    local[at],
                    local[at + 1],
                    local[at + 2],
                    local[at + 3] - local[at],
                    local[at + 4] - local[at + 1],
                    local[at + 5] - local[at + 2],
                    radius,
                    near);
            if (way != SphereSweep.MISS) {
                keep(proxy, (segment + way) / proxy.segments);
                return true;
            }
        }
        return false;
    }

    private void keep(ColliderProxy proxy, double way) {
        time = way;
        distance = near.distance;
        onFace = near.onFace;
        nx = proxy.toWorld(0, passTime(way), near.nx, near.ny, near.nz);
        ny = proxy.toWorld(1, passTime(way), near.nx, near.ny, near.nz);
        nz = proxy.toWorld(2, passTime(way), near.nx, near.ny, near.nz);
        if (proxy.isMoving) {
            double length = Math.sqrt(nx * nx + ny * ny + nz * nz);
            nx /= length;
            ny /= length;
            nz /= length;
        }
    }

    /** Gives a contact the kept geometry. */
    public void describe(ContactList list, int contact, double gap) {
        list.setPlane(contact, nx, ny, nz, gap, time);
        point(list.points, 3 * contact);
    }

    /** Writes the kept point on the collider's surface. */
    public void point(double[] out, int at) {
        out[at] = x + dx * time - nx * distance;
        out[at + 1] = y + dy * time - ny * distance;
        out[at + 2] = z + dz * time - nz * distance;
    }

    /**
     * Writes where a moving collider carries the centre by the end of the pass, if it takes hold some distance before the kept
     * touch. Without that margin, each hold would leave the sphere a little deeper than the last.
     */
    public void carry(ColliderProxy proxy, double margin, double[] out, int at) {
        int segment = Math.min(proxy.segments - 1, (int) (time * proxy.segments));
        int from = 3 * segment;
        double alongX = local[from + 3] - local[from];
        double alongY = local[from + 4] - local[from + 1];
        double alongZ = local[from + 5] - local[from + 2];
        double length = Math.sqrt(alongX * alongX + alongY * alongY + alongZ * alongZ);
        double way = length > margin ? Math.max(0, time * proxy.segments - segment - margin / length) : 0;
        for (int axis = 0; axis < 3; axis++) {
            out[at + axis] = proxy.endOf(
                    axis, local[from] + alongX * way, local[from + 1] + alongY * way, local[from + 2] + alongZ * way);
        }
    }

    /** Returns one coordinate of the middle of the path. */
    public double middle(int axis) {
        return axis == 0 ? x + dx / 2 : axis == 1 ? y + dy / 2 : z + dz / 2;
    }

    public double halfLength() {
        return Math.sqrt(dx * dx + dy * dy + dz * dz) / 2;
    }
}
