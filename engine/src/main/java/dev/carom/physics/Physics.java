package dev.carom.physics;

import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.geometry.Shape;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.internal.Pipeline;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The physics of one world: its contacts, casts and queries, and the jobs that run inside its tick. Use it on the
 * world's thread, and not from inside a job. Casts and colliders reflect every write made so far.
 */
public final class Physics {
    private final Pipeline pipeline;

    private Physics(World world) {
        pipeline = Pipeline.of(world);
    }

    public static Physics of(World world) {
        return world.resource(Physics.class, Physics::new);
    }

    /** Returns each pair that touched in the last tick or detection, once, in a fixed order. */
    public List<Contact> contacts() {
        return pipeline.report().contacts(null);
    }

    /** Returns the contacts that one collider has, on either side. */
    public List<Contact> contactsOf(ColliderId collider) {
        return pipeline.report().contacts(collider);
    }

    /** Returns a body's deepest contact with a {@link CollisionSurface}, if it has one. */
    public Optional<Contact> surfaceContact(Entity body) {
        return pipeline.report().surfaceContact(body);
    }

    /** Returns the contacts that began or ended in the last tick or detection. There are none just after a restore. */
    public List<ContactEvent> events() {
        return pipeline.report().events();
    }

    public PhysicsStats stats() {
        return pipeline.stats();
    }

    /** Returns the bodies that are disabled because one of their numbers is not finite. Writing a sound one mends it. */
    public List<Entity> brokenBodies() {
        return pipeline.colliders().broken();
    }

    public Optional<Collider> collider(ColliderId id) {
        return pipeline.colliders().find(id);
    }

    /** Returns the colliders whose main entity is this one, itself included, by looking at each in turn. */
    public List<Entity> partsOf(Entity main) {
        return pipeline.colliders().partsOf(main);
    }

    /** Returns the static colliders and the surfaces. It is the same list, at no cost, until one of them changes. */
    public List<Collider> statics() {
        return pipeline.colliders().statics();
    }

    public List<Collider> kinematics() {
        return pipeline.colliders().kinematics();
    }

    /** Returns the name of a collider, even of one that has just gone and still figures in {@link #events}. */
    public String name(ColliderId id) {
        return pipeline.colliders().name(id);
    }

    /** Returns a dynamic body's velocity, or the one derived from a kinematic's last move, or else zero. */
    public PhysicsVelocity velocity(Entity body) {
        return pipeline.colliders().velocity(body);
    }

    public boolean isAsleep(Entity body) {
        return pipeline.colliders().isAsleep(body);
    }

    /** Returns the whole mass of a dynamic body, or of the one that a part belongs to. */
    public double mass(Entity body) {
        return pipeline.commands().mass(body);
    }

    /** Returns a dynamic body's centre of mass, in the world. */
    public Vec3 centerOfMass(Entity body) {
        return pipeline.commands().centerOfMass(body);
    }

    /**
     * Changes a dynamic body's velocity and spin at once, by an impulse at a point in the world. This and the calls below
     * write components, and a part stands for its body.
     *
     * @throws IllegalArgumentException if the entity is not dynamic, or a number is not finite
     */
    public void applyImpulse(Entity body, Vec3 impulse, Vec3 point) {
        pipeline.commands().applyImpulse(body, impulse, point);
    }

    /** Applies a force at a point in the world, throughout the next tick. Several add up. */
    public void applyForce(Entity body, Vec3 force, Vec3 point) {
        pipeline.commands().applyForce(body, force, point);
    }

    /** Wakes a dynamic body, and so its island. */
    public void wake(Entity body) {
        pipeline.commands().wake(body);
    }

    /**
     * Puts an entity somewhere without passing through what lies between. Its parts and the kinematics that ride on it come
     * along. A kinematic whose transform is simply written sweeps there, and pushes what it meets.
     */
    public void teleport(Entity entity, Pose pose) {
        pipeline.commands().teleport(entity, pose);
    }

