package dev.carom.scene.internal.levels.common;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Shape;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Pose;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.EditorFlags;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A scene's collider as the exporters see it, with the kinematic parts that ride on it. */
public record ExportedBody(
        String name,
        BodyKind kind,
        Shape shape,
        Pose pose,
        PhysicsLayer layers,
        SurfaceMaterial material,
        BodyMotion motion,
        List<ExportedBody> parts) {

    /** Components that an export holds, or whose loss is no news. */
    private static final Set<Class<?>> COVERED = Set.of(
            LocalTransform.class,
            PhysicsBody.class,
            PhysicsLayer.class,
            PhysicsVelocity.class,
            PhysicsDamping.class,
            PhysicsStaticTag.class,
            PhysicsKinematicTag.class,
            WorldStatic.class,
            EditorFlags.class);

    /** Returns the colliders that are no part of another, in the scene's order, and reports what no format can hold. */
    public static List<ExportedBody> of(Scene scene, LevelReport report) {
        Map<Integer, ExportedBody> byId = new LinkedHashMap<>();
        for (SceneEntry entry : scene.entries()) {
            reportLosses(entry, report);
            entry.shape().ifPresent(shape -> byId.put(entry.id(), of(entry, shape, report)));
        }
        List<ExportedBody> heads = new ArrayList<>();
        byId.forEach((id, export) -> {
            SceneEntry entry = scene.get(id);
            int mainId = SceneEntry.idOf(entry.get(PhysicsBody.class).main());
            ExportedBody main = mainId == id ? null : byId.get(mainId);
            boolean rides = main != null
                    && main.kind.moves()
                    && isOwnMain(scene.get(mainId))
                    && entry.has(PhysicsKinematicTag.class)
                    && !entry.has(KinematicPath.class);
            if (main != null && rides) {
                main.parts.add(export);
            } else {
                heads.add(export);
                if (!isOwnMain(entry)) {
                    report.approximated(
                            entry.name(), "It is exported as a body of its own, and not as a part of its main.");
                }
            }
        });
        List<String> settings = scene.singletons().stream()
                .filter(singleton ->
                        !singleton.equals(ComponentType.typeOf(singleton).defaults()))
                .map(singleton -> ComponentType.typeOf(singleton).name())
                .toList();
        settings.forEach(name -> report.skipped(name, "The scene's settings are not exported. Set them in the game."));
        return heads;
    }

    private static boolean isOwnMain(SceneEntry entry) {
        Entity main = entry.get(PhysicsBody.class).main();
        return main.isNull() || main.equals(entry.reference());
    }

    private static ExportedBody of(SceneEntry entry, Shape shape, LevelReport report) {
        PhysicsBody body = entry.get(PhysicsBody.class);
        Optional<CollisionSurface> surface = entry.find(CollisionSurface.class);
        SurfaceMaterial material = surface.map(ground -> new SurfaceMaterial(ground.friction(), ground.bounciness()))
                .orElse(new SurfaceMaterial(body.friction(), body.bounciness()));
        if (body.hardness() != 1
                || surface.filter(ground -> ground.hardness() != 1 || ground.angularDrag() != 0)
                        .isPresent()) {
            report.approximated(entry.name(), "Hardness and a surface's angular drag are not exported.");
        }
        BodyKind kind = switch (entry.bodyType().orElseThrow()) {
            case SURFACE -> BodyKind.WORLD;
            case DYNAMIC -> BodyKind.DYNAMIC;
            case KINEMATIC -> body.trigger() ? BodyKind.TRIGGER : BodyKind.KINEMATIC;
            case STATIC ->
                body.trigger() ? BodyKind.TRIGGER : entry.has(WorldStatic.class) ? BodyKind.WORLD : BodyKind.STATIC;
        };
        Shape exported = shape;
        if (shape instanceof ReverseSphere bowl) {
            report.approximated(entry.name(), "The reverse sphere became a mesh of triangles.");
            SourceShape.Mesh shell = Tessellation.shell(bowl.radius());
            exported = TriangleMesh.of(shell.vertices(), shell.triangles());
        }
        BodyMotion motion = new BodyMotion(
                body.mass(), body.rotates(), entry.get(PhysicsVelocity.class), entry.get(PhysicsDamping.class));
        return new ExportedBody(
                entry.name(),
                kind,
                exported,
                entry.colliderPose(),
                entry.get(PhysicsLayer.class),
                material,
                motion,
                new ArrayList<>());
    }

    private static void reportLosses(SceneEntry entry, LevelReport report) {
        List<String> lost = new ArrayList<>(entry.unknownComponents().keySet());
        entry.components().stream()
                .filter(component -> !COVERED.contains(component.getClass())
                        && !PhysicsShapes.COMPONENTS.contains(component.getClass()))
                .forEach(component -> lost.add(ComponentType.typeOf(component).name()));
        if (!lost.isEmpty()) {
            report.skipped(entry.name(), "The format has nothing for its " + String.join(", ", lost) + ".");
        } else if (entry.shape().isEmpty()) {
            report.skipped(entry.name(), "It has no collider.");
        }
    }

    public BodyFilter filter() {
        return BodyFilter.of(kind, layers);
    }

    /** Returns this collider and its parts. */
    public Stream<ExportedBody> withParts() {
        return Stream.concat(Stream.of(this), parts.stream());
    }
}
