package dev.carom.physics.internal.constraint;

import static dev.carom.physics.internal.constraint.ManifoldConstraints.ARM_A;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.ARM_B;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.BLOCK_GAP;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.CHANGE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.FIRST_POINT;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.FRICTION;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.GAP;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.HAS_BLOCK;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.IMPULSE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.LEVER;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.MASS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.NORMAL;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.POINT;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.POINT_STIFFNESS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.PUSH_RATE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.RADIUS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.REBOUND;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.RESPONSE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.ROLL_LIMIT;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.ROLL_MASS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.SCALE_A;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.SCALE_B;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.SHARE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.SLIDE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.SLIDE_MASS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.STIFFNESS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.STRIDE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.SURFACE_SPEED;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TANGENT1;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TANGENT2;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TILT_RATE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TILT_STIFFNESS;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TOTAL;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TOTAL_SLIDE;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TWIST;
import static dev.carom.physics.internal.constraint.ManifoldConstraints.TWIST_MASS;

import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Vec3;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.RigidCollider;
import dev.carom.physics.internal.body.Symmetric3;

/** One thread's builder of manifold constraints. */
public final class ManifoldConstraintBuilder {
    /** Whether any of its constraints bounces. */
    public boolean hasBounce;

    private final PhysicsContext context;
    private final Bodies bodies;
    private final ConstraintGraph graph;
    private final ManifoldConstraints constraints;
    private final SolverBodies slots;
    private final Vec3d normal = new Vec3d();
    private final Vec3d tangent1 = new Vec3d();
    private final Vec3d tangent2 = new Vec3d();

    /** The manifold's centre, from the contact's point. */
    private final Vec3d center = new Vec3d();

    private final Vec3d arm = new Vec3d();
    private final Vec3d lever = new Vec3d();
    private final Vec3d response = new Vec3d();
    private final Vec3d scratch = new Vec3d();

    private final double[] worldCenter = new double[3];

    private final ManifoldMass mass = new ManifoldMass();

    /** The sum of (1, lever, lever) times its transpose over the points, and then its inverse. */
    private final Symmetric3 spread = new Symmetric3();

    /** The speed along the normal at the centre and the two tilts' rates, at the start of the pass. */
    private final Vec3d approach = new Vec3d();

    public ManifoldConstraintBuilder(
            PhysicsContext context, ConstraintGraph graph, ManifoldConstraints constraints, SolverBodies slots) {
        this.context = context;
        this.graph = graph;
        this.constraints = constraints;
        this.slots = slots;
        bodies = context.bodies;
    }

    /** Makes room for a graph's manifolds, before any thread loads them. */
    public void reserve() {
        constraints.reserve(graph.starts[ConstraintGraph.MANIFOLDS][ConstraintGraph.COLOURS]);
        hasBounce = false;
    }

    public void load(int run) {
        ContactList contacts = graph.batch.contacts(context, run);
        for (int contact = graph.batch.from(run), end = graph.batch.to(run); contact < end; contact++) {
            int ticket = contacts.get(contact, ContactList.CONSTRAINT);
            if (ticket != -1 && contacts.has(contact, ContactList.MANIFOLD)) {
                int constraint = graph.constraint(ConstraintGraph.MANIFOLDS, ticket);
                contacts.set(contact, ContactList.CONSTRAINT, constraint);
                load(constraint, contacts, contact);
            }
        }
    }