    /**
     * Moves a {@link CharacterController} now, by collide and slide, and returns what it hit. No time passes: gravity and its
     * own velocity act in the next tick, as ever.
     */
    public CharacterState moveCharacter(Entity character, Vec3 displacement) {
        return pipeline.characters().move(character, displacement);
    }

    /** Returns the joints that broke in the last tick. Their entities stay, with a broken {@link JointState}. */
    public List<Entity> brokenJoints() {
        return pipeline.brokenJoints();
    }

    /** Returns what the ticks so far have logged about components that do nothing where they are, once for each name. */
    public List<String> warnings() {
        return pipeline.warnings();
    }

    /** Says why two things do or do not collide, by the same filter and tests as the tick. */
    public Explanation explain(ColliderId a, ColliderId b) {
        return pipeline.explainer().explain(a, b);
    }

    /** Returns the first hit on the segment between two points. */
    public Optional<CastHit> lineCast(Vec3 from, Vec3 to, QueryFilter filter) {
        return sphereCast(from, to, 0, filter);
    }

    /** Returns every collider on the segment between two points, once each and nearest first. */
    public List<CastHit> lineCastAll(Vec3 from, Vec3 to, QueryFilter filter) {
        return sphereCastAll(from, to, 0, filter);
    }

    /** Returns the first hit of a sphere whose centre moves between two points. */
    public Optional<CastHit> sphereCast(Vec3 from, Vec3 to, double radius, QueryFilter filter) {
        return pipeline.queries().cast(from, to, radius, filter, true).stream().findFirst();
    }

    public List<CastHit> sphereCastAll(Vec3 from, Vec3 to, double radius, QueryFilter filter) {
        return pipeline.queries().cast(from, to, radius, filter, false);
    }

    /** Returns the first hit of a convex shape that moves from a pose to a position, without turning. */
    public Optional<CastHit> shapeCast(Shape shape, Pose from, Vec3 to, QueryFilter filter) {
        return pipeline.queries().cast(shape, from, to, filter, true).stream().findFirst();
    }

    public List<CastHit> shapeCastAll(Shape shape, Pose from, Vec3 to, QueryFilter filter) {
        return pipeline.queries().cast(shape, from, to, filter, false);
    }

    /** Returns the colliders that a bounded shape overlaps, in a fixed order. */
    public List<ColliderId> overlap(Shape shape, Pose pose, QueryFilter filter) {
        return pipeline.queries().overlap(shape, pose, filter);
    }

    /** Adds a job over all bodies. Jobs of every kind run at the end of each pass, in the order in which they were added. */
    public void addBodyJob(BodyJob job) {
        pipeline.jobs().addBodyJob(job);
    }

    /** Adds a job over the contacts between bodies, statics and triggers. */
    public void addContactJob(ContactJob job) {
        pipeline.jobs().addContactJob(job, false);
    }

    /** Adds a job over the bodies that touch a {@link CollisionSurface}. */
    public void addSurfaceJob(ContactJob job) {
        pipeline.jobs().addContactJob(job, true);
    }

    /** Adds a job over the entities on a segment. Its ends are asked for in each pass, on the world's thread. */
    public void addLineCastJob(Supplier<Vec3> from, Supplier<Vec3> to, QueryFilter filter, LineCastJob job) {
        pipeline.jobs().addLineCastJob(from, to, filter, job);
    }

    /** Runs a system once a tick at a moment of the physics, after those added before it. */
    public void addHook(PhysicsHook moment, Consumer<World> hook) {
        pipeline.jobs().addHook(moment, hook);
    }

    /** Removes a job of any kind, given as it was added, and tells whether it was there. */
    public boolean removeJob(Object job) {
        return pipeline.jobs().removeJob(job);
    }

    /** Removes a hook, and tells whether it was there. */
    public boolean removeHook(PhysicsHook moment, Consumer<World> hook) {
        return pipeline.jobs().removeHook(moment, hook);
    }

    /**
     * Runs a job over all bodies now.
     *
     * @throws IllegalStateException outside an {@code AFTER_IMPORT} or {@code BEFORE_EXPORT} hook
     */
    public void forEachBody(BodyJob job) {
        pipeline.jobs().runNow(job);
    }
}
