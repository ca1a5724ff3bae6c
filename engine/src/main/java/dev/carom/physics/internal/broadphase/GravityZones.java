package dev.carom.physics.internal.broadphase;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Store;
import dev.carom.geometry.TriangleMesh;
import dev.carom.geometry.internal.Bvh;
import dev.carom.geometry.internal.PointDistance;
import dev.carom.geometry.internal.Proximity;
import dev.carom.math.Vec3;
import dev.carom.physics.GravityZone;
import dev.carom.physics.internal.body.Bodies;
import dev.carom.physics.internal.body.ColliderCodes;
import dev.carom.physics.internal.body.ColliderProxy;
import dev.carom.physics.internal.body.ContactBlock;
import dev.carom.physics.internal.body.Float3;
import dev.carom.physics.internal.body.PairFilter;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.SleepTimers;
import dev.carom.physics.internal.parallel.PerWorker;
import dev.carom.physics.internal.parallel.Workers;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the {@link GravityZone}s that each body's centre is in, at the start of a pass. */
public final class GravityZones {
    private record Zone(GravityZone settings, ColliderProxy proxy) {}

    private final PhysicsContext context;
    private final Bodies bodies;
    private final Store<GravityZone> store;
    private final Workers.Task task = this::apply;
    private final PerWorker<Proximity> proximities;
    private final PerWorker<double[]> locals;
    private List<Zone> zones = List.of();
    private boolean hadZones;

    public GravityZones(PhysicsContext context) {
        this.context = context;
        bodies = context.bodies;
        store = context.world.store(GravityZone.class);
        proximities = context.perWorker(Proximity::new);
        locals = context.perWorker(() -> new double[3]);
    }

    public void beginTick() {
        zones = store.size() == 0
                ? List.of()
                : IntStream.range(0, store.size())
                        .boxed()
                        .flatMap(row -> Stream.ofNullable(
                                        context.colliders.find(ColliderCodes.ofCollider(store.entityIndexAt(row))))
                                .filter(proxy -> proxy.isTrigger)
                                .map(proxy -> new Zone(store.get(row), proxy)))
                        .filter(zone -> ComponentType.of(GravityZone.class)
                                .problem(zone.settings)
                                .isEmpty())
                        .sorted(Comparator.comparingInt((Zone zone) -> zone.settings.priority())
                                .reversed())
                        .toList();
    }

    public void run() {
        if (hadZones || !zones.isEmpty()) {
            context.forEachBlock(task);
        }
        hadZones = !zones.isEmpty();
    }

    private void apply(int index, int worker) {
        ContactBlock block = context.blocks[index];
        for (int body = block.first, end = context.end(block); body < end; body++) {
            if (bodies.isActive(body)) {
                bodies.setFlag(body, Bodies.IN_ZONE | Bodies.ZONE_REPLACES, false);
                for (int at = 0; at < zones.size() && !bodies.has(body, Bodies.ZONE_REPLACES); at++) {
                    if (holds(zones.get(at).proxy, body, worker)) {
                        add(zones.get(at), body);
                    }
                }
            }
        }
    }

    private boolean holds(ColliderProxy proxy, int body, int worker) {
        double x = bodies.spheres[body * Bodies.SPHERE];
        double y = bodies.spheres[body * Bodies.SPHERE + 1];
        double z = bodies.spheres[body * Bodies.SPHERE + 2];
        if (!Bvh.overlaps(proxy.bounds, 0, x, y, z, x, y, z)
                || !PairFilter.allows(bodies, body, proxy)
                || proxy.shape instanceof TriangleMesh) {
            return false;
        }
        double[] local = locals.get(worker);
        proxy.toLocal(x, y, z, local, 0);
        PointDistance.measure(proxy.shape, 0, local[0], local[1], local[2], proximities.get(worker));
        return proximities.get(worker).distance <= 0;
    }

    private void add(Zone zone, int body) {
        int at = body * Bodies.EXTRAS + Bodies.ZONE_GRAVITY;
        if (!bodies.has(body, Bodies.IN_ZONE)) {
            Float3.zero(bodies.extras, at);
        }
        bodies.flags[body] |= Bodies.IN_ZONE | (zone.settings.replaces() ? Bodies.ZONE_REPLACES : 0);
        Vec3 center = zone.proxy.pose().position();
        double x = center.x() - bodies.spheres[body * Bodies.SPHERE];
        double y = center.y() - bodies.spheres[body * Bodies.SPHERE + 1];
        double z = center.z() - bodies.spheres[body * Bodies.SPHERE + 2];
        double pull = zone.settings.pull() / Math.max(1e-9, Math.sqrt(x * x + y * y + z * z));
        Vec3 gravity = zone.settings.gravity();
        Float3.add(bodies.extras, at, 1, (float) (gravity.x() + x * pull), (float) (gravity.y() + y * pull), (float)
                (gravity.z() + z * pull));
        if (zone.proxy.isMoving) {
            SleepTimers.disturb(bodies, body);
        }
    }
}
