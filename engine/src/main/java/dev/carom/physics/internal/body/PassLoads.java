package dev.carom.physics.internal.body;

import dev.carom.ecs.internal.Packed;
import dev.carom.geometry.internal.Vec3d;
import dev.carom.math.Vec3;
import java.util.ArrayDeque;
import java.util.Arrays;

/** Forces that act on some bodies for one pass, on top of their own. A force is steadier under a stack than an impulse. */
public final class PassLoads {
    private record Saved(int body, boolean wasForced, Vec3 force, Vec3 torque) {}

    private final Bodies bodies;
    private final ArrayDeque<Saved> saved = new ArrayDeque<>();

    PassLoads(Bodies bodies) {
        this.bodies = bodies;
    }

    public void add(int body, Vec3 force, Vec3 point) {
        int at = body * Bodies.EXTRAS;
        boolean wasForced = bodies.has(body, Bodies.FORCED);
        if (!wasForced) {
            Arrays.fill(bodies.extras, at + Bodies.FORCE, at + Bodies.TORQUE + 3, 0);
            bodies.extras[at + Bodies.ANGULAR_DAMPING] = 0;
        }
        Saved old = new Saved(
                body,
                wasForced,
                Packed.vector(bodies.extras, at + Bodies.FORCE),
                Packed.vector(bodies.extras, at + Bodies.TORQUE));
        saved.push(old);
        write(
                body,
                true,
                old.force.plus(force),
                old.torque.plus(
                        point.minus(bodies.centerOfMass(body, new Vec3d()).toVec3())
                                .cross(force)));
    }

    public void endPass() {
        while (!saved.isEmpty()) {
            Saved old = saved.pop();
            write(old.body, old.wasForced, old.force, old.torque);
        }
    }

    private void write(int body, boolean isForced, Vec3 force, Vec3 torque) {
        bodies.setFlag(body, Bodies.FORCED, isForced);
        new Vec3d().set(force).store(bodies.extras, body * Bodies.EXTRAS + Bodies.FORCE);
        new Vec3d().set(torque).store(bodies.extras, body * Bodies.EXTRAS + Bodies.TORQUE);
    }
}
