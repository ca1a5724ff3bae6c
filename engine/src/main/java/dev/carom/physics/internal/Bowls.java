package dev.carom.physics.internal;

import dev.carom.geometry.ReverseSphere;
import dev.carom.math.Vec3;

/** A bowl curves in front of its contact plane, so a body that has followed the plane must be put back on the curve. */
final class Bowls {
    /** In radii: how deep a body may lie in a bowl. With none, the contact of a resting one would flicker. */
    private static final double RESTING = 0.001;

    /** The most of its energy that a body is lent. More would show in its speed; a faster body is braked instead. */
    private static final double MOST_LENT = 0.02;

    /** Metres a second: a body that parts from the wall faster has bounced, and is not following it. */
    private static final double LEAVING = 0.01;

    private Bowls() {}

    /** Corrects the move and the final velocity of a contact's body. {@code pull} is scratch. */
    static void follow(Space space, ContactList manifold, int contact, ReverseSphere bowl, float[] pull) {
        Bodies bodies = space.bodies;
        int body = manifold.self(contact);
        Solid solid = manifold.solids[contact];
        double room = bowl.radius() - bodies.radius(body);
        if (room > 0 && !solid.isMoving && slides(bodies, manifold, contact)) {
            keepEnergy(space, manifold, contact, room, pull);
        }
        double depth = Math.max(RESTING * bodies.radius(body), -manifold.number(contact, ContactList.GAP));
        holdInside(bodies, body, solid.pose.position(), Math.max(0, room + depth));
    }

    private static boolean slides(Bodies bodies, ContactList manifold, int contact) {
        int at = manifold.self(contact) * Bodies.PATH + Bodies.END_VELOCITY;
        return manifold.number(contact, ContactList.TOTAL) > 0
                && manifold.along(contact, bodies.path[at], bodies.path[at + 1], bodies.path[at + 2]) < LEAVING;
    }

    /**
     * A move of s = v·t along the plane ends s²/2R below the curve. The body pays for being lifted by that, or a swing
     * would grow for ever. It is lent the share (s/R)² of its energy, which the next pass's plane will take.
     */
    private static void keepEnergy(Space space, ContactList manifold, int contact, double room, float[] pull) {
        Bodies bodies = space.bodies;
        int body = manifold.self(contact);
        int place = body * Bodies.SPHERE;
        float scale = bodies.motion[body * Bodies.MOTION + Bodies.GRAVITY_SCALE];
        space.gravity.at(bodies.place[place], bodies.place[place + 1], bodies.place[place + 2], scale, pull, 0);
        double seconds = space.settings.passSeconds;
        double lift = -manifold.along(contact, pull[0], pull[1], pull[2]) * seconds * seconds / room;
        float[] path = bodies.path;
        int at = body * Bodies.PATH + Bodies.END_VELOCITY;
        double squared = path[at] * path[at] + path[at + 1] * path[at + 1] + path[at + 2] * path[at + 2];
        double share = Math.min(MOST_LENT, squared * seconds * seconds / (room * room) - lift);
        float factor = (float) Math.sqrt(Math.max(0, 1 + share));
        for (int axis = 0; axis < 3; axis++) {
            path[at + axis] *= factor;
        }
    }

    private static void holdInside(Bodies bodies, int body, Vec3 center, double limit) {
        int place = body * Bodies.SPHERE;
        int move = body * Bodies.PATH + Bodies.MOVE;
        double x = bodies.place[place] + bodies.path[move] - center.x();
        double y = bodies.place[place + 1] + bodies.path[move + 1] - center.y();
        double z = bodies.place[place + 2] + bodies.path[move + 2] - center.z();
        double distance = Math.sqrt(x * x + y * y + z * z);
        if (distance > limit) {
            double back = limit / distance - 1;
            bodies.path[move] += (float) (back * x);
            bodies.path[move + 1] += (float) (back * y);
            bodies.path[move + 2] += (float) (back * z);
        }
    }
}
