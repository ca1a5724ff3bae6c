package dev.carom.views.internal.layers;

import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.gameplay.Spawner;
import dev.carom.physics.ColliderId;
import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * For each two layers, whether all, some or none of their colliders pass the filter. Layers are given as bits from 0.
 *
 * @param counts how many colliders there are of each kind
 */
record LayerMatrix(Map<LayerMember, Integer> counts) {
    /** The answer for two layers. */
    enum Cell {
        ALL,
        SOME,
        NONE,
        /** Nothing on the one could meet anything on the other, whatever the masks: two statics never pair. */
        NO_PAIRS
    }

    static LayerMatrix of(Scene scene) {
        Map<LayerMember, Integer> counts = new HashMap<>();
        for (SceneEntry entry : scene.entries()) {
            int many = entry.find(Spawner.class).map(Spawner::count).orElse(1);
            LayerMember.of(entry)
                    .filter(member -> many > 0)
                    .ifPresent(member -> counts.merge(member, many, Integer::sum));
        }
        return new LayerMatrix(counts);
    }

    static LayerMatrix of(Frame frame) {
        Map<LayerMember, Integer> counts = new HashMap<>();
        forEachIn(frame, (id, member) -> counts.merge(member, 1, Integer::sum));
        return new LayerMatrix(counts);
    }

    static void forEachIn(Frame frame, BiConsumer<ColliderId, LayerMember> visitor) {
        FrameBodies bodies = frame.bodies();
        for (int body = 0; bodies.has(FrameRequest.Part.LAYERS) && body < bodies.count; body++) {
            visitor.accept(bodies.id(body), new LayerMember(bodies.layers[body], bodies.masks[body], true, false));
        }
        Stream.concat(frame.kinematics().stream(), frame.statics().stream())
                .forEach(collider -> visitor.accept(collider.id(), LayerMember.of(collider)));
    }

    /** Returns the scene with the masks set so that two layers collide, or do not. */
    static Scene set(Scene scene, int bit, int otherBit, boolean collide) {
        List<SceneEntry> changed = new ArrayList<>();
        for (SceneEntry entry : scene.entries()) {
            LayerMember.of(entry).ifPresent(member -> {
                int mask = member.maskWith(bit, otherBit, collide);
                if (mask != member.mask()) {
                    changed.add(entry.with(new PhysicsLayer(member.layer(), mask)));
                }
            });
        }
        return scene.putAll(changed);
    }

    long countOn(int bit) {
        return counts.entrySet().stream()
                .filter(kind -> kind.getKey().isOn(bit))
                .mapToLong(Map.Entry::getValue)
                .sum();
    }

    Cell cell(int bit, int otherBit) {
        boolean anyPass = false;
        boolean anyFail = false;
        List<LayerMember> others = on(otherBit);
        for (LayerMember one : on(bit)) {
            for (LayerMember other : others) {
                boolean isAlone = one.equals(other) && counts.getOrDefault(one, 0) < 2;
                if (!isAlone && (one.moves() || other.moves())) {
                    boolean passes = one.accepts(other) && other.accepts(one);
                    anyPass |= passes;
                    anyFail |= !passes;
                }
            }
            if (anyPass && anyFail) {
                return Cell.SOME;
            }
        }
        if (anyPass) {
            return Cell.ALL;
        }
        return anyFail ? Cell.NONE : Cell.NO_PAIRS;
    }

    private List<LayerMember> on(int bit) {
        return counts.keySet().stream().filter(member -> member.isOn(bit)).toList();
    }
}