    private void load(int constraint, ContactList contacts, int contact) {
        float[] data = constraints.data;
        int at = constraint * STRIDE;
        int self = contacts.self(contact);
        int other = contacts.other(contact);
        normal.load(contacts.floats, contact * ContactList.FLOATS + ContactList.NORMAL)
                .store(data, at + NORMAL);
        tangent1.perpendicular(normal).store(data, at + TANGENT1);
        tangent2.cross(normal, tangent1).store(data, at + TANGENT2);
        findCenter(contacts, contact);
        mass.clear();
        approach.zero();
        data[at + SURFACE_SPEED] = 0;
        data[at + SURFACE_SPEED + 1] = 0;
        double time = contacts.number(contact, ContactList.TIME);
        constraints.first[constraint] = addBody(self, time, at, 1);
        float rootFriction;
        float bounciness;
        float rolling;

        float hardness = 1;

        if (ColliderCodes.isDynamic(other)) {
            constraints.second[constraint] = addBody(other, time, at, -1);
            rootFriction = bodies.material(other, Bodies.ROOT_FRICTION);
            bounciness = bodies.material(other, Bodies.BOUNCINESS);
            rolling = bodies.rollingResistance(other);

        } else {
            ColliderProxy proxy = contacts.proxies[contact];
            constraints.second[constraint] = addFixed(constraint, proxy, contacts, contact);
            rootFriction = proxy.rootFriction;
            bounciness = proxy.bounciness;
            rolling = proxy.rollingResistance;
            hardness = proxy.hardness();
        }
        loadSprings(constraint, hardness);
        data[at + FRICTION] = bodies.material(self, Bodies.ROOT_FRICTION) * rootFriction;
        rolling = Math.max(bodies.rollingResistance(self), rolling);
        data[at + ROLL_LIMIT] = rolling == 0
                ? 0
                : rolling
                        * (float) Math.min(
                                rollingRadius(self), rollingRadius(ColliderCodes.isDynamic(other) ? other : self));
        loadFriction(at, contacts, contact);
        loadPoints(constraint, contacts, contact, Math.max(bodies.material(self, Bodies.BOUNCINESS), bounciness));
    }

    private void loadSprings(int constraint, float hardness) {
        float[] data = constraints.data;
        int at = constraint * STRIDE;
        boolean isTower = slots.state[constraints.first[constraint] + SolverBodies.DEGREE] <= 2
                && slots.state[constraints.second[constraint] + SolverBodies.DEGREE] <= 2;
        Softness push = isTower ? Softness.TOWER : Softness.MANIFOLDS;
        Softness tilt = isTower ? Softness.TOWER_TILT : Softness.MANIFOLDS;
        float rate = hardness / context.settings.stepSeconds;
        data[at + PUSH_RATE] = push.pushPerStep * rate;
        data[at + STIFFNESS] = push.stiffness;
        data[at + TILT_RATE] = tilt.pushPerStep * rate;
        data[at + TILT_STIFFNESS] = tilt.stiffness;
    }

    private double rollingRadius(int body) {
        return bodies.has(body, Bodies.RIGID) ? bodies.collider(body).rollingRadius() : bodies.radius(body);
    }

    /** Friction acts among the points that touch, and fades out for those that are further off than the nearest. */
    private void findCenter(ContactList contacts, int contact) {
        if (contacts.pointCount(contact) == 1) {
            center.load(contacts.manifolds, ContactList.pointAt(contact, 0));
            scratch.load(contacts.points, 3 * contact).add(center).store(worldCenter, 0);
            return;
        }
        double nearest = Math.max(0, contacts.number(contact, ContactList.GAP));
        double fade = 1 / (10 * contacts.manifolds[contact * ContactList.MANIFOLD_FLOATS + ContactList.TOLERANCE]);
        double total = 0;
        center.zero();
        for (int point = 0; point < contacts.pointCount(contact); point++) {
            int from = ContactList.pointAt(contact, point);
            double beyond = (contacts.manifolds[from + ContactList.POINT_GAP] - nearest) * fade;
            double weight = beyond <= 0 ? 1 : beyond < 1 ? 1 - beyond : 0;
            center.add(scratch.load(contacts.manifolds, from), weight);
            total += weight;
        }
        scratch.load(contacts.points, 3 * contact).add(center.scale(1 / total)).store(worldCenter, 0);
    }

    /** Adds one side, a or with a sign of -1 b, and returns its slot. */
    private int addBody(int entity, double time, int at, int sign) {
        int body = bodies.owner(entity);
        int slot = slots.of(body);
        boolean isRigid = bodies.has(body, Bodies.RIGID);
        scratch.load(slots.centers, slot / SolverBodies.STRIDE * 3);
        if (time > 0) {
            scratch.add(
                    isRigid
                            ? bodies.rigid(body).predictedMove
                            : arm.load(bodies.path, body * Bodies.PATH + Bodies.PREDICTED),
                    time);
        }
        arm.load(worldCenter, 0).subtract(scratch).store(constraints.data, at + (sign > 0 ? ARM_A : ARM_B));
        float scale = slots.spinScale(body);
        constraints.data[at + (sign > 0 ? SCALE_A : SCALE_B)] = scale;
        mass.add(normal, tangent1, tangent2, arm, slots.angular, slot, scale);
        addApproach(slot, scale, sign);
        if (bodies.has(entity, Bodies.CONVEYOR)) {
            RigidCollider collider = bodies.collider(entity);
            addSurfaceVelocity(
                    at, collider.piece.transform.rotate(scratch.set(collider.surfaceVelocity), scratch), sign);
        }
        return slot;
    }

