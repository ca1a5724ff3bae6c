package dev.carom.debug.internal.recording;

import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.frame.Difference;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.tick.ComponentColumns;
import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.debug.internal.tick.ValueText;
import dev.carom.ecs.Entity;
import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.FieldKind;
import dev.carom.gameplay.Spawner;
import dev.carom.physics.ColliderId;
import dev.carom.physics.JointState;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.StaticCollider;
import dev.carom.scene.internal.StaticComponents;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds where two recordings first differ. Things are paired by name, so their order in the scenes does not matter. */
public final class Diff {
    private static final String ABSENT = "absent";

    private final KnownTypes types = new KnownTypes();
    private final TickView first;
    private final TickView second;
    private final NameTable firstNames;
    private final NameTable secondNames;

    private Diff(TickView first, TickView second) {
        this.first = first;
        this.second = second;
        firstNames = new NameCache().names(first);
        secondNames = new NameCache().names(second);
    }

    /**
     * Compares the ticks that both hold. If those agree but one holds more, that is the difference, in the field
     * {@code ticks}.
     *
     * @throws RecordingException if one cannot be read
     */
    public static Optional<Difference> between(RecordedTimeline one, RecordedTimeline other) {
        return one.guarded(() -> compare(one, other));
    }

    private static Optional<Difference> compare(RecordedTimeline one, RecordedTimeline other) {
        long from = Math.max(one.first(), other.first());
        long to = Math.min(one.last(), other.last());
        Optional<Difference> hidden = Optional.empty();
        for (long tick = from; tick <= to; tick++) {
            if (one.hash(tick) != other.hash(tick)) {
                one.goTo(tick);
                other.goTo(tick);
                if (ExternalEngine.isSkipped(one.view()) || ExternalEngine.isSkipped(other.view())) {
                    continue;
                }
                if (one.view().isRounded() != other.view().isRounded()) {
                    // Only the hashes of a light and a full recording can be compared exactly.
                    return Optional.of(new Difference(tick, "", "hash", hex(one.hash(tick)), hex(other.hash(tick))));
                }
                Optional<Difference> visible = between(one.view(), other.view());
                if (visible.isPresent()) {
                    return visible;
                }
                if (hidden.isEmpty()) {
                    hidden = Optional.of(new Difference(tick, "", "hash", hex(one.hash(tick)), hex(other.hash(tick))));
                }
            }
        }
        if (hidden.isPresent() || (one.first() == other.first() && one.last() == other.last())) {
            return hidden;
        }
        long tick = one.first() == other.first() ? to + 1 : Math.min(one.first(), other.first());
        return Optional.of(new Difference(
                tick, "", "ticks", one.first() + " to " + one.last(), other.first() + " to " + other.last()));
    }

    private static String hex(long hash) {
        return HexFormat.of().toHexDigits(hash);
    }

    /** Compares the settings, who is alive, what does not move by itself, and then the bodies: causes before their effects. */
    static Optional<Difference> between(TickView first, TickView second) {
        Diff diff = new Diff(first, second);
        return diff.singletons().or(diff::things);
    }

    private Optional<Difference> singletons() {
        return components("", settings(first), settings(second)).map(found -> {
            String[] place = found.field().split("\\.", 2);
            return new Difference(
                    found.tick(), place[0], place.length > 1 ? place[1] : "existence", found.first(), found.second());
        });
    }

    /** What a stream says of its engine is no part of the world. */
    private static List<ComponentValues> settings(TickView view) {
        return view.singletons().stream()
                .filter(singleton -> !singleton.name().equals(ExternalEngine.class.getSimpleName()))
                .toList();
    }

    private Optional<Difference> things() {
        Map<String, Deque<ColliderId>> unpaired = new LinkedHashMap<>();
        secondNames
                .ids()
                .forEach(id -> unpaired.computeIfAbsent(secondNames.of(id), unused -> new ArrayDeque<>())
                        .add(id));
        Map<ColliderId, ColliderId> twins = new LinkedHashMap<>();
        for (ColliderId id :
                firstNames.ids().sorted(Comparator.comparing(this::isSimulated)).toList()) {
            ColliderId twin =
                    unpaired.getOrDefault(firstNames.of(id), new ArrayDeque<>()).poll();
            if (twin == null) {
                return Optional.of(new Difference(first.tick(), firstNames.of(id), "existence", "alive", ABSENT));
            }
            twins.put(id, twin);
        }
        return unpaired.entrySet().stream()
                .filter(entry -> !entry.getValue().isEmpty())
                .findFirst()
                .map(entry -> new Difference(first.tick(), entry.getKey(), "existence", ABSENT, "alive"))
                .or(() -> twins(twins));
    }

