package dev.carom.bridge;

import dev.carom.bridge.internal.JoltLibrary;
import dev.carom.bridge.internal.JoltMirror;
import dev.carom.bridge.internal.StaticSolids;
import dev.carom.ecs.World;
import dev.carom.geometry.Separation;
import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A real Jolt world that mirrors a world's static colliders and surfaces, but no triggers. Each query first applies
 * any edits to the mirror. Use it on the world's thread, and close it to free its native memory.
 */
public final class JoltSpace implements QuerySpace, AutoCloseable {
    private final StaticSolids solids;
    private @Nullable JoltMirror mirror = new JoltMirror();

    private JoltSpace(World world) {
        solids = StaticSolids.of(world);
    }

    /** Says what must be added before Jolt can run here, or nothing if it can. */
    public static Optional<String> missing() {
        return JoltLibrary.missing();
    }

    /**
     * Starts to mirror a world.
     *
     * @throws IllegalStateException if something is {@link #missing}
     */
    public static JoltSpace open(World world) {
        missing().ifPresent(reason -> {
            throw new IllegalStateException(reason);
        });
        return new JoltSpace(world);
    }

    @Override
    public List<Separation> overlapSphere(Vec3 center, double radius, int mask) {
        JoltMirror current = upToDate();
        boolean usable = center.isFinite() && (float) radius > 0 && Float.isFinite((float) radius);
        return usable ? current.overlaps(new Sphere(radius), Pose.at(center), mask) : List.of();
    }

    /** Returns the names of the colliders that Jolt has no shape for: reverse spheres, and those with no extent. */
    public List<String> unmirrored() {
        return upToDate().unmirrored();
    }

    private JoltMirror upToDate() {
        if (mirror == null) {
            throw new IllegalStateException("This JoltSpace is closed");
        }
        mirror.follow(solids.current());
        return mirror;
    }

    @Override
    public void close() {
        if (mirror != null) {
            mirror.close();
            mirror = null;
        }
    }
}
