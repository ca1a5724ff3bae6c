package dev.carom.physics.internal;

import dev.carom.geometry.internal.PieceList;

/**
 * Keeps a ball from catching on the seam between flush boxes or triangles. An edge, or anything not yet reached, that
 * lies on or below the plane of a nearer contact cannot be touched while that contact holds, so it is not solved.
 */
final class Seams {
    /** Metres of rounding that a flush edge may show, whatever the slop. */
    private static final double ROUNDING = 1e-6;

    private Seams() {}

    /** Marks the hidden ones among a body's contacts with solids, which run from {@code first} to the list's end. */
    static void shadow(ContactList manifold, int first, double tolerance, Bodies bodies, Scratch scratch) {
        PieceList kept = scratch.found;
        kept.clear();
        for (int contact = next(manifold, first, -1); contact >= 0; contact = next(manifold, first, contact)) {
            boolean isHidden = false;
            for (int index = 0; index < kept.size() && !isHidden && !isTouchedFace(manifold, contact); index++) {
                isHidden = liesBelow(manifold, contact, kept.get(index), tolerance + ROUNDING)
                        && !scratch.creases.risesOut(manifold, contact, kept.get(index), tolerance + ROUNDING);
            }
            if (isHidden) {
                manifold.flag(contact, ContactList.SHADOWED);
            } else {
                kept.add(contact);
            }
        }
        // Mending changes gaps, and so waits until their order is no longer needed.
        for (int index = 0; index < kept.size(); index++) {
            int contact = kept.get(index);
            if (manifold.has(contact, ContactList.ON_EDGE) && !manifold.has(contact, ContactList.TOUCHING)) {
                scratch.creases.mendEdge(manifold, first, contact, bodies, tolerance + ROUNDING);
            }
        }
    }

    private static boolean isTouchedFace(ContactList manifold, int contact) {
        return manifold.has(contact, ContactList.TOUCHING) && !manifold.has(contact, ContactList.ON_EDGE);
    }

    /** Returns the contact that follows one in order of precedence, or -1. */
    private static int next(ContactList manifold, int first, int after) {
        int best = -1;
        for (int contact = first; contact < manifold.size; contact++) {
            if ((after < 0 || precedes(manifold, after, contact)) && (best < 0 || precedes(manifold, contact, best))) {
                best = contact;
            }
        }
        return best;
    }

    /** Touched faces come first, then touched edges from the deepest, then impacts from the earliest. */
    private static boolean precedes(ContactList manifold, int a, int b) {
        int order = Boolean.compare(isTouchedFace(manifold, b), isTouchedFace(manifold, a));
        if (order == 0) {
            order = Float.compare(manifold.number(a, ContactList.TIME), manifold.number(b, ContactList.TIME));
        }
        if (order == 0) {
            order = Float.compare(manifold.number(a, ContactList.GAP), manifold.number(b, ContactList.GAP));
        }
        return order == 0 ? a < b : order < 0;
    }

    /** Tells whether a contact's point is no higher than another's plane, from the start of the pass to its end. */
    private static boolean liesBelow(ContactList manifold, int contact, int plane, double tolerance) {
        double[] points = manifold.points;
        int at = 3 * contact;
        double height = manifold.along(
                plane,
                points[at] - points[3 * plane],
                points[at + 1] - points[3 * plane + 1],
                points[at + 2] - points[3 * plane + 2]);
        Solid solid = manifold.solids[contact];
        double time = manifold.number(contact, ContactList.TIME);
        double rise = manifold.along(
                plane,
                solid.travel(0, time, points, at),
                solid.travel(1, time, points, at),
                solid.travel(2, time, points, at));
        double planeRise = manifold.solids[plane].travelAlong(manifold, plane);
        double atStart = height - rise * time + planeRise * manifold.number(plane, ContactList.TIME);
        return Math.max(atStart, atStart + rise - planeRise) <= tolerance;
    }
}
