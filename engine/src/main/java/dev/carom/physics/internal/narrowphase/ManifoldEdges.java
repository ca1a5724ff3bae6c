package dev.carom.physics.internal.narrowphase;

import dev.carom.geometry.internal.ConvexPiece;
import dev.carom.geometry.internal.DynamicBvh;
import dev.carom.geometry.internal.IntList;
import dev.carom.geometry.internal.Manifold;
import dev.carom.geometry.internal.Proximity;
import dev.carom.geometry.internal.Vec3d;
import java.util.List;

/**
 * Internal-edge removal for rigid colliders, across triangles and separate colliders alike, with no adjacency data.
 *
 * <p>A point is buried if it lies on a neighbouring piece that reaches past it along the normal: the level has no such
 * normal there. A manifold of buried points takes the normal of its piece's own face.
 */
final class ManifoldEdges {
    /** Up to this many pieces are simply all tried. On a fine mesh that would be quadratic. */
    private static final int FEW = 12;

    private final DynamicBvh tree = new DynamicBvh();
    private final IntList unbounded = new IntList();
    private final IntList neighbours = new IntList();
    private final double[] box = new double[6];
    private boolean hasTree;

    private final Proximity near = new Proximity();
    private final Vec3d point = new Vec3d();
    private final Vec3d face = new Vec3d();
    private final Vec3d scratch = new Vec3d();

    /** @param fall how far the body's predicted move may have sunk it into what it rests on */
    void correct(List<PieceContact> contacts, int count, double tolerance, Vec3d fall) {
        hasTree = false;
        for (int index = 0; index < count; index++) {
            contacts.get(index).isBuried = isBuried(contacts, count, index, tolerance);
        }
        for (int index = 0; index < count; index++) {
            PieceContact contact = contacts.get(index);
            if (contact.isBuried && contact.piece.core == ConvexPiece.Core.TRIANGLE) {
                takeFace(contact.manifold, sideOf(contact));
            } else if (contact.isBuried) {
                alignWithNeighbour(contacts, count, contact, tolerance, fall);
            }
        }
    }

    /** Finds the side of a triangle that the body's centre is on, and returns its plane's offset. */
    private double sideOf(PieceContact contact) {
        return contact.piece.faceToward(scratch.difference(contact.center, contact.manifold.points[0]), face);
    }

    private boolean isBuried(List<PieceContact> contacts, int count, int index, double tolerance) {
        PieceContact contact = contacts.get(index);
        Manifold manifold = contact.manifold;
        return switch (contact.piece.core) {
            case TRIANGLE -> {
                sideOf(contact);
                yield face.dot(manifold.normal) < 1 - 1e-9
                        && isBuried(contacts, count, index, manifold.points[manifold.deepest()], tolerance);
            }
            case BOX, HULL, CYLINDER -> {
                boolean isBuried = true;
                for (int at = 0; at < manifold.count && isBuried; at++) {
                    isBuried = isBuried(contacts, count, index, manifold.points[at], tolerance);
                }
                yield isBuried;
            }
            default -> false;
        };
    }

    private boolean isBuried(List<PieceContact> contacts, int count, int index, Vec3d onPiece, double tolerance) {
        PieceContact contact = contacts.get(index);
        Vec3d normal = contact.manifold.normal;
        findNear(contacts, count, onPiece, tolerance + contact.move.length());
        for (int at = 0; at < neighbours.size(); at++) {
            PieceContact other = contacts.get(neighbours.get(at));
            point.set(onPiece).add(contact.move, other.time - contact.time);
            if (neighbours.get(at) != index
                    && other.piece.distanceTo(point, near, scratch) <= tolerance
                    && (!other.piece.isBounded()
                            || normal.dotDifference(other.piece.support(normal, 1, scratch), point) + other.piece.radius
                                    > tolerance)) {
                return true;
            }
        }
        return false;
    }

    /** Lists the pieces that may be within a distance of a point. */
    private void findNear(List<PieceContact> contacts, int count, Vec3d at, double distance) {
        neighbours.clear();
        if (count <= FEW) {
            for (int index = 0; index < count; index++) {
                neighbours.add(index);
            }
            return;
        }
        if (!hasTree) {
            buildTree(contacts, count);
        }
        tree.overlapping(
                at.x - distance,
                at.y - distance,
                at.z - distance,
                at.x + distance,
                at.y + distance,
                at.z + distance,
                neighbours);
        for (int index = 0; index < unbounded.size(); index++) {
            neighbours.add(unbounded.get(index));
        }
    }

    private void buildTree(List<PieceContact> contacts, int count) {
        hasTree = true;
        tree.clear();
        unbounded.clear();
        for (int index = 0; index < count; index++) {
            ConvexPiece piece = contacts.get(index).piece;
            if (piece.isBounded()) {
                piece.bounds(scratch, box);
                tree.insert(index, box, 0, 0);
            } else {
                unbounded.add(index);
            }
        }
    }

    /** Takes the face of a solid piece that goes on from what the body touches beside it, if the points are on that face. */
    private void alignWithNeighbour(
            List<PieceContact> contacts, int count, PieceContact contact, double tolerance, Vec3d fall) {
        Manifold manifold = contact.manifold;
        for (int index = 0; index < count; index++) {
            Manifold other = contacts.get(index).manifold;
            if (contacts.get(index).isBuried) {
                continue;
            }
            double offset = contact.piece.faceToward(other.normal, face);
            double below = Double.POSITIVE_INFINITY;
            for (int at = 0; at < manifold.count; at++) {
                below = Math.min(below, offset - face.dot(manifold.points[at]));
            }
            double sunk =
                    Math.max(0, -other.gaps[other.deepest()]) + Math.max(0, -other.normal.dot(fall)) * contact.time;
            if (below <= tolerance + sunk && face.dot(other.normal) > 0.5) {
                takeFace(manifold, offset);
                return;
            }
        }
    }

    /** Measures the body's points from the face. The face's plane goes on past its piece, so no overlap may grow by that. */
    private void takeFace(Manifold manifold, double offset) {
        for (int at = 0; at < manifold.count; at++) {
            Vec3d onBody = manifold.points[at].add(manifold.normal, manifold.gaps[at]);
            double height = face.dot(onBody) - offset;
            onBody.add(face, -height);
            manifold.gaps[at] = Math.max(height, Math.min(0, manifold.gaps[at]));
        }
        manifold.normal.set(face);
    }
}
