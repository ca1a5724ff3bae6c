package dev.carom.scene.internal.levels.common;

import dev.carom.physics.PhysicsLayer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Translates layers and masks to Carom's stricter filter rule. Where a pair collides in the source engine and would not
 * here, one filter gains a bit, chosen so that no other pair starts to collide.
 */
final class FilterTranslation {
    /** The search is cubic in the number of different filters. Real levels have a dozen. */
    private static final int MAX_FILTERS = 128;

    private final FilterRule rule;
    private final List<BodyFilter> written;
    private final BodyFilter[] current;
    private final Map<BodyFilter, Integer> indices = new HashMap<>();
    private final Map<BodyFilter, String> warnings = new HashMap<>();

    /** A candidate fix: bits to add to one filter's mask, and to the other's layer. */
    private record Change(int mask, int layer) {}

    FilterTranslation(FilterRule rule, Set<BodyFilter> filters) {
        this.rule = rule;
        written = List.copyOf(filters);
        current = written.toArray(new BodyFilter[0]);
        for (int index = 0; index < current.length; index++) {
            indices.put(current[index], index);
        }
        if (rule == FilterRule.CAROM) {
            return;
        }
        for (int index = 0; index < current.length; index++) {
            // An area on no layer still detects bodies, also those that are added later.
            if (current[index].kind() == BodyKind.TRIGGER && current[index].layer() == 0) {
                current[index] = current[index].plus(PhysicsLayer.ALL, 0);
            }
        }
        if (current.length > MAX_FILTERS) {
            written.forEach(
                    filter -> warnings.put(
                            filter,
                            "The level has too many different filters to translate, so Carom's rule applies to them as written."));
            return;
        }
        for (int body = 0; body < current.length; body++) {
            for (int other = 0; other < current.length; other++) {
                translatePair(body, other);
            }
        }
    }

    /** Returns the layers for a collider with this filter, and reports how they or their meaning differ. */
    PhysicsLayer apply(BodyFilter filter, String path, LevelReport report) {
        BodyFilter result = current[indices.getOrDefault(filter, -1)];
        if (result.layer() != filter.layer()) {
            report.approximated(path, widened("layer", filter.layer(), result.layer()));
        }
        if (result.mask() != filter.mask()) {
            report.approximated(path, widened("mask", filter.mask(), result.mask()));
        }
        String warning = warnings.get(filter);
        if (warning != null) {
            report.approximated(path, warning);
        }
        if (rule == FilterRule.GODOT_3 && filter.kind() == BodyKind.WORLD && (filter.mask() & ~result.layer()) != 0) {
            report.approximated(
                    path,
                    "In Godot 3 a static's own mask is enough to stop a body. For bodies that you add"
                            + " here, only their mask counts.");
        }
        return new PhysicsLayer(result.layer(), result.mask());
    }

    private String widened(String field, int from, int to) {
        return "Its " + field + " went from " + Integer.toUnsignedString(from) + " to " + Integer.toUnsignedString(to)
                + ", so that it collides with the same things as in " + rule.title() + ".";
    }

    private void translatePair(int body, int other) {
        BodyFilter moving = written.get(body);
        BodyFilter met = written.get(other);
        if (!moving.movesAgainst(met) || !rule.meet(moving, met)) {
            return;
        }
        boolean joined =
                makeMatch(body, other, false) && (met.kind() == BodyKind.WORLD || makeMatch(other, body, true));
        if (!joined) {
            warnings.put(
                    moving,
                    "Carom's filter rule cannot express its mask: it passes through some colliders that it"
                            + " hits in " + rule.title() + ".");
        } else if (rule == FilterRule.GODOT_4 && met.kind() == BodyKind.DYNAMIC && !moving.accepts(met)) {
            warnings.put(
                    moving,
                    "In Godot 4 it pushes bodies that are not in its mask, and is not pushed back. Here both are pushed.");
        }
    }

    /** Tries to change the passive side of the pair, then the moving side, then both through an unused layer. */
    private boolean makeMatch(int masked, int layered, boolean maskedIsPassive) {
        if (current[masked].accepts(current[layered])) {
            return true;
        }
        List<Change> masks =
                bits(current[layered].layer()).map(bit -> new Change(bit, 0)).toList();
        List<Change> layers =
                bits(current[masked].mask()).map(bit -> new Change(0, bit)).toList();
        int used = Arrays.stream(current)
                .mapToInt(BodyFilter::layer)
                .filter(layer -> layer != PhysicsLayer.ALL)
                .reduce(0, (a, b) -> a | b);
        List<Change> changes = new ArrayList<>(maskedIsPassive ? masks : layers);
        changes.addAll(maskedIsPassive ? layers : masks);
        bits(~used).forEach(bit -> changes.add(new Change(bit, bit)));
        return changes.stream().anyMatch(change -> tryChange(masked, layered, change));
    }

    private boolean tryChange(int masked, int layered, Change change) {
        BodyFilter oldMasked = current[masked];
        BodyFilter oldLayered = current[layered];
        current[masked] = oldMasked.plus(0, change.mask);
        current[layered] = current[layered].plus(change.layer, 0);
        for (int other = 0; other < current.length; other++) {
            if (isNewPair(masked, other)
                    || isNewPair(other, masked)
                    || isNewPair(layered, other)
                    || isNewPair(other, layered)) {
                current[masked] = oldMasked;
                current[layered] = oldLayered;
                return false;
            }
        }
        return true;
    }

    /** Tells whether a pair now collides that does not in the source engine. */
    private boolean isNewPair(int body, int other) {
        return current[body].movesAgainst(current[other])
                && FilterRule.CAROM.meet(current[body], current[other])
                && !rule.meet(written.get(body), written.get(other));
    }

    private static Stream<Integer> bits(int set) {
        return IntStream.range(0, Integer.SIZE)
                .map(index -> 1 << index)
                .filter(bit -> (set & bit) != 0)
                .boxed();
    }
}