    private void addApproach(int slot, float scale, int sign) {
        Vec3d spin = response.load(slots.state, slot + SolverBodies.UX).scale(scale);
        approach.add(
                scratch.set(
                        normal.dot(lever.load(slots.state, slot + SolverBodies.VX)) + normal.dotCross(spin, arm),
                        spin.dot(tangent1),
                        spin.dot(tangent2)),
                sign);
    }

    private void addSurfaceVelocity(int at, Vec3d velocity, int sign) {
        constraints.data[at + SURFACE_SPEED] += (float) (sign * velocity.dot(tangent1));
        constraints.data[at + SURFACE_SPEED + 1] += (float) (sign * velocity.dot(tangent2));
    }

    private int addFixed(int constraint, ColliderProxy proxy, ContactList contacts, int contact) {
        int at = constraint * STRIDE;
        int fixed = graph.fixedCount(ConstraintGraph.BALLS)
                + constraint
                - graph.starts[ConstraintGraph.MANIFOLDS][ConstraintGraph.BODY_COLOURS];
        int slot = slots.loadFixed(fixed, proxy, contacts, contact, worldCenter, 0);
        arm.zero().store(constraints.data, at + ARM_B);
        constraints.data[at + SCALE_B] = 1;
        if (proxy.isMoving) {
            scratch.set(proxy.turn).scale(1 / context.settings.passSeconds).store(slots.state, slot + SolverBodies.UX);
            addApproach(slot, 1, -1);
        }
        if (proxy.isConveyor) {
            Vec3 local = proxy.body.surfaceVelocity();
            addSurfaceVelocity(
                    at,
                    scratch.set(
                            proxy.toWorld(0, 0, local.x(), local.y(), local.z()),
                            proxy.toWorld(1, 0, local.x(), local.y(), local.z()),
                            proxy.toWorld(2, 0, local.x(), local.y(), local.z())),
                    -1);
        }
        return slot;
    }

    private void loadFriction(int at, ContactList contacts, int contact) {
        float[] data = constraints.data;
        double slide11 = mass.friction.moments.x;
        double slide12 = mass.friction.products.z;
        double slide22 = mass.friction.moments.y;
        // Locks can leave one direction of sliding immovable, and the matrix singular without this.
        double floor = 1e-4 * (slide11 + slide22);
        double inverse = reciprocal((slide11 + floor) * (slide22 + floor) - slide12 * slide12);
        Float3.put(data, at + SLIDE_MASS, (float) ((slide22 + floor) * inverse), (float) (-slide12 * inverse), (float)
                ((slide11 + floor) * inverse));
        data[at + TWIST_MASS] = (float) reciprocal(mass.friction.moments.z);
        data[at + ROLL_MASS] = data[at + ROLL_LIMIT] == 0
                ? 0
                : (float) reciprocal(
                        Math.max(mass.points.moments.y, mass.points.moments.z) + Math.abs(mass.points.products.x));
        mass.storeAcross(data, at + ManifoldConstraints.ACROSS);
        Float3.zero(data, at + CHANGE);
        scratch.load(contacts.floats, contact * ContactList.FLOATS + ContactList.WARM + 1);
        data[at + SLIDE] = (float) scratch.dot(tangent1);
        data[at + SLIDE + 1] = (float) scratch.dot(tangent2);
        scratch.load(contacts.manifolds, contact * ContactList.MANIFOLD_FLOATS + ContactList.WARM_TORQUE);
        float rolls = data[at + ROLL_LIMIT] > 0 ? 1 : 0;
        Float3.put(
                data,
                at + TWIST,
                (float) scratch.dot(normal),
                rolls * (float) scratch.dot(tangent1),
                rolls * (float) scratch.dot(tangent2));
        data[at + TOTAL_SLIDE] = 0;
        data[at + TOTAL_SLIDE + 1] = 0;
    }

