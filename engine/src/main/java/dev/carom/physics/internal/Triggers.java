package dev.carom.physics.internal;

import dev.carom.geometry.internal.PieceList;

/** Finds the triggers that each body was in at any time of the pass, along the path that it really took. */
final class Triggers {
    private final Space space;
    private final Bodies bodies;

    Triggers(Space space) {
        this.space = space;
        bodies = space.bodies;
    }

    /** Appends a body's trigger contacts to its block's sensed list. */
    void sense(Block block, int body, Scratch scratch) {
        SolidProbe probe = scratch.probe;
        double radius = bodies.radius(body) + space.settings.slop;
        double turnTime = bodies.slots[body] == 0 ? 0 : firstImpact(block.manifold, body);
        probe.setPath(bodies, body, Bodies.MOVE);
        double detour = turnTime == 0
                ? 0
                : 2 * (bodies.reach[body * Bodies.SPHERE + Bodies.RADIUS] - bodies.radius(body)) + probe.halfLength();
        SolidList solids = space.solids.triggersNear(
                probe.middle(0),
                probe.middle(1),
                probe.middle(2),
                radius + Math.max(probe.halfLength(), detour),
                scratch);
        addHeld(block, body, solids);
        for (int index = 0; index < solids.size(); index++) {
            Solid trigger = solids.get(index);
            if (!trigger.isTrigger
                    || !PairFilter.allows(bodies, body, trigger)
                    || !PairFilter.mapAllows(bodies, body, trigger)) {
                continue;
            }
            if (PairFilter.isIdle(bodies, body, trigger)) {
                hold(block, body, trigger);
            } else if (crosses(body, trigger, turnTime, radius, probe)) {
                int contact = block.sensed.add(
                        body,
                        bodies.versions[body],
                        trigger.code,
                        trigger.version,
                        0,
                        ContactList.TOUCHING | ContactList.TRIGGER);
                probe.describe(block.sensed, contact, probe.distance - bodies.radius(body));
            }
        }
    }

    /** Adds what an entity touched at its last check, however far away that is now. */
    void addHeld(Block block, int entity, SolidList solids) {
        ContactList held = block.held;
        for (int contact = space.hasIntervals ? held.lowerBound(ContactList.pair(entity, 0)) : held.size;
                contact < held.size && held.self(contact) == entity;
                contact++) {
            Solid other = space.solids.find(held.other(contact));
            if (other != null && (other.entity < 0 || !bodies.has(other.entity, Bodies.DISABLED))) {
                solids.add(other);
            }
        }
    }

    /** Between two checks, a pair stays as the last one found it. */
    void hold(Block block, int entity, Solid other) {
        ContactList last = block.held;
        int contact = last.find(entity, other.code);
        if (contact >= 0
                && last.get(contact, ContactList.SELF_VERSION) == bodies.versions[entity]
                && last.get(contact, ContactList.OTHER_VERSION) == other.version) {
            block.sensed.append(last, contact, contact + 1);
        }
    }

    /** Returns when a body first hit a solid, where its path has a corner, or 0 if it hit none. */
    private static double firstImpact(ContactList manifold, int body) {
        double earliest = 0;
        for (int contact = manifold.lowerBound(ContactList.pair(body, Codes.ofSolid(0)));
                contact < manifold.size && manifold.self(contact) == body;
                contact++) {
            double time = manifold.number(contact, ContactList.TIME);
            if (time > 0 && manifold.number(contact, ContactList.TOTAL) > 0 && (earliest == 0 || time < earliest)) {
                earliest = time;
            }
        }
        return earliest;
    }

    private boolean crosses(int body, Solid trigger, double turnTime, double radius, SolidProbe probe) {
        int place = body * Bodies.SPHERE;
        int at = body * Bodies.PATH;
        double[] start = bodies.place;
        float[] path = bodies.path;
        double x = path[at + Bodies.HEADING] * turnTime;
        double y = path[at + Bodies.HEADING + 1] * turnTime;
        double z = path[at + Bodies.HEADING + 2] * turnTime;
        probe.setPath(
                start[place] + x,
                start[place + 1] + y,
                start[place + 2] + z,
                path[at + Bodies.MOVE] - x,
                path[at + Bodies.MOVE + 1] - y,
                path[at + Bodies.MOVE + 2] - z);
        probe.during(turnTime, 1);
        if (touches(trigger, radius, probe)) {
            return true;
        }
        probe.setPath(start[place], start[place + 1], start[place + 2], x, y, z);
        probe.during(0, turnTime);
        return turnTime > 0 && touches(trigger, radius, probe);
    }

    /** Prefers the overlap at the end of the path, which is what the view shows. */
    private static boolean touches(Solid trigger, double radius, SolidProbe probe) {
        PieceList pieces = probe.aim(trigger, radius);
        for (int index = 0; index < pieces.size(); index++) {
            probe.measureEnd(trigger, pieces.get(index));
            if (probe.distance <= radius || probe.sweep(trigger, pieces.get(index), radius)) {
                return true;
            }
        }
        return false;
    }
}
