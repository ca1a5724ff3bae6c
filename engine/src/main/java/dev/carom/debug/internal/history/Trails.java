package dev.carom.debug.internal.history;

import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.Overlays;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The recent paths of a few bodies. */
public final class Trails {
    public static final int MAX_BODIES = 16;
    /** Five seconds at the usual rate. */
    private static final int LENGTH = 300;

    private final Map<ColliderId, NavigableMap<Long, Vec3>> paths = new LinkedHashMap<>();

    /** Follows just these from now on. */
    public void follow(Collection<ColliderId> ids) {
        paths.keySet().retainAll(ids);
        ids.forEach(id -> paths.computeIfAbsent(id, unused -> new TreeMap<>()));
    }

    public void note(TickView view) {
        paths.keySet()
                .forEach(id ->
                        view.find(id, LocalTransform.class).ifPresent(at -> note(id, view.tick(), at.position())));
    }

    void note(long tick, FrameBodies bodies, List<PosedCollider> kinematics) {
        kinematics.forEach(collider -> note(collider.id(), tick, collider.pose().position()));
        for (ColliderId id : paths.keySet()) {
            int body = bodies.indexOf(id);
            if (body >= 0) {
                note(id, tick, bodies.position(body));
            }
        }
    }

    private void note(ColliderId id, long tick, Vec3 position) {
        NavigableMap<Long, Vec3> path = paths.get(id);
        if (path != null && position.isFinite()) {
            path.put(tick, position);
            path.headMap(tick - 2 * LENGTH).clear();
            path.tailMap(tick + 2 * LENGTH).clear();
        }
    }

    public void dropAfter(long tick) {
        paths.values().forEach(path -> path.tailMap(tick, false).clear());
    }

    /** Returns the trails up to a tick. A ghost's also runs ahead, as far as it is known. */
    public List<Overlays.Trail> at(long tick, boolean ghost) {
        List<Overlays.Trail> trails = new ArrayList<>();
        paths.forEach((id, path) -> {
            List<Vec3> points = new ArrayList<>();
            long end = ghost && !path.isEmpty() ? Math.min(path.lastKey(), tick + LENGTH) : tick;
            for (long at = end; at > tick - LENGTH && path.containsKey(at); at--) {
                points.add(path.get(at));
            }
            Collections.reverse(points);
            if (points.stream().distinct().limit(2).count() > 1) {
                trails.add(new Overlays.Trail(id, List.copyOf(points), ghost));
            }
        });
        return trails;
    }
}
