package dev.carom.physics.internal.narrowphase;

import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.body.SleepTimers;

/**
 * Matches contacts with those of the last pass for warm starting, and wakes a sleeping body whose contacts have
 * changed.
 */
final class ContactMatcher {
    /** Metres by which a collider may shift under a sleeper without waking it. */
    private static final float UNNOTICED = 1e-5f;

    /** The cosine within which a manifold is the same as in the last pass. */
    private static final double SAME_NORMAL = 0.9;

    private final Bodies bodies;

    ContactMatcher(Bodies bodies) {
        this.bodies = bodies;
    }

    void match(ContactList now, ContactList old) {
        int earlier = 0;
        for (int contact = 0; contact < now.size; contact++) {
            while (earlier < old.size && compare(old, earlier, now, contact) < 0) {
                lose(old, earlier++);
            }
            boolean isKnown = earlier < old.size
                    && compare(old, earlier, now, contact) == 0
                    && now.isSameAs(contact, old, earlier);
            if (now.has(contact, ContactList.KEPT)) {
                earlier += isKnown ? 1 : 0;
                continue;
            }
            if (now.has(contact, ContactList.MANIFOLD)) {
                matchManifold(now, contact, old, earlier);
            } else if (isKnown && !old.has(earlier, ContactList.MANIFOLD)) {
                now.copySolved(contact, old, earlier);
            }
            if (!ColliderCodes.isDynamic(now.other(contact)) && disturbs(now, contact, old, isKnown ? earlier : -1)) {
                SleepTimers.disturb(bodies, now.self(contact));
            }
            earlier += isKnown ? 1 : 0;
        }
        while (earlier < old.size) {
            lose(old, earlier++);
        }
    }

    /**
     * Finds the pair's manifold that had the nearest normal, and hands each of its points' impulses to the nearest point now.
     * That keeps the whole load, however the features have changed.
     */
    private static void matchManifold(ContactList now, int contact, ContactList old, int near) {
        int earlier = near;
        while (earlier > 0 && old.pair(earlier - 1) >= now.pair(contact)) {
            earlier--;
        }
        int best = -1;
        for (double cosine = SAME_NORMAL; earlier < old.size && old.pair(earlier) == now.pair(contact); earlier++) {
            double along = now.along(
                    contact,
                    old.number(earlier, ContactList.NORMAL),
                    old.number(earlier, ContactList.NORMAL + 1),
                    old.number(earlier, ContactList.NORMAL + 2));
            if (along > cosine
                    && old.has(earlier, ContactList.MANIFOLD)
                    && now.isSameAs(contact, old, earlier)
                    && !isNearerToAnother(now, contact, old, earlier, along)) {
                cosine = along;
                best = earlier;
            }
        }
        if (best < 0) {
            return;
        }
        now.copySolved(contact, old, best);
        float[] to = now.manifolds;
        float[] from = old.manifolds;
        int at = contact * ContactList.MANIFOLD_FLOATS;
        int was = best * ContactList.MANIFOLD_FLOATS;
        Float3.copy(from, was + ContactList.WARM_TORQUE, to, at + ContactList.WARM_TORQUE);
        for (int source = ContactList.pointAt(best, 0);
                source < ContactList.pointAt(best, old.pointCount(best));
                source += ContactList.POINT) {
            if (from[source + ContactList.POINT_IMPULSE] == 0) {
                continue;
            }
            float x = from[source] + from[was + ContactList.ARM] - to[at + ContactList.ARM];
            float y = from[source + 1] + from[was + ContactList.ARM + 1] - to[at + ContactList.ARM + 1];
            float z = from[source + 2] + from[was + ContactList.ARM + 2] - to[at + ContactList.ARM + 2];
            int nearest = ContactList.pointAt(contact, 0);
            float least = Float.POSITIVE_INFINITY;
            for (int point = nearest;
                    point < ContactList.pointAt(contact, now.pointCount(contact));
                    point += ContactList.POINT) {
                float squared = (to[point] - x) * (to[point] - x)
                        + (to[point + 1] - y) * (to[point + 1] - y)
                        + (to[point + 2] - z) * (to[point + 2] - z);
                if (squared < least) {
                    least = squared;
                    nearest = point;
                }
            }
            to[nearest + ContactList.POINT_IMPULSE] += from[source + ContactList.POINT_IMPULSE];
        }
    }

    /** Keeps two manifolds of one pair from both taking the same load. */
    private static boolean isNearerToAnother(ContactList now, int contact, ContactList old, int earlier, double along) {
        int first = contact - now.get(contact, ContactList.PIECE);
        for (int other = first; other < now.size && now.pair(other) == now.pair(contact); other++) {
            if (other != contact
                    && now.along(
                                    other,
                                    old.number(earlier, ContactList.NORMAL),
                                    old.number(earlier, ContactList.NORMAL + 1),
                                    old.number(earlier, ContactList.NORMAL + 2))
                            > along) {
                return true;
            }
        }
        return false;
    }

    private static int compare(ContactList first, int a, ContactList second, int b) {
        int order = Long.compare(first.pair(a), second.pair(b));
        return order != 0 ? order : Integer.compare(first.get(a, ContactList.PIECE), second.get(b, ContactList.PIECE));
    }

    private boolean disturbs(ContactList now, int contact, ContactList old, int earlier) {
        if (now.proxies[contact].isMoving) {
            return true;
        }
        return bodies.has(now.self(contact), Bodies.ASLEEP)
                && (earlier < 0
                        || Math.abs(now.number(contact, ContactList.GAP) - old.number(earlier, ContactList.GAP))
                                > UNNOTICED);
    }

    private void lose(ContactList old, int contact) {
        if (bodies.has(old.self(contact), Bodies.ASLEEP) && old.number(contact, ContactList.WARM) > 0) {
            SleepTimers.disturb(bodies, old.self(contact));
        }
    }
}
