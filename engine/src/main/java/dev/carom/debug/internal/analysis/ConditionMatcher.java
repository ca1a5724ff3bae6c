package dev.carom.debug.internal.analysis;

import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.frame.Statistics;
import dev.carom.debug.internal.tick.ComponentColumns;
import dev.carom.debug.internal.tick.FrameBodyReader;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickEvents;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.debug.internal.tick.ValueText;
import dev.carom.ecs.internal.Capacity;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterController;
import dev.carom.physics.ColliderId;
import dev.carom.physics.JointState;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsLayer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.LongPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Looks at one tick after another for conditions. The breakpoints, the history search and the command line share it. */
public final class ConditionMatcher {
    private static final FrameRequest MOTION = new FrameRequest(Set.of(FrameRequest.Part.VELOCITIES), List.of());

    private final List<Check> checks = new ArrayList<>();
    private final NameCache names = new NameCache();
    private final FrameBodies bodies = new FrameBodies();
    private final Contacts contacts = new Contacts();
    /** The layers by entity index and by static id. They outlast a death, so that its events still match. */
    private int[] entityLayers = {};

    private final Map<Integer, Integer> staticLayers = new HashMap<>();
    private NameCache.NameResolver resolver = new NameCache.NameResolver(NameTable.NONE, NameTable.NONE, Map.of());
    private Map<Integer, String> layerNames = Map.of();

    private record Pair(long first, long second) {}

    private record BodyMotion(long key, Vec3 position, Vec3 velocity) {
        static BodyMotion of(TickView view, ColliderId id) {
            TickStages.Motion motion = TickStages.Motion.of(view, id);
            return new BodyMotion(ColliderKeys.of(id), motion.position(), motion.velocity());
        }
    }

    /** A condition, with the pairs and bodies that met it in the tick before. */
    private static final class Check {
        final Condition condition;
        Set<Pair> pairs = Set.of();
        boolean isPast;
        /** By entity index: the key of a body that was past the limit or inside the region. */
        long[] bodies = {};

        Check(Condition condition) {
            this.condition = condition;
        }

        /** Notes whether a test holds for an entity, and tells whether that has changed. */
        boolean changes(long key, boolean holds) {
            int index = ColliderKeys.index(key);
            bodies = Capacity.fit(bodies, index + 1);
            boolean held = bodies[index] == key;
            bodies[index] = holds ? key : 0;
            return holds != held;
        }
    }

    public ConditionMatcher(List<Condition> conditions) {
        conditions.forEach(condition -> checks.add(new Check(condition)));
    }

    /**
     * Looks at the next tick, and returns what meets the first condition that is met. After a jump in time, call it once
     * and drop the answer: it then knows who was past a limit already.
     *
     * @throws IllegalArgumentException if a condition names a layer or a field that does not exist
     */
    public Optional<Finding> match(TickView view) {
        if (checks.isEmpty()) {
            return Optional.empty();
        }
        resolver = names.resolver(view);
        layerNames = view.layerNames();
        List<Selector> byLayer = checks.stream()
                .flatMap(check -> check.condition.selectors().stream())
                .filter(Selector::isLayer)
                .toList();
        if (!byLayer.isEmpty()) {
            byLayer.forEach(selector -> selector.layerBit(layerNames));
            noteLayers(view);
        }
        Optional<Finding> first = Optional.empty();
        for (Check check : checks) {
            Optional<Finding> found = match(view, check);
            first = first.isPresent() ? first : found;
        }
        return first;
    }

    private void noteLayers(TickView view) {
        entityLayers = Capacity.fit(entityLayers, view.entityCapacity());
        ComponentColumns columns = view.columns(PhysicsLayer.class);
        int[] layers = columns == null ? new int[0] : columns.ints("layer");
        for (int index = 0; index < view.entityCapacity(); index++) {
            if (view.versionAt(index) != 0) {
                int row = columns == null ? -1 : columns.rowOf(index);
                entityLayers[index] = row < 0 ? PhysicsLayer.DEFAULT.layer() : layers[row];
            }
        }
        view.registry().active().forEach(collider -> staticLayers.put(collider.id(), collider.layer()));
    }

