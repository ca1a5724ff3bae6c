package dev.carom.physics.internal.events;

import dev.carom.geometry.internal.IntList;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.ContactBlock;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.PairFilter;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.broadphase.ColliderBroadphase;
import dev.carom.physics.internal.broadphase.ColliderQuery;
import dev.carom.physics.internal.broadphase.ProxyList;
import dev.carom.physics.internal.narrowphase.PairSweep;
import dev.carom.physics.internal.narrowphase.SphereCaster;

/** Finds the triggers that each body was in at any time of the pass, along the path that it really took. */
final class TriggerOverlaps {
    private final PhysicsContext context;
    private final Bodies bodies;
    private final SphereCaster caster = new SphereCaster();
    final ColliderQuery query;
    final PairSweep pair;

    TriggerOverlaps(PhysicsContext context, ColliderBroadphase broadphase) {
        query = new ColliderQuery(broadphase);
        pair = new PairSweep(context.bodies);
        this.context = context;
        bodies = context.bodies;
    }

    /** Appends a body's trigger contacts to its block's sensed list. */
    void find(ContactBlock block, int body) {
        double radius = bodies.radius(body) + context.settings.slop;
        double turnTime =
                bodies.slots[body] == 0 || bodies.has(body, Bodies.RIGID) ? 0 : firstImpact(block.contacts, body);
        caster.setPath(bodies, body, Bodies.MOVE);
        double detour = turnTime == 0
                ? 0
                : 2 * (bodies.swept[body * Bodies.SPHERE + Bodies.RADIUS] - bodies.radius(body)) + caster.halfLength();
        ProxyList proxies = query.triggersNear(
                caster.middle(0), caster.middle(1), caster.middle(2), radius + Math.max(caster.halfLength(), detour));
        addHeld(block, body, proxies);
        for (int index = 0; index < proxies.size(); index++) {
            ColliderProxy trigger = proxies.get(index);
            if (!trigger.isTrigger
                    || !PairFilter.allows(bodies, body, trigger)
                    || !PairFilter.mapAllows(bodies, body, trigger)) {
                continue;
            }
            if (PairFilter.isIdle(bodies, body, trigger)) {
                hold(block, body, trigger);
            } else if (bodies.has(body, Bodies.RIGID)) {
                pair.place(pair.a, body, Bodies.MOVE);
                if (pair.touches(
                        pair.aim(trigger, bodies.radius(body), context.settings.slop), context.settings.slop)) {
                    pair.describe(block.overlaps, add(block, body, trigger), true);
                }
            } else if (crosses(body, trigger, turnTime, radius)) {
                caster.describe(block.overlaps, add(block, body, trigger), caster.distance - bodies.radius(body));
            }
        }
    }

    private int add(ContactBlock block, int body, ColliderProxy trigger) {
        return block.overlaps.add(
                body,
                bodies.versions[body],
                trigger.code,
                trigger.version,
                0,
                ContactList.TOUCHING | ContactList.TRIGGER);
    }

    /** Adds what an entity touched at its last check, however far away that is now. */
    void addHeld(ContactBlock block, int entity, ProxyList proxies) {
        ContactList held = block.held;
        for (int contact = context.hasIntervals ? held.lowerBound(ContactList.pair(entity, 0)) : held.size;
                contact < held.size && held.self(contact) == entity;
                contact++) {
            ColliderProxy other = context.colliders.find(held.other(contact));
            if (other != null && (other.entity < 0 || !bodies.has(other.entity, Bodies.DISABLED))) {
                proxies.add(other);
            }
        }
    }

    /** Between two checks, a pair stays as the last one found it. */
    void hold(ContactBlock block, int entity, ColliderProxy other) {
        ContactList last = block.held;
        int contact = last.find(entity, other.code);
        if (contact >= 0
                && last.get(contact, ContactList.SELF_VERSION) == bodies.versions[entity]
                && last.get(contact, ContactList.OTHER_VERSION) == other.version) {
            block.overlaps.append(last, contact, contact + 1);
        }
    }

    /** Returns when a body first hit a collider, where its path has a corner, or 0 if it hit none. */
    private static double firstImpact(ContactList contacts, int body) {
        double earliest = 0;
        for (int contact = contacts.lowerBound(ContactList.pair(body, ColliderCodes.ofCollider(0)));
                contact < contacts.size && contacts.self(contact) == body;
                contact++) {
            double time = contacts.number(contact, ContactList.TIME);
            if (time > 0 && contacts.number(contact, ContactList.TOTAL) > 0 && (earliest == 0 || time < earliest)) {
                earliest = time;
            }
        }
        return earliest;
    }

    private boolean crosses(int body, ColliderProxy trigger, double turnTime, double radius) {
        int place = body * Bodies.SPHERE;
        int at = body * Bodies.PATH;
        double[] start = bodies.spheres;
        float[] path = bodies.path;
        double x = path[at + Bodies.PREDICTED] * turnTime;
        double y = path[at + Bodies.PREDICTED + 1] * turnTime;
        double z = path[at + Bodies.PREDICTED + 2] * turnTime;
        caster.setPath(
                start[place] + x,
                start[place + 1] + y,
                start[place + 2] + z,
                path[at + Bodies.MOVE] - x,
                path[at + Bodies.MOVE + 1] - y,
                path[at + Bodies.MOVE + 2] - z);
        caster.during(turnTime, 1);
        if (touches(trigger, radius)) {
            return true;
        }
        caster.setPath(start[place], start[place + 1], start[place + 2], x, y, z);
        caster.during(0, turnTime);
        return turnTime > 0 && touches(trigger, radius);
    }

    /** Prefers the overlap at the end of the path, which is what the view shows. */
    private boolean touches(ColliderProxy trigger, double radius) {
        IntList pieces = caster.aim(trigger, radius);
        for (int index = 0; index < pieces.size(); index++) {
            caster.measureEnd(trigger, pieces.get(index));
            if (caster.distance <= radius || caster.sweep(trigger, pieces.get(index), radius)) {
                return true;
            }
        }
        return false;
    }
}