    private Optional<Difference> twins(Map<ColliderId, ColliderId> twins) {
        Map<Integer, StaticCollider> firstStatics = staticsOf(first);
        Map<Integer, StaticCollider> secondStatics = staticsOf(second);
        return twins.entrySet().stream()
                .flatMap(pair -> components(
                        firstNames.of(pair.getKey()),
                        partsOf(first, firstStatics, pair.getKey()),
                        partsOf(second, secondStatics, pair.getValue()))
                        .stream())
                .findFirst();
    }

    /** Tells whether the solver moves something, which makes a difference in it an effect and no cause. */
    private boolean isSimulated(ColliderId id) {
        return (has(id, PhysicsRadius.class)
                        || has(id, PhysicsDynamicTag.class)
                        || has(id, PhysicsPart.class)
                        || has(id, JointState.class))
                && !has(id, PhysicsStaticTag.class)
                && !has(id, PhysicsKinematicTag.class)
                && !has(id, Spawner.class);
    }

    private boolean has(ColliderId id, Class<? extends Record> type) {
        ComponentColumns columns = first.columns(type);
        return !id.isRegistryStatic()
                && columns != null
                && columns.rowOf(id.entity().index()) >= 0;
    }

    private static Map<Integer, StaticCollider> staticsOf(TickView view) {
        return view.registry().active().stream().collect(Collectors.toMap(StaticCollider::id, collider -> collider));
    }

    private static List<ComponentValues> partsOf(TickView view, Map<Integer, StaticCollider> statics, ColliderId id) {
        StaticCollider collider = statics.get(id.staticId());
        return collider == null
                ? view.components(id)
                : StaticComponents.of(collider).stream()
                        .map(ComponentValues::of)
                        .toList();
    }

    private Optional<Difference> components(String owner, List<ComponentValues> ones, List<ComponentValues> others) {
        Map<String, ComponentValues> unmatched = new LinkedHashMap<>();
        others.forEach(component -> unmatched.put(component.name(), component));
        for (ComponentValues one : ones) {
            ComponentValues other = unmatched.remove(one.name());
            Optional<Difference> found = other != null
                    ? fields(owner, one, other)
                    : defaults(one)
                            .flatMap(unset -> fields(owner, one, unset))
                            .or(() -> Optional.of(new Difference(first.tick(), owner, one.name(), "present", ABSENT)));
            if (found.isPresent()) {
                return found;
            }
        }
        return unmatched.values().stream()
                .findFirst()
                .map(other -> defaults(other)
                        .flatMap(unset -> fields(owner, unset, other))
                        .orElse(new Difference(first.tick(), owner, other.name(), ABSENT, "present")));
    }

    /** What one side leaves out acts as its defaults, so the field that was set says more than "absent". */
    private Optional<ComponentValues> defaults(ComponentValues component) {
        return types.find(component.name()).map(type -> ComponentValues.of(type.defaults()));
    }

    /** A field that only one side has comes from another version of its component, and is no difference between runs. */
    private Optional<Difference> fields(String owner, ComponentValues one, ComponentValues other) {
        for (FieldDescription field : one.description().fields()) {
            if (other.description().fields().stream()
                    .anyMatch(each -> each.name().equals(field.name()))) {
                Object value = named(one.value(field.name()), firstNames);
                Object otherValue = named(other.value(field.name()), secondNames);
                if (!value.equals(otherValue)) {
                    return Optional.of(new Difference(
                            first.tick(),
                            owner,
                            one.name() + "." + field.name(),
                            shown(field, value),
                            shown(field, otherValue)));
                }
            }
        }
        return Optional.empty();
    }

    private static String shown(FieldDescription field, Object value) {
        return field.kind() == FieldKind.BITS && value instanceof Integer bits
                ? Integer.toUnsignedString(bits)
                : ValueText.value(value);
    }

    private static Object named(Object value, NameTable names) {
        return value instanceof Entity entity ? (entity.isNull() ? "none" : names.of(ColliderId.of(entity))) : value;
    }
}
