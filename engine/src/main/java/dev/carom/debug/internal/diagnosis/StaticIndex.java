package dev.carom.debug.internal.diagnosis;

import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.ecs.internal.Packed;
import dev.carom.geometry.internal.Bvh;
import dev.carom.geometry.internal.IntList;
import dev.carom.math.Aabb;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The solid statics of a tick, in a bounding volume hierarchy that is rebuilt when they change. */
final class StaticIndex {
    private final Bvh tree = new Bvh();
    private final IntList found = new IntList();
    private List<PosedCollider> source = List.of();
    private List<PosedCollider> solids = List.of();

    StaticIndex() {
        tree.build(new double[0], 0);
    }

    @SuppressWarnings("ReferenceEquality") // The list is the same one until a static changes.
    void update(List<PosedCollider> statics) {
        if (statics == source) {
            return;
        }
        source = statics;
        solids = statics.stream().filter(collider -> !collider.trigger()).toList();
        double[] boxes = new double[6 * solids.size()];
        for (int at = 0; at < solids.size(); at++) {
            Aabb bounds = solids.get(at).shape().bounds(solids.get(at).pose());
            Packed.putVector(boxes, 6 * at, bounds.min());
            Packed.putVector(boxes, 6 * at + 3, bounds.max());
        }
        tree.build(boxes, solids.size());
    }

    List<PosedCollider> all() {
        return solids;
    }

    Stream<PosedCollider> overlapping(Aabb box) {
        tree.overlapping(
                box.min().x(),
                box.min().y(),
                box.min().z(),
                box.max().x(),
                box.max().y(),
                box.max().z(),
                found);
        return IntStream.range(0, found.size()).mapToObj(at -> solids.get(found.get(at))).toList().stream();
    }
}
