package dev.carom.physics.internal.continuous;

import dev.carom.geometry.ReverseSphere;
import dev.carom.math.Vec3;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.PhysicsContext;

/**
 * Projects a ball back onto a reverse sphere, which curves in front of the contact plane that the solver followed.
 */
final class BowlProjection {
    /** In radii: how deep a body may lie in a bowl. With none, the contact of a resting one would flicker. */
    private static final double RESTING = 0.001;

    /** The most of its energy that a body is lent. More would show in its speed; a faster body is braked instead. */
    private static final double MAX_LENT = 0.02;

    /** Metres a second: a body that parts from the wall faster has bounced, and is not following it. */
    private static final double LEAVING = 0.01;

    private BowlProjection() {}

    /** Corrects the move and the final velocity of a contact's body. {@code pull} is scratch. */
    static void follow(PhysicsContext context, ContactList contacts, int contact, ReverseSphere bowl, float[] pull) {
        Bodies bodies = context.bodies;
        int body = contacts.self(contact);
        ColliderProxy proxy = contacts.proxies[contact];
        double room = bowl.radius() - bodies.radius(body);
        if (room > 0 && !proxy.isMoving && slides(bodies, contacts, contact)) {
            keepEnergy(context, contacts, contact, room, pull);
        }
        double depth = Math.max(RESTING * bodies.radius(body), -contacts.number(contact, ContactList.GAP));
        holdInside(bodies, body, proxy.pose().position(), Math.max(0, room + depth));
    }

    private static boolean slides(Bodies bodies, ContactList contacts, int contact) {
        int at = contacts.self(contact) * Bodies.PATH + Bodies.END_VELOCITY;
        return contacts.number(contact, ContactList.TOTAL) > 0
                && contacts.along(contact, bodies.path[at], bodies.path[at + 1], bodies.path[at + 2]) < LEAVING;
    }

    /**
     * A move of s = v·t along the plane ends s²/2R below the curve. The body pays for being lifted by that, or a swing
     * would grow for ever. It is lent the share (s/R)² of its energy, which the next pass's plane will take.
     */
    private static void keepEnergy(
            PhysicsContext context, ContactList contacts, int contact, double room, float[] pull) {
        Bodies bodies = context.bodies;
        int body = contacts.self(contact);
        context.gravity.at(bodies, body, 0, 0, 0, pull, 0);
        double seconds = context.settings.passSeconds;
        double lift = -contacts.along(contact, pull[0], pull[1], pull[2]) * seconds * seconds / room;
        float[] path = bodies.path;
        int at = body * Bodies.PATH + Bodies.END_VELOCITY;
        double squared = path[at] * path[at] + path[at + 1] * path[at + 1] + path[at + 2] * path[at + 2];
        double share = Math.min(MAX_LENT, squared * seconds * seconds / (room * room) - lift);
        float factor = (float) Math.sqrt(Math.max(0, 1 + share));
        for (int axis = 0; axis < 3; axis++) {
            path[at + axis] *= factor;
        }
    }

    private static void holdInside(Bodies bodies, int body, Vec3 center, double limit) {
        int place = body * Bodies.SPHERE;
        int move = body * Bodies.PATH + Bodies.MOVE;
        double x = bodies.spheres[place] + bodies.path[move] - center.x();
        double y = bodies.spheres[place + 1] + bodies.path[move + 1] - center.y();
        double z = bodies.spheres[place + 2] + bodies.path[move + 2] - center.z();
        double distance = Math.sqrt(x * x + y * y + z * z);
        if (distance > limit) {
            double back = limit / distance - 1;
            bodies.path[move] += (float) (back * x);
            bodies.path[move + 1] += (float) (back * y);
            bodies.path[move + 2] += (float) (back * z);
        }
    }
}
