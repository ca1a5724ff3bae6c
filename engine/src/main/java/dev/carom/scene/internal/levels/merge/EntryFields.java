package dev.carom.scene.internal.levels.merge;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsForce;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsLocks;
import dev.carom.physics.PhysicsMass;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.EditorFlags;
import dev.carom.scene.SceneEntry;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compares and copies entries aspect by aspect, through the descriptions of their components. */
public final class EntryFields {
    /** Lacking one of these is the same as having its defaults. */
    private static final Set<Class<?>> IMPLIED = Set.of(
            LocalTransform.class,
            PhysicsBody.class,
            PhysicsLayer.class,
            PhysicsVelocity.class,
            PhysicsDamping.class,
            PhysicsMass.class,
            PhysicsLocks.class,
            PhysicsForce.class);

    private EntryFields() {}

    static boolean isImplied(Class<?> component) {
        return IMPLIED.contains(component);
    }

    /** Returns the aspects in which two entries differ by more than a tolerance. They may be of different scenes. */
    public static Set<Aspect> differences(SceneEntry one, SceneEntry other, double tolerance) {
        Set<Aspect> differing = EnumSet.noneOf(Aspect.class);
        for (Class<? extends Record> type : typesOf(one, other)) {
            if (!isImplied(type) && one.has(type) != other.has(type)) {
                differing.add(Aspect.of(type, ""));
            }
            List<Object> first = values(one.get(type));
            List<Object> second = values(other.get(type));
            for (int field = 0; field < first.size(); field++) {
                if (!isNear(first.get(field), second.get(field), tolerance)) {
                    differing.add(aspectOf(type, field));
                }
            }
        }
        if (!one.name().equals(other.name())) {
            differing.add(Aspect.NAME);
        }
        if (!one.unknownComponents().equals(other.unknownComponents())) {
            differing.add(Aspect.OTHER);
        }
        if (isPlainStatic(one) && isPlainStatic(other)) {
            differing.remove(Aspect.KIND);
        }
        return differing;
    }

    /** Levels have one kind of static body, where Carom has entities, registry statics and surfaces. */
    private static boolean isPlainStatic(SceneEntry entry) {
        return !entry.get(PhysicsBody.class).trigger()
                && entry.bodyType()
                        .filter(type -> type == BodyType.STATIC || type == BodyType.SURFACE)
                        .isPresent();
    }

    /** Returns an entry with some aspects of another. Its name stays. */
    public static SceneEntry copy(Set<Aspect> aspects, SceneEntry from, SceneEntry onto) {
        SceneEntry result = onto;
        for (Class<? extends Record> type : typesOf(from, onto)) {
            List<Object> values = new ArrayList<>(values(onto.get(type)));
            List<Object> given = values(from.get(type));
            for (int field = 0; field < values.size(); field++) {
                if (aspects.contains(aspectOf(type, field))) {
                    values.set(field, given.get(field));
                }
            }
            Record merged = values.equals(values(onto.get(type)))
                    ? onto.get(type)
                    : values.equals(given)
                            ? from.get(type)
                            : ComponentType.of(type).create(values);
            boolean present = isImplied(type)
                    ? onto.has(type) || !merged.equals(onto.get(type))
                    : (aspects.contains(Aspect.of(type, "")) ? from : onto).has(type);
            result = present ? result.with(merged) : result.without(type);
        }
        return result;
    }

    static Aspect aspectOf(Class<? extends Record> type, int field) {
        return Aspect.of(
                type, ComponentType.of(type).description().fields().get(field).name());
    }

    static List<Object> values(Record component) {
        return ComponentType.typeOf(component).values(component);
    }

    private static Set<Class<? extends Record>> typesOf(SceneEntry one, SceneEntry other) {
        Set<Class<? extends Record>> types = new LinkedHashSet<>();
        Stream.concat(one.components().stream(), other.components().stream())
                .forEach(component -> types.add(component.getClass()));
        types.remove(EditorFlags.class);
        return types;
    }

    private static boolean isNear(Object one, Object other, double tolerance) {
        if (one instanceof Double a && other instanceof Double b) {
            return Math.abs(a - b) <= tolerance;
        } else if (one instanceof Vec3 a && other instanceof Vec3 b) {
            return a.distanceTo(b) <= tolerance;
        } else if (one instanceof Quat a && other instanceof Quat b) {
            Quat turn = a.normalized().inverse().times(b.normalized());
            return 2 * new Vec3(turn.x(), turn.y(), turn.z()).length() <= tolerance;
        } else if (one instanceof Entity a && other instanceof Entity b) {
            return a.isNull() == b.isNull();
        } else if (one instanceof List<?> a && other instanceof List<?> b) {
            return a.size() == b.size()
                    && IntStream.range(0, a.size()).allMatch(at -> isNear(a.get(at), b.get(at), tolerance));
        }
        return one.equals(other);
    }
}