    private static double reciprocal(double value) {
        return value > 1e-30 ? 1 / value : 0;
    }

    private void loadPoints(int constraint, ContactList contacts, int contact, float bounciness) {
        float[] data = constraints.data;
        int at = constraint * STRIDE;
        int point = at + FIRST_POINT;
        double sharedMass = 0;
        int touching = 0;
        for (int index = 0; index < contacts.pointCount(contact); index++, point += POINT) {
            int from = ContactList.pointAt(contact, index);
            scratch.load(contacts.manifolds, from).subtract(center);
            double lever1 = scratch.dot(tangent2);
            double lever2 = -scratch.dot(tangent1);
            mass.points.times(lever.set(1, lever1, lever2), response).store(data, point + RESPONSE);
            data[point + LEVER] = (float) lever1;
            data[point + LEVER + 1] = (float) lever2;
            data[point + MASS] = (float) reciprocal(response.dot(lever));
            data[point + GAP] = contacts.manifolds[from + ContactList.POINT_GAP];
            data[point + IMPULSE] = contacts.manifolds[from + ContactList.POINT_IMPULSE];
            data[point + TOTAL] = 0;
            data[point + RADIUS] = (float) Math.sqrt(lever1 * lever1 + lever2 * lever2);
            data[point + REBOUND] =
                    bounciness > 0 ? bounciness * impactSpeed(constraint, approach.dot(lever), data[point + GAP]) : 0;
            hasBounce |= data[point + REBOUND] > 0;
            if (data[point + GAP] <= Math.max(0, contacts.number(contact, ContactList.GAP)) + context.settings.slop) {
                sharedMass += data[point + MASS];
                touching++;
            }
        }
        constraints.ends[constraint] = point;
        data[at + POINT_STIFFNESS] =
                (float) (1 / (1 + (1 / data[at + STIFFNESS] - 1) * Math.max(1, sharedMass * mass.points.moments.x)));
        data[at + HAS_BLOCK] = touching >= 3
                        && touching == contacts.pointCount(contact)
                        && loadShares(at, point)
                        && mass.storeBlock(data, at)
                ? 1
                : 0;
        if (touching >= 3) {
            slots.extra[constraints.first[constraint] + SolverBodies.ON_FACE] = 1;
            slots.extra[constraints.second[constraint] + SolverBodies.ON_FACE] = 1;
        }
    }

    /** Spreads the block's impulse over the points by least squares, which also fits a plane to their gaps. */
    private boolean loadShares(int at, int end) {
        float[] data = constraints.data;
        spread.moments.zero();
        spread.products.zero();
        for (int point = at + FIRST_POINT; point < end; point += POINT) {
            double lever1 = data[point + LEVER];
            double lever2 = data[point + LEVER + 1];
            spread.moments.add(scratch.set(1, lever1 * lever1, lever2 * lever2));
            spread.products.add(scratch.set(lever1 * lever2, lever2, lever1));
        }
        if (!mass.invert(spread)) {
            return false;
        }
        response.zero();
        for (int point = at + FIRST_POINT; point < end; point += POINT) {
            spread.times(scratch.set(1, data[point + LEVER], data[point + LEVER + 1]), scratch)
                    .store(data, point + SHARE);
            response.add(scratch, data[point + GAP]);
        }
        response.store(data, at + BLOCK_GAP);
        return true;
    }

    /** Returns the speed at which a point arrives, by u² = w² − 2·a·s, or 0 if that is too slow to bounce. */
    private float impactSpeed(int constraint, double speed, double gap) {
        double pull = normal.dotDifference(
                scratch.load(slots.extra, constraints.first[constraint] + SolverBodies.PULL),
                response.load(slots.extra, constraints.second[constraint] + SolverBodies.PULL));
        double now = speed + pull * context.settings.stepSeconds / 2;
        double squared = now * now - 2 * pull * Math.max(0, gap);
        double least =
                Math.max(context.settings.config.bounceThreshold(), 2 * Math.abs(pull) * context.settings.passSeconds);
        return now < 0 && squared > least * least ? (float) Math.sqrt(squared) : 0;
    }
}
