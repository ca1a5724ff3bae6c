package dev.carom.physics.internal.narrowphase;

import dev.carom.ecs.internal.Capacity;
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
        int count = sort(contacts, first, scratch);
        for (int rank = 0; rank < count; rank++) {
            int contact = scratch.order[rank];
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

    /** Puts the contacts in order of precedence by a heap sort, which allocates nothing, and returns their number. */
    private static int sort(ContactList contacts, int first, NarrowphaseScratch scratch) {
        int count = contacts.size - first;
        int[] order = Capacity.fit(scratch.order, count);
        scratch.order = order;
        for (int index = 0; index < count; index++) {
            order[index] = first + index;
        }
        for (int parent = count / 2 - 1; parent >= 0; parent--) {
            siftDown(contacts, order, parent, order[parent], count);
        }
        for (int end = count - 1; end > 0; end--) {
            int displaced = order[end];
            order[end] = order[0];
            siftDown(contacts, order, 0, displaced, end);
        }
        return count;
    }

    private static void siftDown(ContactList contacts, int[] heap, int from, int contact, int end) {
        int at = from;
        for (int child = 2 * at + 1; child < end; child = 2 * at + 1) {
            child += child + 1 < end && precedes(contacts, heap[child], heap[child + 1]) ? 1 : 0;
            if (precedes(contacts, heap[child], contact)) {
                break;
            }
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = contact;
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
