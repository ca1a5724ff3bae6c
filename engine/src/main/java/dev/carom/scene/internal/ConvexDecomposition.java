package dev.carom.scene.internal;

import dev.carom.bridge.ImpactSound;
import dev.carom.bridge.PlayerDamage;
import dev.carom.bridge.internal.Vhacd;
import dev.carom.ecs.Entity;
import dev.carom.gameplay.Spawner;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Triangle;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Vec3;
import dev.carom.physics.GravityZone;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsLimits;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.EditorFlags;
import dev.carom.scene.OpenedScene;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneException;
import dev.carom.scene.SceneTypes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/**
 * Replaces mesh colliders with convex hulls. The largest hull keeps the mesh's entry, so its name and every reference
 * to it stay. The others become new entries, and for a dynamic body its parts.
 *
 * @param maxHulls for each mesh
 * @param hollow whether a closed mesh, such as a room, stays empty inside
 */
public record ConvexDecomposition(int maxHulls, boolean hollow) {
    private static final long POLL_NANOS = 10_000_000;

    /** A flat hull of a dynamic body still needs a mass. */
    private static final double MIN_VOLUME = 1e-9;

    /** What each further hull copies from the mesh's entry. The rest, such as health, belongs to one entity. */
    private static final Set<Class<?>> COPIED = Set.of(
            LocalTransform.class,
            PhysicsBody.class,
            PhysicsLayer.class,
            PhysicsStaticTag.class,
            PhysicsKinematicTag.class,
            WorldStatic.class,
            PhysicsPart.class,
            KinematicPath.class,
            GravityZone.class,
            PlayerDamage.class,
            ImpactSound.class,
            EditorFlags.class);

    /** Says why decomposition is not available on this system, or nothing if it is. */
    public static Optional<String> missing() {
        return Vhacd.missing().map(reason -> "Convex decomposition is not available. " + reason);
    }

    /** Reads a scene file that may hold dynamic meshes, which every other reader refuses. */
    public static OpenedScene open(Path file) throws IOException {
        Map<Integer, PhysicsMesh> meshes = new HashMap<>();
        OpenedScene opened = SceneJson.read(file, SceneTypes.STANDARD, entry -> {
            if (!isDynamic(entry) || !entry.has(PhysicsMesh.class) || entry.has(PhysicsHull.class)) {
                return entry;
            }
            meshes.put(entry.id(), entry.get(PhysicsMesh.class));
            return entry.without(PhysicsMesh.class).with(PhysicsHull.DEFAULT);
        });
        List<SceneEntry> restored = new ArrayList<>();
        meshes.forEach((id, mesh) ->
                restored.add(opened.scene().get(id).without(PhysicsHull.class).with(mesh)));
        return new OpenedScene(opened.scene().putAll(restored), opened.warnings(), opened.saveTo());
    }

    /**
     * Decomposes the meshes among these entries. Both callbacks are called on the calling thread.
     *
     * @param progress takes the fraction that is done, from 0 to 1
     * @throws SceneException if the library is {@link #missing}, or finds no hull for a mesh
     * @throws CancellationException soon after {@code cancelled} gives true, or the thread is interrupted
     */
    public Scene apply(Scene scene, Collection<Integer> ids, DoubleConsumer progress, BooleanSupplier cancelled) {
        missing().ifPresent(reason -> {
            throw new SceneException(reason);
        });
        List<SceneEntry> meshes = ids.stream()
                .map(scene::get)
                .filter(entry -> entry.has(PhysicsMesh.class))
                .toList();
        // A level's instances of one model are decomposed once.
        Map<PhysicsMesh, List<ConvexHull>> known = new HashMap<>();
        Scene result = scene;
        for (int index = 0; index < meshes.size(); index++) {
            int finished = index;
            SceneEntry entry = meshes.get(index);
            PhysicsMesh mesh = entry.get(PhysicsMesh.class);
            // A spawner's bodies have one shape each.
            List<ConvexHull> hulls = maxHulls == 1 || entry.has(Spawner.class)
                    ? List.of(ConvexHull.of(mesh.vertices()))
                    : known.computeIfAbsent(
                            mesh,
                            _key -> hulls(mesh, done -> progress.accept((finished + done) / meshes.size()), cancelled));
            if (hulls.isEmpty()) {
                throw new SceneException(
                        "", 0, JsonText.shown(entry.name()), "PhysicsMesh", "could not be decomposed: it has no area");
            }
            result = replaced(result, entry, hulls);
        }
        progress.accept(1);
        return result;
    }

