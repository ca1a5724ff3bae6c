package dev.carom.physics.internal.narrowphase;

import dev.carom.geometry.internal.ConvexPiece;
import dev.carom.geometry.internal.IntList;
import dev.carom.geometry.internal.PieceSweep;
import dev.carom.geometry.internal.Pieces;
import dev.carom.geometry.internal.RigidTransform;
import dev.carom.geometry.internal.TimeOfImpact;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.ContactList;

/** One thread's pair of moving pieces: it places bodies and colliders on their paths, and finds when they meet. */
public final class PairSweep {
    public final PieceSweep a = new PieceSweep();
    public final PieceSweep b = new PieceSweep();
    public final TimeOfImpact impact = new TimeOfImpact();

    private final Bodies bodies;
    private final SphereCaster caster = new SphereCaster();
    private final IntList pieces = new IntList();
    private final ConvexPiece local = new ConvexPiece();
    private final Vec3d scratch = new Vec3d();
    private final double[] box = new double[6];

    public PairSweep(Bodies bodies) {
        this.bodies = bodies;
    }

    /** Returns a dynamic entity's piece at the start of the pass. A ball's is made in the sweep. */
    ConvexPiece pieceOf(int body, PieceSweep sweep) {
        if (bodies.has(body, Bodies.RIGID)) {
            return bodies.collider(body).piece;
        }
        sweep.piece.transform.position.load(bodies.spheres, body * Bodies.SPHERE);
        return sweep.piece.setBall(bodies.radius(body));
    }

    /** Puts a dynamic entity on its predicted path or its real one. */
    public void place(PieceSweep sweep, int body, int field) {
        sweep.piece.set(pieceOf(body, sweep));
        sweep.begin().pivot.load(bodies.spheres, body * Bodies.SPHERE);
        sweep.move.load(bodies.path, body * Bodies.PATH + field);
        if (bodies.has(body, Bodies.RIGID)) {
            sweep.swing = bodies.collider(body).swingBy(sweep.turn.set(bodies.rigid(body).turn));
        }
    }

    /** Puts a collider on its path. Only its part within a radius of a point can swing into anything. */
    public void place(PieceSweep sweep, ColliderProxy proxy, Vec3d near, double radius) {
        proxy.readPose(sweep.piece.set(proxy.shape, 0).transform);
        sweep.begin();
        if (proxy.isMoving) {
            sweep.move.set(proxy.shift);
            sweep.swing = sweep.turn.set(proxy.turn).length() * (Math.sqrt(near.squaredDistance(sweep.pivot)) + radius);
        }
    }

    /** Places a collider as b, and returns its pieces that may come within a margin of a, which is within a radius of its pivot. */
    public IntList aim(ColliderProxy proxy, double radius, double margin) {
        double length = a.move.length();
        place(b, proxy, a.pivot, radius + length);
        if (b.piece.core != ConvexPiece.Core.TRIANGLE || proxy.isMoving || length > radius) {
            caster.setPath(a.pivot.x, a.pivot.y, a.pivot.z, a.move.x, a.move.y, a.move.z);
            return caster.aim(proxy, radius + margin);
        }
        RigidTransform inMesh = local.set(a.at(0)).transform;
        b.piece.transform.toLocal(inMesh.position, inMesh.position);
        inMesh.rotation.relative(b.piece.transform.rotation, inMesh.rotation);
        inMesh.updateAxes();
        local.bounds(scratch, box);
        b.piece.transform.unrotate(a.move, scratch);
        double grown = margin + Math.min(a.swing, 2 * radius);
        Pieces.overlapping(
                proxy.shape,
                box[0] + Math.min(0, scratch.x) - grown,
                box[1] + Math.min(0, scratch.y) - grown,
                box[2] + Math.min(0, scratch.z) - grown,
                box[3] + Math.max(0, scratch.x) + grown,
                box[4] + Math.max(0, scratch.y) + grown,
                box[5] + Math.max(0, scratch.z) + grown,
                pieces);
        pieces.sort();
        return pieces;
    }

    /** Returns the most by which any gap between the two can close in the pass. */
    double approach() {
        return Math.sqrt(a.move.squaredDistance(b.move)) + a.swing + b.swing;
    }

    /**
     * Tells whether a comes within the slop of any of b's pieces, and leaves the two there: at the end of the pass if they
     * touch then, which is what the view shows, and otherwise where they first did.
     */
    public boolean touches(IntList near, double slop) {
        double limit = slop + approach();
        for (int round = 0; round < 2; round++) {
            for (int index = 0; index < near.size(); index++) {
                b.piece.piece = near.get(index);
                impact.gap = impact.distance.measure(a.at(1 - round), b.at(1 - round), limit);
                if (impact.gap <= slop
                        || (round == 1
                                && limit > slop
                                && impact.find(a, b, impact.gap, slop / 2, slop / 2 + 1e-9) != TimeOfImpact.MISS
                                && impact.gap <= slop + 1e-9)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Gives a contact the geometry of that touch, as seen from a or from b. */
    public void describe(ContactList list, int contact, boolean isAOwner) {
        Vec3d normal = impact.distance.normal;
        double sign = isAOwner ? 1 : -1;
        scratch.set(impact.distance.pointOnB(a.piece, b.piece)).add(normal, isAOwner ? 0 : impact.gap);
        list.setPlane(contact, sign * normal.x, sign * normal.y, sign * normal.z, impact.gap, 0);
        list.setPoint(contact, scratch.x, scratch.y, scratch.z);
    }
}
