package dev.carom.physics.internal.narrowphase;

import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.SleepTimers;

/**
 * Matches contacts with those of the last pass for warm starting, and wakes a sleeping body whose contacts have
 * changed.
 */
final class ContactMatcher {
    /** Metres by which a collider may shift under a sleeper without waking it. */
    private static final float UNNOTICED = 1e-5f;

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
            if (isKnown) {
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
