package dev.carom.physics.internal.body;

import dev.carom.ecs.Store;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.Capacity;
import dev.carom.ecs.internal.Packed;
import dev.carom.math.Vec3;
import dev.carom.physics.DirectionalGravitySource;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.SphericalGravitySource;

/** The sum of the scene's gravity and every gravity source. */
public final class GravityField {
    /** A spherical source: its centre, its radius and its pull there. */
    private static final int SOURCE = 5;

    public float x;
    public float y;
    public float z;
    private double[] spheres = {};
    private int sphereCount;

    public boolean isUniform() {
        return sphereCount == 0;
    }

    /** Reads the sources, and tells whether one of them moves, so that no body may sleep. */
    public boolean read(PhysicsContext context) {
        World world = context.world;
        Vec3 uniform = context.settings.config.gravity();
        Store<DirectionalGravitySource> winds = world.store(DirectionalGravitySource.class);
        for (int row = 0; row < winds.size(); row++) {
            Vec3 pull =
                    winds.get(row).direction().normalized().times(winds.get(row).strength());
            uniform = pull.isFinite() ? uniform.plus(pull) : uniform;
        }
        x = (float) uniform.x();
        y = (float) uniform.y();
        z = (float) uniform.z();
        Store<SphericalGravitySource> planets = world.store(SphericalGravitySource.class);
        spheres = Capacity.fit(spheres, planets.size() * SOURCE);
        sphereCount = 0;
        boolean moves = false;
        for (int row = 0; row < planets.size(); row++) {
            int entity = planets.entityIndexAt(row);
            add(
                    world.find(world.entityAt(entity), LocalTransform.class)
                            .orElse(LocalTransform.DEFAULT)
                            .position(),
                    planets.get(row));
            moves |= context.bodies.has(entity, Bodies.DYNAMIC)
                    || world.has(world.entityAt(entity), PhysicsKinematicTag.class);
        }
        return moves;
    }

    private void add(Vec3 center, SphericalGravitySource source) {
        if (center.isFinite() && source.radius() > 0 && Double.isFinite(source.radius() + source.surfaceGravity())) {
            int at = sphereCount++ * SOURCE;
            Packed.putVector(spheres, at, center);
            spheres[at + 3] = source.radius();
            spheres[at + 4] = source.surfaceGravity();
        }
    }

    /** Writes a body's acceleration by gravity and its own force, at an offset from its centre, into three floats. */
    public void at(Bodies bodies, int body, double dx, double dy, double dz, float[] out, int outAt) {
        float scale = bodies.motion[body * Bodies.MOTION + Bodies.GRAVITY_SCALE];
        if (isUniform() && !bodies.has(body, Bodies.FORCED | Bodies.IN_ZONE | Bodies.ZONE_REPLACES)) {
            Float3.put(out, outAt, x * scale, y * scale, z * scale);
        } else {
            anyAt(bodies, body, scale, dx, dy, dz, out, outAt);
        }
    }

    private void anyAt(Bodies bodies, int body, float scale, double dx, double dy, double dz, float[] out, int outAt) {
        int center = body * Bodies.SPHERE;
        fieldAt(
                bodies.spheres[center] + dx,
                bodies.spheres[center + 1] + dy,
                bodies.spheres[center + 2] + dz,
                bodies.has(body, Bodies.ZONE_REPLACES) ? 0 : scale,
                out,
                outAt);
        for (int axis = 0; bodies.has(body, Bodies.FORCED | Bodies.IN_ZONE) && axis < 3; axis++) {
            int at = body * Bodies.EXTRAS + axis;
            out[outAt + axis] +=
                    (bodies.has(body, Bodies.IN_ZONE) ? scale * bodies.extras[at + Bodies.ZONE_GRAVITY] : 0)
                            + (bodies.has(body, Bodies.FORCED)
                                    ? bodies.extras[at + Bodies.FORCE] * bodies.material(body, Bodies.INVERSE_MASS)
                                    : 0);
            out[outAt + axis] *= bodies.has(body, Bodies.RIGID)
                    ? (float) bodies.rigid(body).freeLinear.get(axis)
                    : 1;
        }
    }

    /** Writes the gravity at a point, times a scale, into three floats. */
    public void fieldAt(double px, double py, double pz, float scale, float[] out, int outAt) {
        double sumX = x;
        double sumY = y;
        double sumZ = z;
        for (int at = 0; at < sphereCount * SOURCE; at += SOURCE) {
            double toX = spheres[at] - px;
            double toY = spheres[at + 1] - py;
            double toZ = spheres[at + 2] - pz;
            double radius = spheres[at + 3];
            // g·R²/d² outside and g·d/R inside are both g·R²·d / max(d, R)³.
            double far = Math.max(radius, Math.sqrt(toX * toX + toY * toY + toZ * toZ));
            double pull = spheres[at + 4] * radius * radius / (far * far * far);
            sumX += toX * pull;
            sumY += toY * pull;
            sumZ += toZ * pull;
        }
        out[outAt] = (float) sumX * scale;
        out[outAt + 1] = (float) sumY * scale;
        out[outAt + 2] = (float) sumZ * scale;
    }
}
