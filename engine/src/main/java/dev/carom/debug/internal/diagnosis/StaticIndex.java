package dev.carom.debug.internal.diagnosis;

import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.geometry.internal.Bvh;
import dev.carom.geometry.internal.IntList;
import dev.carom.math.Aabb;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The solid statics of a tick, in a bounding volume hierarchy that is rebuilt when they change. */
final class StaticIndex {
    private Bvh tree = Bvh.over(List.of());
    private final IntList found = new IntList();
    private List<PosedCollider> source = List.of();
    private List<PosedCollider> solids = List.of();

    @SuppressWarnings("ReferenceEquality") // The list is the same one until a static changes.
    void update(List<PosedCollider> statics) {
        if (statics == source) {
            return;
        }
        source = statics;
        solids = statics.stream().filter(collider -> !collider.trigger()).toList();
        tree = Bvh.over(
                solids.stream().map(solid -> solid.shape().bounds(solid.pose())).toList());
    }

    List<PosedCollider> all() {
        return solids;
    }

    Stream<PosedCollider> overlapping(Aabb box) {
        tree.overlapping(box, found);
        return IntStream.range(0, found.size()).mapToObj(at -> solids.get(found.get(at))).toList().stream();
    }
}
