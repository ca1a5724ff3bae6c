package dev.carom.physics.internal.narrowphase;

import dev.carom.geometry.internal.ConvexPiece;
import dev.carom.geometry.internal.FaceClipper;
import dev.carom.geometry.internal.IntList;
import dev.carom.geometry.internal.Manifold;
import dev.carom.geometry.internal.PieceDistance;
import dev.carom.geometry.internal.Proximity;
import dev.carom.geometry.internal.TimeOfImpact;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.physics.BodyType;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.ContactBlock;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.PairFilter;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.RigidCollider;
import dev.carom.physics.internal.broadphase.ProxyList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * One thread's narrowphase for rigid colliders. A pair that touches, or is near and slow, gets its manifold as it stands.
 * Any other is swept, and gets the manifold of its impact, with the gaps that its predicted motion closes just then.
 */
final class ManifoldBuilder {

    /** In inner radii: the length below which two points are one, and an edge is flush. */
    private static final double TOLERANCE = 0.002;

    /** The cosine within which the manifolds of a mesh's triangles merge. */
    private static final double ALIKE = 0.9995;

    private static final int MAX_BOWL_POINTS = 8;

    private final PhysicsContext context;
    private final Bodies bodies;
    private final PairSweep pair;
    private final PieceDistance distance;
    private final Manifold manifold = new Manifold(Manifold.CAPACITY);
    private final FaceClipper clipper = new FaceClipper(manifold);
    private final ManifoldEdges edges = new ManifoldEdges();
    private final List<PieceContact> found = new ArrayList<>();
    private final Proximity near = new Proximity();
    private final Vec3d scratch = new Vec3d();
    private int foundCount;
    private double speculative;
    private double tolerance;

    ManifoldBuilder(PhysicsContext context) {
        this.context = context;
        bodies = context.bodies;
        pair = new PairSweep(bodies);
        distance = pair.impact.distance;
    }

    private void scaleTo(double innerRadius) {
        speculative = context.settings.slop + RigidCollider.speculativeGap(innerRadius);
        tolerance = Math.min(1e-3, TOLERANCE * innerRadius) + 1e-9;
    }

    /** Appends the manifold of two dynamic entities, if they have one. */
    void collide(ContactList contacts, int body, int other) {
        scaleTo(Math.min(bodies.innerRadius(body), bodies.innerRadius(other)));
        ConvexPiece a = pair.pieceOf(body, pair.a);
        ConvexPiece b = pair.pieceOf(other, pair.b);
        double approach = Math.sqrt(pair.a
                        .move
                        .load(bodies.path, body * Bodies.PATH)
                        .squaredDistance(pair.b.move.load(bodies.path, other * Bodies.PATH)))
                + swing(body)
                + swing(other);
        double gap = distance.measure(a, b, speculative + approach);
        if (gap > speculative + approach) {
            return;
        }
        double time = 0;
        if (standsAsItIs(gap, approach)) {
            clipper.clip(a, b, distance, gap, speculative + approach, tolerance);
        } else {
            pair.place(pair.a, body, Bodies.PREDICTED);
            pair.place(pair.b, other, Bodies.PREDICTED);
            time = sweep(gap, approach);
            if (time == TimeOfImpact.MISS) {
                return;
            }
            rewind(manifold, time);
        }
        write(contacts, contacts.add(body, bodies.versions[body], other, bodies.versions[other], 0, 0), time);
    }

    private double swing(int body) {
        return bodies.has(body, Bodies.RIGID) ? bodies.collider(body).swing : 0;
    }

    private boolean standsAsItIs(double gap, double approach) {
        return gap <= context.settings.slop + tolerance || approach <= speculative;
    }

    private double sweep(double gap, double approach) {
        double time = pair.impact.find(pair.a, pair.b, gap, 0, tolerance);
        if (time != TimeOfImpact.MISS) {
            clipper.clip(
                    pair.a.piece,
                    pair.b.piece,
                    distance,
                    pair.impact.gap,
                    pair.impact.gap + speculative + approach,
                    tolerance);
        }
        return time;
    }

