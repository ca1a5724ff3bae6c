package dev.carom.bridge.internal;

import com.jme3.bullet.FillMode;
import com.jme3.bullet.util.NativeLibrary;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import vhacd.VHACDProgressListener;
import vhacd4.Vhacd4;
import vhacd4.Vhacd4Parameters;

/** Approximate convex decomposition by Khaled Mamou's and John Ratcliff's V-HACD 4, as Libbulletjme binds it. */
public final class Vhacd {
    private static final int MAX_HULL_VERTICES = 32;

    private static final Optional<String> MISSING = OptionalLibrary.has("vhacd4.Vhacd4")
            ? OptionalLibrary.loadNative(
                    "bulletjme",
                    platform -> "native/" + platform.replace("amd64", "x86_64").replace("aarch64", "arm64"),
                    "Libbulletjme's SpRelease classifier",
                    () -> NativeLibrary.setStartupMessageEnabled(false))
            : Optional.of(
                    "Add com.github.stephengold:Libbulletjme-<platform>, and its SpRelease classifier, to the class path");

    private Vhacd() {}

    /** Says what must be added before {@link #hulls} can run here, or nothing if it can. */
    public static Optional<String> missing() {
        return MISSING;
    }

    /**
     * Returns hulls in the mesh's own axes, the same ones each time. It cannot be interrupted, and runs one mesh at a
     * time because the library's progress listeners are global.
     *
     * @param hollow whether to cover the surface alone, and leave a closed mesh's inside empty
     */
    public static synchronized List<ConvexHull> hulls(
            TriangleMesh mesh, int maxHulls, boolean hollow, DoubleConsumer progress) {
        return Native.hulls(mesh, maxHulls, hollow, progress);
    }

    /** Apart, so that asking what is missing loads none of the library's classes. */
    private static final class Native {
        static List<ConvexHull> hulls(TriangleMesh mesh, int maxHulls, boolean hollow, DoubleConsumer progress) {
            // The library takes floats, so the mesh is centred on the origin first.
            Aabb bounds = mesh.bounds(Pose.IDENTITY);
            Vec3 center = bounds.center();
            float[] positions = new float[3 * mesh.vertices().size()];
            for (int index = 0; index < positions.length; index++) {
                positions[index] = (float) (mesh.vertices().get(index / 3).get(index % 3) - center.get(index % 3));
            }
            int[] indices = mesh.triangles().stream()
                    .flatMapToInt(triangle -> IntStream.of(triangle.a(), triangle.b(), triangle.c()))
                    .toArray();
            Vhacd4Parameters parameters = new Vhacd4Parameters();
            parameters.setAsync(false);
            parameters.setMaxHulls(maxHulls);
            parameters.setMaxVerticesPerHull(MAX_HULL_VERTICES);
            parameters.setFillMode(hollow ? FillMode.SurfaceOnly : FillMode.FloodFill);
            VHACDProgressListener listener =
                    (percent, stage, step, stageName, stepName) -> progress.accept(percent / 100);
            Vhacd4.addProgressListener(listener);
            try {
                return Vhacd4.compute(positions, indices, parameters).stream()
                        .map(hull -> points(hull.clonePositions(), center))
                        .filter(points -> !points.isEmpty())
                        .map(ConvexHull::of)
                        .toList();
            } finally {
                Vhacd4.removeProgressListener(listener);
            }
        }

        private static List<Vec3> points(float[] positions, Vec3 center) {
            return IntStream.range(0, positions.length / 3)
                    .mapToObj(
                            index -> new Vec3(positions[3 * index], positions[3 * index + 1], positions[3 * index + 2]))
                    .filter(Vec3::isFinite)
                    .map(center::plus)
                    .toList();
        }
    }
}
