package dev.carom.geometry.internal;

/** A piece on its way: its pivot moves in a straight line, while it turns about that at a steady rate. */
public final class PieceSweep {
    /** Where it is at the time that was last asked for. */
    public final ConvexPiece piece = new ConvexPiece();

    public final Vec3d pivot = new Vec3d();
    public final Vec3d move = new Vec3d();

    /** The rotation vector over the whole way. */
    public final Vec3d turn = new Vec3d();

    /** The most that the turn moves any of its surface. */
    public double swing;

    private final RigidTransform start = new RigidTransform();
    private final Vec3d arm = new Vec3d();
    private boolean hasLeft;

    /** Takes the piece's present pose as the start, and stands it still there. */
    public PieceSweep begin() {
        hasLeft = false;
        pivot.set(piece.transform.position);
        move.zero();
        turn.zero();
        swing = 0;
        return this;
    }

    public ConvexPiece at(double time) {
        RigidTransform now = piece.transform;
        if (time == 0) {
            if (hasLeft) {
                now.set(start);
            }
            hasLeft = false;
            return piece;
        }
        if (!hasLeft) {
            start.set(now);
            start.unrotate(arm.difference(start.position, pivot), arm);
            hasLeft = true;
        }
        if (turn.dot(turn) > 0) {
            now.rotation.set(start.rotation).turn(turn.x * time, turn.y * time, turn.z * time);
            now.updateAxes();
        }
        now.rotate(arm, now.position).add(pivot).add(move, time);
        return piece;
    }

    /** Returns how far a point would move along a direction over the whole way, at the speed that it has at a time. */
    public double travel(Vec3d point, double time, Vec3d direction) {
        double x = point.x - pivot.x - move.x * time;
        double y = point.y - pivot.y - move.y * time;
        double z = point.z - pivot.z - move.z * time;
        return direction.x * (move.x + turn.y * z - turn.z * y)
                + direction.y * (move.y + turn.z * x - turn.x * z)
                + direction.z * (move.z + turn.x * y - turn.y * x);
    }
}
