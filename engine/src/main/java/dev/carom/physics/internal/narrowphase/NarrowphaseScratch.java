package dev.carom.physics.internal.narrowphase;

import dev.carom.geometry.internal.IntList;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.broadphase.CandidatePairs;
import dev.carom.physics.internal.broadphase.ColliderBroadphase;
import dev.carom.physics.internal.broadphase.ColliderQuery;

/** One thread's working space in the narrowphase. */
final class NarrowphaseScratch {
    final SphereCaster caster = new SphereCaster();
    final ConcaveEdges concaveEdges = new ConcaveEdges();
    final BendTracer bends = new BendTracer();
    final CandidatePairs pairs = new CandidatePairs();
    final IntList found = new IntList();
    int[] order = {};
    final ColliderQuery query;

    final ManifoldBuilder manifolds;

    NarrowphaseScratch(PhysicsContext context, ColliderBroadphase broadphase) {
        manifolds = new ManifoldBuilder(context);
        query = new ColliderQuery(broadphase);
    }
}
