package dev.carom.debug.internal.diagnosis;

import dev.carom.debug.Diagnosis;
import dev.carom.debug.internal.analysis.JointRow;
import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.tick.ComponentColumns;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.debug.internal.tick.FrameBodyReader;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.debug.internal.tick.ValueText;
import dev.carom.ecs.internal.Packed;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Hit;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.CharacterController;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.internal.body.KinematicMotion;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The latest tick as the detectors see it: each moving collider with its recent past, and the level around them. */
final class TrackedTick {
    private static final FrameRequest LAYERS = new FrameRequest(Set.of(FrameRequest.Part.LAYERS), List.of());

    final TickView view;
    final long number;
    /** The simulated time since the tick that was seen before. */
    final double seconds;
    /** Whether that was the tick just before. */
    final boolean follows;

    final Vec3 gravity;
    /** Against gravity, or else +Y. */
    final Vec3 up;

    final Optional<ExternalEngine> engine;
    final boolean hasJoints;
    final List<TrackedBody> bodies = new ArrayList<>();

    private final Diagnoser diagnoser;
    private final List<TrackedBody> kinematics = new ArrayList<>();

    TrackedTick(Diagnoser diagnoser, TickView view, long tickBefore) {
        this.diagnoser = diagnoser;
        this.view = view;
        number = view.tick();
        PhysicsConfig config = view.singleton(PhysicsConfig.class);
        seconds = config.tickSeconds() * config.timeScale() * (double) (number - tickBefore);
        follows = number == tickBefore + 1;
        gravity = config.gravity();
        up = gravity.length() > 0 ? gravity.negated().normalized() : Vec3.Y;
        engine = ExternalEngine.of(view);
        hasJoints = view.columns(PhysicsJoint.class) != null;
        trackDynamics();
        trackKinematics();
        diagnoser.tracks.keepSeenIn(number);
        trackContacts();
    }

    private void trackDynamics() {
        FrameBodies frame = diagnoser.frameBodies;
        FrameBodyReader.read(view, frame, LAYERS);
        Velocities velocities = new Velocities(view.columns(PhysicsVelocity.class));
        for (int at = 0; at < frame.count; at++) {
            if (!frame.is(at, FrameBodies.DISABLED)) {
                track(frame.solid(at), velocities, ColliderKeys.index(frame.owner(at))).halfThickness =
                        frame.halfThickness(at);
            }
        }
        for (int at = 0; at < frame.count; at++) {
            TrackedBody part = frame.is(at, FrameBodies.PART) ? diagnoser.tracks.get(frame.id(at)) : null;
            if (part != null) {
                part.owner = find(ColliderKeys.id(frame.owner(at))).orElse(part);
            }
        }
    }

    private void trackKinematics() {
        Velocities velocities =
                new Velocities(view.columns(engine.isPresent() ? PhysicsVelocity.class : KinematicMotion.class));
        ComponentColumns characters = view.columns(CharacterController.class);
        for (PosedCollider collider : view.kinematics()) {
            int entity = collider.id().entity().index();
            TrackedBody body = track(collider, velocities, entity);
            body.isCharacter = characters != null && characters.rowOf(entity) >= 0;
            if (body.isCharacter) {
                Vec3 half = collider.shape().bounds(Pose.IDENTITY).halfExtents();
                body.halfThickness = Math.min(half.x(), Math.min(half.y(), half.z()));
            }
            kinematics.add(body);
        }
    }

    /** A component's linear and angular velocities. An entity without it stands still. */
    private static final class Velocities {
        private final @Nullable ComponentColumns columns;
        final double[] linear;
        final double[] angular;

        Velocities(@Nullable ComponentColumns columns) {
            this.columns = columns;
            linear = columns == null ? new double[0] : columns.doubles("linear");
            angular = columns == null ? new double[0] : columns.doubles("angular");
        }

        Vec3 of(int entity, double[] column) {
            int row = columns == null ? -1 : columns.rowOf(entity);
            return row < 0 ? Vec3.ZERO : Packed.vector(column, 3 * row);
        }
    }

    private TrackedBody track(PosedCollider collider, Velocities velocities, int entity) {
        TrackedBody body = diagnoser.tracks.getOrAdd(collider);
        body.update(
                collider, velocities.of(entity, velocities.linear), velocities.of(entity, velocities.angular), number);
        bodies.add(body);
        return body;
    }