    /** The native code cannot be stopped, so it runs on a daemon thread that a cancellation leaves to finish alone. */
    private List<ConvexHull> hulls(PhysicsMesh mesh, DoubleConsumer progress, BooleanSupplier cancelled) {
        DoubleAccumulator done = new DoubleAccumulator(Math::max, 0);
        CompletableFuture<List<ConvexHull>> hulls = CompletableFuture.supplyAsync(
                () -> Vhacd.hulls(
                        TriangleMesh.of(mesh.vertices(), mesh.triangles()),
                        maxHulls,
                        hollow,
                        fraction -> done.accumulate(Math.min(1, fraction))),
                task -> {
                    Thread thread = new Thread(task, "Carom decomposition");
                    thread.setDaemon(true);
                    thread.start();
                });
        do {
            if (cancelled.getAsBoolean() || Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            progress.accept(done.get());
            LockSupport.parkNanos(POLL_NANOS);
        } while (!hulls.isDone());
        return hulls.join().stream()
                .sorted(Comparator.comparingDouble(ConvexDecomposition::volume).reversed())
                .toList();
    }

    private static Scene replaced(Scene scene, SceneEntry entry, List<ConvexHull> hulls) {
        SceneEntry further = SceneEntry.of(
                entry.name() + " hull",
                entry.components().stream()
                        .filter(component -> COPIED.contains(component.getClass()))
                        .toList());
        if (entry.has(PhysicsDynamicTag.class) && !entry.has(PhysicsPart.class)) {
            further = further.with(new PhysicsPart(entry.reference()));
        } else if (entry.has(PhysicsKinematicTag.class)
                && entry.get(PhysicsBody.class).main().equals(Entity.NULL)) {
            // The hulls overlap, and must not report contacts with each other.
            further = further.update(PhysicsBody.class, body -> body.withMain(entry.reference()));
        }
        double total = hulls.stream().mapToDouble(ConvexDecomposition::volume).sum();
        List<SceneEntry> pieces = new ArrayList<>();
        for (ConvexHull hull : hulls) {
            SceneEntry piece = (pieces.isEmpty()
                            ? entry.without(PhysicsMesh.class)
                            : further.withName(further.name() + " " + (pieces.size() + 1)))
                    .with(new PhysicsHull(hull.vertices()));
            double mass = Math.max(
                    PhysicsLimits.MIN_MASS, entry.get(PhysicsBody.class).mass() * volume(hull) / total);
            pieces.add(isDynamic(entry) ? piece.update(PhysicsBody.class, body -> body.withMass(mass)) : piece);
        }
        return scene.put(pieces.get(0)).addAll(pieces.subList(1, pieces.size()));
    }

    private static boolean isDynamic(SceneEntry entry) {
        return entry.has(PhysicsDynamicTag.class) || entry.has(PhysicsPart.class);
    }

    /** Sums the signed tetrahedra between the first vertex and each face. */
    private static double volume(ConvexHull hull) {
        List<Vec3> points = hull.vertices();
        Vec3 apex = points.get(0);
        double sum = 0;
        for (Triangle face : hull.triangles()) {
            sum += points.get(face.a())
                    .minus(apex)
                    .dot(points.get(face.b())
                            .minus(apex)
                            .cross(points.get(face.c()).minus(apex)));
        }
        return Math.max(MIN_VOLUME, Math.abs(sum) / 6);
    }
}
