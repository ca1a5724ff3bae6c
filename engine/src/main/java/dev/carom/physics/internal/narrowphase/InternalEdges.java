package dev.carom.physics.internal.narrowphase;

import dev.carom.geometry.internal.IntList;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.ContactList;

/**
 * Internal-edge removal for balls, which keeps them from catching on the seam between flush boxes or triangles. An
 * edge, or anything not yet reached, that lies on or below the plane of a nearer contact is not solved.
 */
final class InternalEdges {
    /** Metres of rounding that a flush edge may show, whatever the slop. */
    private static final double ROUNDING = 1e-6;

    private InternalEdges() {}

    /** Marks the hidden ones among a body's contacts with colliders, which run from {@code first} to the list's end. */
    static void markInternal(
            ContactList contacts, int first, double tolerance, Bodies bodies, NarrowphaseScratch scratch) {
        IntList kept = scratch.found;
        kept.clear();
        for (int contact = next(contacts, first, -1); contact >= 0; contact = next(contacts, first, contact)) {
            boolean isHidden = false;
            for (int index = 0; index < kept.size() && !isHidden && !isTouchedFace(contacts, contact); index++) {
                isHidden = liesBelow(contacts, contact, kept.get(index), tolerance + ROUNDING)
                        && !scratch.concaveEdges.risesOut(contacts, contact, kept.get(index), tolerance + ROUNDING);
            }
            if (isHidden) {
                contacts.flag(contact, ContactList.INTERNAL);
            } else {
                kept.add(contact);
            }
        }
        // Correcting changes gaps, and so waits until their order is no longer needed.
        for (int index = 0; index < kept.size(); index++) {
            int contact = kept.get(index);
            if (contacts.has(contact, ContactList.ON_EDGE) && !contacts.has(contact, ContactList.TOUCHING)) {
                scratch.concaveEdges.correctEdge(contacts, first, contact, bodies, tolerance + ROUNDING);
            }
        }
    }

    private static boolean isTouchedFace(ContactList contacts, int contact) {
        return contacts.has(contact, ContactList.TOUCHING) && !contacts.has(contact, ContactList.ON_EDGE);
    }

    /** Returns the contact that follows one in order of precedence, or -1. */
    private static int next(ContactList contacts, int first, int after) {
        int best = -1;
        for (int contact = first; contact < contacts.size; contact++) {
            if ((after < 0 || precedes(contacts, after, contact)) && (best < 0 || precedes(contacts, contact, best))) {
                best = contact;
            }
        }
        return best;
    }

    /** Touched faces come first, then touched edges from the deepest, then impacts from the earliest. */
    private static boolean precedes(ContactList contacts, int a, int b) {
        int order = Boolean.compare(isTouchedFace(contacts, b), isTouchedFace(contacts, a));
        if (order == 0) {
            order = Float.compare(contacts.number(a, ContactList.TIME), contacts.number(b, ContactList.TIME));
        }
        if (order == 0) {
            order = Float.compare(contacts.number(a, ContactList.GAP), contacts.number(b, ContactList.GAP));
        }
        return order == 0 ? a < b : order < 0;
    }

    /** Tells whether a contact's point is no higher than another's plane, from the start of the pass to its end. */
    private static boolean liesBelow(ContactList contacts, int contact, int plane, double tolerance) {
        double[] points = contacts.points;
        int at = 3 * contact;
        double height = contacts.along(
                plane,
                points[at] - points[3 * plane],
                points[at + 1] - points[3 * plane + 1],
                points[at + 2] - points[3 * plane + 2]);
        ColliderProxy proxy = contacts.proxies[contact];
        double time = contacts.number(contact, ContactList.TIME);
        double rise = contacts.along(
                plane,
                proxy.travel(0, time, points, at),
                proxy.travel(1, time, points, at),
                proxy.travel(2, time, points, at));
        double planeRise = contacts.proxies[plane].travelAlong(contacts, plane);
        double atStart = height - rise * time + planeRise * contacts.number(plane, ContactList.TIME);
        return Math.max(atStart, atStart + rise - planeRise) <= tolerance;
    }
}
