package dev.carom.physics.internal.solver;

import dev.carom.ecs.internal.Capacity;
import dev.carom.ecs.internal.StateReader;
import dev.carom.ecs.internal.StateWriter;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.Joint;
import dev.carom.physics.internal.body.JointSet;
import dev.carom.physics.internal.body.KinematicBody;
import dev.carom.physics.internal.body.Kinematics;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.SleepTimers;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Island sleeping by union-find: touching bodies sleep when all of them have rested, and wake when one is disturbed.
 */
public final class Islands {

    /** An island stops its stragglers once it outweighs them so many times. */
    private static final float OUTWEIGHING = 50;

    /** In place of the speed. */
    private static final float SLEEPING = -1;

    private final PhysicsContext context;
    private final Bodies bodies;
    private final JointSet joints;
    private final Kinematics kinematics;
    private final UnionFind sets = new UnionFind();

    /** By island: the mass at rest, less that of the stragglers times {@link #OUTWEIGHING}. */
    private double[] balances = {};

    public Islands(PhysicsContext context, JointSet joints, Kinematics kinematics) {
        this.joints = joints;
        this.kinematics = kinematics;
        this.context = context;
        bodies = context.bodies;
    }

    /** Wakes each sleeper whose neighbour has been edited, removed or disabled since the last pass. */
    public void wakeNeighbours() {
        for (int index = 0; index < context.blockCount; index++) {
            ContactList contacts = context.blocks[index].contacts;
            for (int contact = 0; contact < contacts.size; contact++) {
                int self = contacts.self(contact);
                int other = contacts.other(contact);
                if (links(contacts, contact)
                        && SleepTimers.isSleeper(bodies, self) != SleepTimers.isSleeper(bodies, other)) {
                    bodies.wake(SleepTimers.isSleeper(bodies, self) ? self : other);
                }
            }
        }
    }

    private static boolean links(ContactList contacts, int contact) {
        return ColliderCodes.isDynamic(contacts.other(contact)) && !contacts.has(contact, ContactList.DROPPED);
    }

    /** Decides who sleeps through this pass, and returns how many do. */
    public int update() {
        int rested = 0;
        for (int index = 0; index < context.blockCount; index++) {
            rested += context.blocks[index].rested + context.blocks[index].asleep;
        }
        if (rested == 0) {
            return 0;
        }
        // The restless all join one extra node, which as the highest index is always its island's root.
        int restless = bodies.count;
        sets.reset(restless + 1);
        for (int body = 0; body < restless; body++) {
            boolean mayRest = bodies.has(body, Bodies.PART)
                    || SleepTimers.hasRested(bodies, body)
                    || bodies.rest[body * SleepTimers.REST + SleepTimers.SLOW_TIME] >= SleepTimers.STRAGGLE_TIME;
            sets.attach(body, mayRest ? body : restless);
        }

        link(restless);
        weighIslands();
        int sleepers = 0;
        for (int body = 0; body < restless; body++) {
            if (bodies.isActive(body)) {
                boolean sleeps = sets.root(body) != restless && balances[sets.root(body)] > 0;
                if (sleeps != bodies.has(body, Bodies.ASLEEP)) {
                    change(body, sleeps);
                }
                sleepers += sleeps ? 1 : 0;
            }
        }
        return sleepers;
    }

    private void join(ContactList contacts) {
        for (int contact = 0; contact < contacts.size; contact++) {
            if (links(contacts, contact)) {
                sets.join(contacts.self(contact), contacts.other(contact));
            }
        }
    }

    private void join(Joint joint, int restless) {
        int a = nodeOf(joint.a, restless);
        int b = nodeOf(joint.b, restless);
        if (a >= 0 && b >= 0) {
            sets.join(a, b);
        }
        if (joint.isDriving() && restless >= 0 && Math.max(a, b) >= 0) {
            sets.join(Math.max(a, b), restless);
        }
    }