    /** Turns the gaps at an impact into those at the start of the pass. */
    private void rewind(Manifold points, double time) {
        for (int point = 0; point < points.count && time > 0; point++) {
            double closing = pair.b.travel(points.points[point], time, points.normal)
                    - pair.a.travel(points.points[point], time, points.normal);
            points.gaps[point] = Math.max(0, points.gaps[point] + closing * time);
        }
    }

    /** Appends a rigid collider's manifolds with the statics, surfaces and kinematics near it. */
    void collide(ContactBlock block, int body, ProxyList proxies) {
        scaleTo(bodies.innerRadius(body));
        pair.place(pair.a, body, Bodies.PREDICTED);
        foundCount = 0;
        for (int index = 0; index < proxies.size(); index++) {
            if (PairFilter.blocks(bodies, body, proxies.get(index), block.oldContacts)) {
                collidePieces(body, proxies.get(index), index);
            }
        }
        if (foundCount > 1) {
            edges.correct(found, foundCount, tolerance, pair.a.move);
        }
        for (int first = 0, end = 0; first < foundCount; first = end) {
            ColliderProxy proxy = proxies.get(found.get(first).collider);
            pair.place(pair.b, proxy, pair.a.pivot, 0);
            for (; end < foundCount && found.get(end).collider == found.get(first).collider; end++) {
                rewind(found.get(end).manifold, found.get(end).time);
            }
            int piece = 0;
            for (int seed = nextSeed(first, end); seed >= 0; seed = nextSeed(first, end)) {
                merge(found.get(seed), first, end);
                int contact = block.contacts.add(
                        body,
                        bodies.versions[body],
                        proxy.code,
                        proxy.version,
                        piece++,
                        proxy.type == BodyType.SURFACE
                                ? ContactList.SURFACE
                                : proxy.type == BodyType.KINEMATIC ? ContactList.KINEMATIC : 0);
                block.contacts.proxies[contact] = proxy;
                write(block.contacts, contact, found.get(seed).time);
            }
        }
    }

    private void collidePieces(int body, ColliderProxy proxy, int collider) {
        IntList pieces = pair.aim(proxy, bodies.radius(body), speculative);
        double approach = pair.approach();
        if (pair.b.piece.core == ConvexPiece.Core.REVERSE_SPHERE) {
            collideBowl(collider, speculative + approach);
            return;
        }
        for (int index = 0; index < pieces.size(); index++) {
            pair.b.piece.piece = pieces.get(index);
            double gap = distance.measure(pair.a.at(0), pair.b.at(0), speculative + approach);
            if (gap > speculative + approach) {
                continue;
            }
            double time = 0;
            if (standsAsItIs(gap, approach)) {
                clipper.clip(pair.a.piece, pair.b.piece, distance, gap, speculative + approach, tolerance);
            } else {
                time = sweep(gap, approach);
            }
            if (time != TimeOfImpact.MISS) {
                keep(collider, time);
            }
        }
    }

    /** A bowl has another normal at each corner, so each of the nearest corners is a manifold of its own. */
    private void collideBowl(int collider, double margin) {
        ConvexPiece piece = pair.a.at(0);
        ConvexPiece bowl = pair.b.at(0);
        int first = foundCount;
        for (int corner = piece.core == ConvexPiece.Core.CYLINDER ? -1 : 0; corner < piece.cornerCount(); corner++) {
            if (corner < 0) {
                piece.support(
                        scratch.difference(pair.a.pivot, bowl.transform.position)
                                .normalize(),
                        1,
                        scratch);
            } else {
                piece.corner(corner, scratch);
            }
            double height = bowl.distanceTo(scratch, near, manifold.normal);
            if (height - piece.radius <= margin) {
                manifold.count = 0;
                manifold.add(scratch.add(manifold.normal, -height), height - piece.radius);
                keep(collider, 0);
                for (int at = foundCount - 1;
                        at > first && found.get(at).manifold.gaps[0] < found.get(at - 1).manifold.gaps[0];
                        at--) {
                    Collections.swap(found, at, at - 1);
                }
                foundCount = Math.min(foundCount, first + MAX_BOWL_POINTS);
            }
        }
    }

