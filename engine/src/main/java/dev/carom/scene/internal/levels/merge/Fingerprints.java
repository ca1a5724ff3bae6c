package dev.carom.scene.internal.levels.merge;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsMesh;
import dev.carom.scene.EditorFlags;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.Workspace;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Hashes each aspect of an entry to five characters. Fields at their defaults do not count, so that a fingerprint
 * outlasts a release that adds a field.
 */
public final class Fingerprints {
    private static final String DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
    private static final int WIDTH = 5;
    private static final List<Aspect> ASPECTS = List.of(Aspect.values());
    private static final int LENGTH = WIDTH * ASPECTS.size();

    /** A level's copies of a mesh share one component. */
    private final IdentityHashMap<Record, long[]> meshes = new IdentityHashMap<>();

    public String of(SceneEntry entry) {
        long[] sums = new long[ASPECTS.size()];
        sums[Aspect.NAME.ordinal()] = hash(entry.name());
        entry.unknownComponents().forEach((name, json) -> sums[Aspect.OTHER.ordinal()] += hash(List.of(name, json)));
        for (Record component : entry.components()) {
            if (!(component instanceof EditorFlags)) {
                long[] own = component instanceof PhysicsMesh || component instanceof PhysicsHull
                        ? meshes.computeIfAbsent(component, Fingerprints::hashes)
                        : hashes(component);
                Arrays.setAll(sums, aspect -> sums[aspect] + own[aspect]);
            }
        }
        StringBuilder text = new StringBuilder(LENGTH);
        Arrays.stream(sums).forEach(sum -> append(sum, text));
        return text.toString();
    }

    /** Returns the fingerprint of a scene's singletons and layer names. */
    public static String ofSettings(Scene scene) {
        long sum = scene.layerNames().entrySet().stream()
                .mapToLong(layer -> hash(List.of(layer.getKey(), layer.getValue())))
                .sum();
        for (Record singleton : scene.withoutSingleton(Workspace.class).singletons()) {
            sum += singleton.equals(ComponentType.typeOf(singleton).defaults())
                    ? 0
                    : Arrays.stream(hashes(singleton)).sum();
        }
        return append(sum, new StringBuilder()).toString();
    }

    /** Returns the aspects in which two fingerprints differ. One that is missing or damaged differs in all. */
    static Set<Aspect> differences(String one, String other) {
        Set<Aspect> differing = EnumSet.allOf(Aspect.class);
        differing.removeIf(
                aspect -> one.regionMatches(WIDTH * aspect.ordinal(), other, WIDTH * aspect.ordinal(), WIDTH));
        return differing;
    }

    /** Returns a fingerprint with some aspects of a whole one. */
    static String copy(Set<Aspect> aspects, String from, String onto) {
        StringBuilder text = new StringBuilder(onto.length() == LENGTH ? onto : "?".repeat(LENGTH));
        for (Aspect aspect : aspects) {
            int start = WIDTH * aspect.ordinal();
            text.replace(start, start + WIDTH, from.substring(start, start + WIDTH));
        }
        return text.toString();
    }

    static String withoutName(String fingerprint) {
        return copy(Set.of(Aspect.NAME), "?".repeat(LENGTH), fingerprint);
    }

    private static StringBuilder append(long hash, StringBuilder text) {
        for (int digit = 0; digit < WIDTH; digit++) {
            text.append(DIGITS.charAt((int) (hash >>> (6 * digit)) & 63));
        }
        return text;
    }

    private static long[] hashes(Record component) {
        ComponentType<Record> type = ComponentType.typeOf(component);
        long[] sums = new long[ASPECTS.size()];
        if (!EntryFields.isImplied(component.getClass())) {
            sums[Aspect.of(component.getClass(), "").ordinal()] = hash(type.name());
        }
        List<Object> values = type.values(component);
        List<Object> defaults = type.values(type.defaults());
        for (int field = 0; field < values.size(); field++) {
            long value = hash(values.get(field));
            if (value != hash(defaults.get(field))) {
                String name = type.description().fields().get(field).name();
                sums[Aspect.of(component.getClass(), name).ordinal()] += mix(mix(hash(type.name()), hash(name)), value);
            }
        }
        return sums;
    }

    /** Numbers count as the 32-bit floats that a level holds. */
    private static long hash(Object value) {
        if (value instanceof Double number) {
            return bits(number);
        } else if (value instanceof Vec3 vector) {
            return mix(mix(bits(vector.x()), bits(vector.y())), bits(vector.z()));
        } else if (value instanceof Quat turn) {
            return mix(mix(mix(bits(turn.x()), bits(turn.y())), bits(turn.z())), bits(turn.w()));
        } else if (value instanceof Entity entity) {
            return entity.isNull() ? 0 : 1;
        } else if (value instanceof Number whole) {
            return mix(1, whole.longValue());
        } else if (value instanceof List<?> items) {
            long hash = items.size();
            for (Object item : items) {
                hash = mix(hash, hash(item));
            }
            return hash;
        }
        return value.toString().chars().asLongStream().reduce(2, Fingerprints::mix);
    }

    private static long bits(double number) {
        return mix(3, Float.floatToIntBits((float) number + 0f));
    }

    /** One round of multiply and xor-shift, with the 64-bit golden ratio. */
    private static long mix(long hash, long value) {
        long mixed = (Long.rotateLeft(hash, 23) ^ value) * 0x9E3779B97F4A7C15L;
        return mixed ^ (mixed >>> 32);
    }
}