    /** Returns a joint's side as a node: a moving kinematic is restless, and what stands still is none. */
    private int nodeOf(int entity, int restless) {
        if (entity < 0 || bodies.isActive(entity)) {
            return entity;
        }
        KinematicBody moving = kinematics.find(entity);
        return moving != null && moving.shift.length() + moving.turn.length() > 0 ? restless : -1;
    }

    private void weighIslands() {
        balances = Capacity.fit(balances, bodies.count + 1);
        Arrays.fill(balances, 0);
        for (int body = 0; body < bodies.count; body++) {
            if (bodies.isActive(body) && !bodies.has(body, Bodies.PART)) {
                balances[sets.root(body)] += (SleepTimers.hasRested(bodies, body) ? 1 : -OUTWEIGHING)
                        / bodies.material(body, Bodies.INVERSE_MASS);
            }
        }
    }

    private void change(int body, boolean sleeps) {
        bodies.setFlag(body, Bodies.ASLEEP, sleeps);
        if (bodies.has(body, Bodies.PART)) {
            Arrays.fill(bodies.path, body * Bodies.PATH, (body + (sleeps ? 1 : 0)) * Bodies.PATH, 0);
            return;
        }
        if (sleeps && bodies.has(body, Bodies.RIGID)) {
            bodies.rigid(body).turn.zero();
        }
        bodies.rest[body * SleepTimers.REST + SleepTimers.SPEED] = sleeps ? SLEEPING : 0;
        if (sleeps) {
            bodies.rest[body * SleepTimers.REST + SleepTimers.TIME] = SleepTimers.REST_TIME;
            Arrays.fill(bodies.motion, body * Bodies.MOTION, body * Bodies.MOTION + Bodies.DAMPING, 0);
            Arrays.fill(bodies.path, body * Bodies.PATH, (body + 1) * Bodies.PATH, 0);
            bodies.flags[body] |= Bodies.MOVED;
        }
    }

    /** Returns, by entity, a number that the bodies of one island share: the highest index among them. */
    public int[] label() {
        sets.reset(bodies.count);
        link(-1);
        return IntStream.range(0, bodies.count).map(sets::root).toArray();
    }

    /** Joins the bodies that touch or are joined. What keeps moving joins the restless node, if there is one. */
    private void link(int restless) {
        for (int index = 0; index < context.blockCount; index++) {
            join(context.blocks[index].contacts);
        }
        for (int body = 0; bodies.rigidCount > 0 && body < bodies.count; body++) {
            if (bodies.has(body, Bodies.PART)) {
                sets.join(body, bodies.owner(body));
            }
        }
        for (Joint joint : joints.all()) {
            if (!joint.isBroken) {
                join(joint, restless);
            }
        }
    }

    public void save(StateWriter out) {
        out.floats(bodies.rest, SleepTimers.REST * bodies.count);
        if (bodies.rigidCount > 0) {
            float[] drift = new float[bodies.count];
            for (int body = 0; body < drift.length; body++) {
                drift[body] = bodies.isRigidBody(body) ? bodies.drift[body] : 0;
            }
            out.floats(drift, drift.length);
        }
    }

    /** Loads the rest times, and returns how many bodies sleep. */
    public int load(StateReader in) {
        System.arraycopy(in.floats(), 0, bodies.rest, 0, SleepTimers.REST * bodies.count);
        if (bodies.rigidCount > 0) {
            System.arraycopy(in.floats(), 0, bodies.drift, 0, bodies.count);
        }
        int sleepers = 0;
        for (int body = 0; body < bodies.count; body++) {
            bodies.setFlag(
                    body,
                    Bodies.ASLEEP,
                    bodies.rest[bodies.owner(body) * SleepTimers.REST + SleepTimers.SPEED] == SLEEPING);
            sleepers += bodies.has(body, Bodies.ASLEEP) ? 1 : 0;
        }
        return sleepers;
    }
}