    private void trackContacts() {
        Contacts contacts = diagnoser.contacts;
        view.listContacts(contacts, false);
        for (int at = 0; at < contacts.count; at++) {
            if (!contacts.isTrigger(at)) {
                touch(
                        contacts.a(at),
                        new TrackedBody.Touching(
                                contacts.b(at),
                                contacts.point(at),
                                contacts.normal(at),
                                contacts.depths[at],
                                contacts.impulses[at]));
                touch(
                        contacts.b(at),
                        new TrackedBody.Touching(
                                contacts.a(at),
                                contacts.point(at),
                                contacts.normal(at).negated(),
                                contacts.depths[at],
                                contacts.impulses[at]));
            }
        }
    }

    private void touch(ColliderId id, TrackedBody.Touching touch) {
        TrackedBody body = diagnoser.tracks.get(id);
        if (body != null) {
            body.touches.add(touch);
            if (body.isPart()) {
                body.owner.touches.add(touch);
            }
        }
    }

    Optional<TrackedBody> find(ColliderId id) {
        return Optional.ofNullable(diagnoser.tracks.get(id));
    }

    boolean isDynamic(ColliderId id) {
        return find(id).filter(body -> body.collider.type() == BodyType.DYNAMIC).isPresent();
    }

    /** Returns the solid statics and kinematics. */
    Stream<PosedCollider> level() {
        return Stream.concat(diagnoser.statics.all().stream(), solidKinematics());
    }

    /** Returns those of them whose bounds meet a box. */
    Stream<PosedCollider> levelIn(Aabb box) {
        return Stream.concat(
                diagnoser.statics.overlapping(box),
                solidKinematics()
                        .filter(collider ->
                                collider.shape().bounds(collider.pose()).overlaps(box)));
    }

    private Stream<PosedCollider> solidKinematics() {
        return kinematics.stream()
                .filter(body -> !body.isCharacter && !body.collider.trigger() && body.isFinite())
                .map(body -> body.collider);
    }

    /** Casts a ray or a sphere through the part of the level that a body collides with. */
    Optional<Hit> cast(TrackedBody body, Vec3 from, Vec3 path, double radius) {
        return levelIn(around(from, from.plus(path)).grown(radius))
                .filter(collider -> passesFilter(body.collider, collider))
                .flatMap(collider ->
                        Geometry.sphereCast(collider.shape(), collider.pose(), from, path, path.length(), radius)
                                .stream())
                .min(Comparator.comparingDouble(Hit::distance));
    }

    static Aabb around(Vec3 one, Vec3 other) {
        return new Aabb(one.min(other), one.max(other));
    }

    /** An unknown rule counts as the strictest. */
    boolean passesFilter(PosedCollider a, PosedCollider b) {
        return !a.trigger()
                && !b.trigger()
                && engine.map(ExternalEngine::filter)
                        .filter(rule -> rule != ExternalEngine.Filter.UNKNOWN)
                        .orElse(ExternalEngine.Filter.BOTH)
                        .pairs(a, b);
    }

    /** Tells whether the engine should keep two colliders apart. It is slow, so ask it last. */
    boolean shouldCollide(PosedCollider a, PosedCollider b) {
        return passesFilter(a, b)
                && !groupOf(a.id()).equals(groupOf(b.id()))
                && JointRow.between(view, diagnoser.names, a.id(), b.id()).isEmpty();
    }

    private ColliderId groupOf(ColliderId id) {
        ColliderId body = view.owner(id);
        return view.find(body, PhysicsBody.class)
                .map(PhysicsBody::main)
                .filter(main -> !main.isNull())
                .map(ColliderId::of)
                .orElse(body);
    }

    String name(ColliderId id) {
        return diagnoser.names.of(id);
    }

    /** Adds a finding. The message is a format, in which each {@code Double} is written to three digits and each id as its name. */
    void report(String code, long inTick, Vec3 where, List<ColliderId> subjects, String message, Object... parts) {
        Object[] words = Stream.of(parts)
                .map(part -> part instanceof Double figure
                        ? ValueText.rounded(figure)
                        : part instanceof ColliderId id ? name(id) : part)
                .toArray();
        diagnoser.add(new Diagnosis(
                code,
                inTick,
                subjects,
                subjects.stream().map(this::name).toList(),
                String.format(Locale.ROOT, message, words),
                where));
    }
}