    private Optional<Finding> match(TickView view, Check check) {
        if (check.condition instanceof Condition.Touch touch) {
            return event(view, touch.begins() ? TickEvents.BEGIN : TickEvents.END, touch.a(), touch.b());
        } else if (check.condition instanceof Condition.Fate fate) {
            return event(view, fate.dies() ? TickEvents.DEATH : TickEvents.NOT_FINITE, fate.body(), Selector.ANY);
        } else if (check.condition instanceof Condition.Limit limit) {
            return switch (limit.quantity()) {
                case SPEED -> speed(view, limit, check);
                case DEPTH, IMPULSE -> contact(view, limit, check);
                case FORCE, ERROR -> joint(view, limit, check);
            };
        } else if (check.condition instanceof Condition.FieldLimit limit) {
            return field(view, limit, check);
        } else if (check.condition instanceof Condition.Break broken) {
            int at =
                    view.events().indexOf(TickEvents.BREAK, (joint, none) -> choosesJoint(view, broken.joint(), joint));
            return at < 0 ? Optional.empty() : Optional.of(Finding.of(resolver.event(view, at)));
        } else if (check.condition instanceof Condition.ValueLimit limit) {
            return value(view, limit, check);
        } else if (check.condition instanceof Condition.Mark mark) {
            return view.output().marks().stream()
                    .filter(mark.text()::fits)
                    .findFirst()
                    .map(text -> finding(view, nobody -> "the game marks " + text));
        } else if (check.condition instanceof Condition.Leaves leaves) {
            return departure(view, leaves, check);
        }
        return view.statistics().drops().stream()
                .filter(drop -> !drop.label().equals(Statistics.MAX_BODIES))
                .findFirst()
                .map(drop -> new Finding(
                        view.tick(),
                        List.of(),
                        List.of(),
                        ValueText.exact(drop.value()) + " dropped by the cap on " + drop.label()));
    }

    private Optional<Finding> event(TickView view, int kind, Selector a, Selector b) {
        int at = view.events()
                .indexOf(kind, (first, second) -> second == 0 ? chooses(a, first) : choose(a, b, first, second));
        return at < 0 ? Optional.empty() : Optional.of(Finding.of(resolver.event(view, at)));
    }

    private Optional<Finding> contact(TickView view, Condition.Limit limit, Check check) {
        view.listContacts(contacts, false);
        float[] values = limit.quantity() == Condition.Quantity.DEPTH ? contacts.depths : contacts.impulses;
        Set<Pair> past = new HashSet<>();
        Finding found = null;
        for (int at = 0; at < contacts.count; at++) {
            if (limit.isPassedBy(values[at]) && choose(limit.a(), limit.b(), contacts.first[at], contacts.second[at])) {
                Pair pair = new Pair(contacts.first[at], contacts.second[at]);
                past.add(pair);
                if (found == null && !check.pairs.contains(pair)) {
                    found = finding(view, reading(limit, values[at]), pair.first, pair.second);
                }
            }
        }
        check.pairs = past;
        return Optional.ofNullable(found);
    }

    /** A tick without the value leaves it as it was. */
    private Optional<Finding> value(TickView view, Condition.ValueLimit limit, Check check) {
        double value = view.output().values().getOrDefault(limit.name(), Double.NaN);
        boolean wasPast = check.isPast;
        check.isPast = Double.isNaN(value) ? wasPast : limit.above() ? value > limit.limit() : value < limit.limit();
        return check.isPast && !wasPast
                ? Optional.of(finding(view, nobody -> limit.name() + " is " + ValueText.rounded(value)))
                : Optional.empty();
    }

    private Optional<Finding> speed(TickView view, Condition.Limit limit, Check check) {
        return firstToChange(view, check, limit.a(), true, (position, velocity) -> limit.isPassedBy(velocity.length()))
                .map(body -> finding(view, reading(limit, body.velocity.length()), body.key));
    }

    private Optional<Finding> departure(TickView view, Condition.Leaves leaves, Check check) {
        return firstToChange(
                        view,
                        check,
                        leaves.body(),
                        false,
                        (position, velocity) -> leaves.region().contains(position))
                .map(body -> finding(view, who -> who + " leaves the region", body.key));
    }

