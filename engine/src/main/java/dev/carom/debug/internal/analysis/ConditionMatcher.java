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
import dev.carom.physics.PhysicsLayer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;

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

    /** A condition, with the pairs and bodies that met it in the tick before. */
    private static final class Check {
        final Condition condition;
        Set<Pair> pairs = Set.of();
        /** By entity index: the key of a body that was past the limit or inside the region. */
        long[] bodies = {};

        Check(Condition condition) {
            this.condition = condition;
        }
    }

    public ConditionMatcher(List<Condition> conditions) {
        conditions.forEach(condition -> checks.add(new Check(condition)));
    }

    /**
     * Looks at the next tick, and returns what meets the first condition that is met. After a jump in time, call it once
     * and drop the answer: it then knows who was past a limit already.
     *
     * @throws IllegalArgumentException if a condition names a layer that does not exist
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
            return limit.quantity() == Condition.Quantity.SPEED
                    ? speed(view, limit, check)
                    : contact(view, limit, check);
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

    private Optional<Finding> speed(TickView view, Condition.Limit limit, Check check) {
        int body = firstToChange(
                view,
                check,
                limit.a(),
                true,
                each -> limit.isPassedBy(bodies.velocity(each).length()));
        return body < 0
                ? Optional.empty()
                : Optional.of(finding(view, reading(limit, bodies.velocity(body).length()), bodies.keys[body]));
    }

    private Optional<Finding> departure(TickView view, Condition.Leaves leaves, Check check) {
        int body = firstToChange(
                view, check, leaves.body(), false, each -> leaves.region().contains(bodies.position(each)));
        return body < 0
                ? Optional.empty()
                : Optional.of(finding(view, who -> who + " leaves the region", bodies.keys[body]));
    }

    /** Returns the first chosen body for which a test has just turned to this outcome, or -1. */
    private int firstToChange(TickView view, Check check, Selector selector, boolean outcome, IntPredicate test) {
        FrameBodyReader.read(view, bodies, MOTION);
        check.bodies = Capacity.fit(check.bodies, view.entityCapacity());
        int first = -1;
        for (int body = 0; body < bodies.count; body++) {
            long key = bodies.keys[body];
            boolean held = check.bodies[ColliderKeys.index(key)] == key;
            boolean holds = test.test(body);
            check.bodies[ColliderKeys.index(key)] = holds ? key : 0;
            if (first < 0 && holds != held && holds == outcome && chooses(selector, key)) {
                first = body;
            }
        }
        return first;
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
