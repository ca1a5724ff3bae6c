package dev.carom.physics.internal.narrowphase;

import dev.carom.geometry.internal.ConvexPiece;
import dev.carom.geometry.internal.Manifold;
import dev.carom.geometry.internal.Vec3d;

/** A body's manifold with one piece of a collider, before internal edges are removed and like normals merged. */
final class PieceContact {
    final Manifold manifold = new Manifold(Manifold.MAX_POINTS);

    /** The piece, and the body's centre, at the time of the manifold. */
    final ConvexPiece piece = new ConvexPiece();

    final Vec3d center = new Vec3d();

    /** The piece's move over the pass. */
    final Vec3d move = new Vec3d();

    double time;

    /** The collider's place in the body's list of candidates. */
    int collider;

    boolean isBuried;
    boolean isMerged;
}