    private void keep(int collider, double time) {
        if (foundCount == found.size()) {
            found.add(new PieceContact());
        }
        PieceContact contact = found.get(foundCount++);
        contact.collider = collider;
        contact.time = time;
        contact.isMerged = false;
        contact.isBuried = false;
        contact.piece.set(pair.b.piece);
        contact.move.set(pair.b.move);
        contact.center.set(pair.a.pivot).add(pair.a.move, time);
        contact.manifold.normal.set(manifold.normal);
        contact.manifold.count = 0;
        for (int point = 0; point < manifold.count; point++) {
            contact.manifold.add(manifold.points[point], manifold.gaps[point]);
        }
    }

    /** Returns the deepest of the manifolds that are not merged yet, or -1. */
    private int nextSeed(int first, int end) {
        int seed = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int index = first; index < end; index++) {
            Manifold points = found.get(index).manifold;
            if (!found.get(index).isMerged && points.gaps[points.deepest()] < least) {
                least = points.gaps[points.deepest()];
                seed = index;
            }
        }
        return seed;
    }

    private void merge(PieceContact seed, int first, int end) {
        manifold.normal.set(seed.manifold.normal);
        manifold.count = 0;
        int merged = 0;
        for (int index = first; index < end; index++) {
            PieceContact other = found.get(index);
            boolean isAlike =
                    other.piece.core == ConvexPiece.Core.TRIANGLE && other.manifold.normal.dot(manifold.normal) > ALIKE;
            if (!other.isMerged && (isAlike || other.equals(seed))) {
                other.isMerged = true;
                merged++;
                if (manifold.count + other.manifold.count > Manifold.CAPACITY) {
                    manifold.reduce(tolerance);
                }
                for (int point = 0; point < other.manifold.count; point++) {
                    manifold.add(
                            scratch.set(other.manifold.points[point]).add(pair.a.move, seed.time - other.time),
                            other.manifold.gaps[point]);
                }
            }
        }
        if (merged > 1) {
            manifold.reduce(tolerance);
        }
    }

    private void write(ContactList contacts, int contact, double time) {
        int deepest = manifold.deepest();
        Vec3d origin = manifold.points[deepest];
        contacts.setPlane(
                contact, manifold.normal.x, manifold.normal.y, manifold.normal.z, manifold.gaps[deepest], time);
        contacts.setPoint(contact, origin.x, origin.y, origin.z);
        int at = contacts.addManifold(contact);
        float[] out = contacts.manifolds;
        scratch.difference(origin, scratch.load(bodies.spheres, contacts.self(contact) * Bodies.SPHERE))
                .add(pair.a.move, -time)
                .store(out, at + ContactList.ARM);
        int touching = 0;
        for (int point = 0; point < manifold.count; point++) {
            scratch.difference(manifold.points[point], origin).store(out, ContactList.pointAt(contact, point));
            out[ContactList.pointAt(contact, point) + ContactList.POINT_GAP] = (float) manifold.gaps[point];
            touching |= time == 0 && manifold.gaps[point] <= context.settings.slop ? 1 << point : 0;
        }
        out[at + ContactList.POINT_COUNT] = manifold.count;
        out[at + ContactList.TOLERANCE] = (float) tolerance;
        out[at + ContactList.POINTS_TOUCHING] = touching;
        contacts.flag(contact, touching == 0 ? 0 : ContactList.TOUCHING);
    }
}