    /** Returns the first chosen body or character for which a test of its position and velocity has just turned to this outcome. */
    private Optional<BodyMotion> firstToChange(
            TickView view, Check check, Selector selector, boolean outcome, BiPredicate<Vec3, Vec3> test) {
        FrameBodyReader.read(view, bodies, MOTION);
        ComponentColumns characters = view.columns(CharacterController.class);
        Optional<BodyMotion> first = Optional.empty();
        for (int at = 0; at < bodies.count + (characters == null ? 0 : characters.size()); at++) {
            BodyMotion body = characters == null || at < bodies.count
                    ? new BodyMotion(bodies.keys[at], bodies.position(at), bodies.velocity(at))
                    : BodyMotion.of(view, view.idAt(characters.entityIndexAt(at - bodies.count)));
            boolean holds = test.test(body.position, body.velocity);
            if (check.changes(body.key, holds) && holds == outcome && first.isEmpty() && chooses(selector, body.key)) {
                first = Optional.of(body);
            }
        }
        return first;
    }

    private Optional<Finding> joint(TickView view, Condition.Limit limit, Check check) {
        ComponentColumns states = view.columns(JointState.class);
        if (states == null) {
            return Optional.empty();
        }
        IntToDoubleFunction values = FieldReader.of(states, limit.quantity().toString(), -1);
        int row = firstToPass(
                view,
                states,
                check,
                each -> limit.isPassedBy(values.applyAsDouble(each)),
                key -> choosesJoint(view, limit.a(), key));
        return row < 0
                ? Optional.empty()
                : Optional.of(finding(view, reading(limit, values.applyAsDouble(row)), keyAt(view, states, row)));
    }

    private Optional<Finding> field(TickView view, Condition.FieldLimit limit, Check check) {
        ComponentColumns columns = view.allColumns().stream()
                .filter(each -> each.description().name().equals(limit.component()))
                .findFirst()
                .orElse(null);
        if (columns == null) {
            return Optional.empty();
        }
        IntToDoubleFunction values = FieldReader.of(columns, limit.field(), limit.axis());
        int row = firstToPass(
                view,
                columns,
                check,
                each -> limit.above()
                        ? values.applyAsDouble(each) > limit.limit()
                        : values.applyAsDouble(each) < limit.limit(),
                key -> chooses(limit.body(), key));
        return row < 0
                ? Optional.empty()
                : Optional.of(finding(
                        view,
                        who -> "the " + limit.path() + " of " + who + " is "
                                + ValueText.rounded(values.applyAsDouble(row)),
                        keyAt(view, columns, row)));
    }

    /** Returns the first row of a chosen entity that is past a limit and was not in the tick before, or -1. */
    private static int firstToPass(
            TickView view, ComponentColumns columns, Check check, IntPredicate isPast, LongPredicate isChosen) {
        int first = -1;
        for (int row = 0; row < columns.size(); row++) {
            long key = keyAt(view, columns, row);
            boolean holds = isPast.test(row);
            if (check.changes(key, holds) && holds && first < 0 && isChosen.test(key)) {
                first = row;
            }
        }
        return first;
    }

    private static long keyAt(TickView view, ComponentColumns columns, int row) {
        return ColliderKeys.of(view.idAt(columns.entityIndexAt(row)));
    }

    private boolean choosesJoint(TickView view, Selector selector, long key) {
        return chooses(selector, key)
                || view.find(ColliderKeys.id(key), PhysicsJoint.class).stream()
                        .flatMap(joint -> Stream.of(joint.a(), joint.b()))
                        .map(ColliderId::of)
                        .anyMatch(body -> view.isAlive(body) && chooses(selector, ColliderKeys.of(body)));
    }

    private Finding finding(TickView view, UnaryOperator<String> sentence, long... keys) {
        List<String> who = Arrays.stream(keys).mapToObj(resolver::of).toList();
        return new Finding(
                view.tick(),
                Arrays.stream(keys).mapToObj(ColliderKeys::id).toList(),
                who,
                sentence.apply(String.join(" and ", who)));
    }

    private static UnaryOperator<String> reading(Condition.Limit limit, double value) {
        return who -> "the " + limit.quantity() + " of " + who + " is " + ValueText.rounded(value) + " "
                + limit.quantity().unit();
    }

    private boolean choose(Selector a, Selector b, long first, long second) {
        return (chooses(a, first) && chooses(b, second)) || (chooses(a, second) && chooses(b, first));
    }

    private boolean chooses(Selector selector, long key) {
        if (selector.equals(Selector.ANY)) {
            return true;
        }
        if (!selector.isLayer()) {
            return selector.fits(resolver.of(key));
        }
        int layers = ColliderKeys.isStatic(key)
                ? staticLayers.getOrDefault(ColliderKeys.index(key), 0)
                : entityLayers[ColliderKeys.index(key)];
        return (layers & selector.layerBit(layerNames)) != 0;
    }
}
