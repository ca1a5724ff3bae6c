package dev.carom.scene.internal.levels.common;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Shape;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterController;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.GravityZone;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsForce;
import dev.carom.physics.PhysicsJoint;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsLimits;
import dev.carom.physics.PhysicsLocks;
import dev.carom.physics.PhysicsMass;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.EditorFlags;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.Workspace;
import dev.carom.scene.internal.levels.LevelArt;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A scene's collider as the exporters see it, with the parts of its compound and the kinematic parts that ride on it. */
public record ExportedBody(
        String name,
        BodyKind kind,
        Shape shape,
        Pose pose,
        PhysicsLayer layers,
        SurfaceMaterial material,
        BodyMotion motion,
        List<ExportedBody> parts) {

    /** Components that are exported, or whose loss needs no report. */
    private static final Set<Class<?>> COVERED = Set.of(
            LocalTransform.class,
            PhysicsBody.class,
            PhysicsLayer.class,
            PhysicsVelocity.class,
            PhysicsStaticTag.class,
            PhysicsKinematicTag.class,
            WorldStatic.class,
            PhysicsDynamicTag.class,
            PhysicsPart.class,
            PhysicsMass.class,
            PhysicsJoint.class,
            EditorFlags.class);

    /** Components that go into a {@link BodyMotion}. Each exporter reports those that its format lacks. */
    private static final Set<Class<?>> CARRIED = Set.of(
            PhysicsDamping.class, PhysicsLocks.class, PhysicsForce.class, GravityZone.class, CharacterController.class);

    /** Returns the colliders that are no part of another, in the scene's order, and reports what no format can hold. */
    public static List<ExportedBody> of(Scene scene, LevelReport report) {
        Map<Integer, ExportedBody> byId = new LinkedHashMap<>();
        Map<Integer, List<SceneEntry>> compounds = compoundsOf(scene);
        for (SceneEntry entry : scene.entries()) {
            if (!LevelArt.is(entry)) {
                reportLosses(entry, report);
            }
            entry.shape()
                    .filter(shape -> entry.bodyType().isPresent())
                    .ifPresent(shape -> byId.put(
                            entry.id(), of(entry, shape, compounds.getOrDefault(entry.id(), List.of(entry)), report)));
        }
        List<ExportedBody> heads = new ArrayList<>();
        byId.forEach((id, export) -> {
            SceneEntry entry = scene.get(id);
            int mainId = bodyId(
                    scene,
                    entry.has(PhysicsPart.class)
                            ? entry.reference()
                            : entry.get(PhysicsBody.class).main());
            ExportedBody main = mainId == id ? null : byId.get(mainId);
            boolean rides = main != null
                    && main.kind.moves()
                    && isOwnMain(scene.get(mainId))
                    && entry.has(PhysicsKinematicTag.class)
                    && !entry.has(KinematicPath.class);
            if (main != null && (rides || entry.has(PhysicsPart.class))) {
                main.parts.add(export);
            } else {
                heads.add(export);
                if (!isOwnMain(entry)) {
                    report.approximated(
                            entry.name(), "It is exported as a separate body, and no longer follows PhysicsBody.main.");
                }
            }
        });
        List<String> settings = scene.withoutSingleton(Workspace.class).singletons().stream()
                .filter(singleton ->
                        !singleton.equals(ComponentType.typeOf(singleton).defaults()))
                .map(singleton -> ComponentType.typeOf(singleton).name())
                .toList();
        settings.forEach(name -> report.skipped(name, "The scene's settings are not exported. Set them in the game."));
        return heads;
    }

    /** Returns the id of the body that an entry is a part of, or else its own. */
    static int bodyId(Scene scene, Entity reference) {
        return SceneEntry.idOf(scene.find(SceneEntry.idOf(reference))
                .flatMap(entry -> entry.find(PhysicsPart.class))
                .map(PhysicsPart::body)
                .orElse(reference));
    }

    /** Returns the colliders of each body, by the body's id. */
    static Map<Integer, List<SceneEntry>> compoundsOf(Scene scene) {
        return scene.entries().stream()
                .filter(entry -> entry.bodyType().isPresent())
                .collect(Collectors.groupingBy(entry -> bodyId(scene, entry.reference())));
    }

    private static boolean isOwnMain(SceneEntry entry) {
        Entity main = entry.get(PhysicsBody.class).main();
        return main.isNull() || main.equals(entry.reference());
    }

    private static ExportedBody of(SceneEntry entry, Shape shape, List<SceneEntry> compound, LevelReport report) {
        PhysicsBody body = entry.get(PhysicsBody.class);
        Optional<CollisionSurface> surface = entry.find(CollisionSurface.class);
        SurfaceMaterial material = SurfaceMaterial.of(entry);
        if (body.hardness() != 1
                || body.rollingResistance() != 0
                || surface.filter(ground -> ground.hardness() != 1 || ground.angularDrag() != 0)
                        .isPresent()) {
            report.approximated(
                    entry.name(), "Hardness, rolling resistance and a surface's angular drag are not exported.");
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
        List<Record> carried = entry.components().stream()
                .filter(component -> CARRIED.contains(component.getClass()))
                .toList();
        Vec3 conveyor = entry.pose().rotation().rotate(body.surfaceVelocity());
        if (kind == BodyKind.DYNAMIC && conveyor.length() > 0) {
            report.approximated(entry.name(), "The surface velocity of a dynamic body is not exported.");
        }
        BodyMotion motion = new BodyMotion(
                        compound.stream().mapToDouble(MassEstimates::mass).sum(),
                        body.rotates(),
                        overrideOf(entry, compound),
                        carried)
                .with(
                        kind == BodyKind.DYNAMIC
                                ? entry.get(PhysicsVelocity.class)
                                : PhysicsVelocity.DEFAULT.withLinear(conveyor));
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

    /** Formats give a body one mass. Parts of different density need an explicit centre of mass there. */
    private static MassOverride overrideOf(SceneEntry entry, List<SceneEntry> compound) {
        PhysicsMass given = entry.get(PhysicsMass.class);
        if (compound.size() == 1 && given.equals(PhysicsMass.DEFAULT)) {
            return MassOverride.NONE;
        }
        Vec3 byMass = MassEstimates.center(compound, MassEstimates::mass);
        Vec3 byVolume = MassEstimates.center(
                compound, part -> MassEstimates.volume(part.shape().orElseThrow()));
        Vec3 center = entry.pose().toLocal(byMass);
        for (int axis = 0; axis < 3; axis++) {
            center = given.centerOfMass().get(axis) < PhysicsLimits.UNSET
                    ? center.with(axis, given.centerOfMass().get(axis))
                    : center;
        }
        boolean isExplicit =
                !given.centerOfMass().equals(PhysicsMass.DEFAULT.centerOfMass()) || byMass.distanceTo(byVolume) > 1e-3;
        return new MassOverride(
                isExplicit ? Optional.of(entry.pose().toWorld(center)) : Optional.empty(),
                given.inertia(),
                entry.pose().rotation());
    }

    private static void reportLosses(SceneEntry entry, LevelReport report) {
        List<String> lost = new ArrayList<>(entry.unknownComponents().keySet());
        entry.components().stream()
                .filter(component -> !COVERED.contains(component.getClass())
                        && !CARRIED.contains(component.getClass())
                        && !PhysicsShapes.COMPONENTS.contains(component.getClass()))
                .forEach(component -> lost.add(ComponentType.typeOf(component).name()));
        if (!lost.isEmpty()) {
            report.skipped(entry.name(), "The format has no equivalent of its " + String.join(", ", lost) + ".");
        } else if (entry.shape().isEmpty() && !entry.has(PhysicsJoint.class)) {
            report.skipped(entry.name(), "It has no collider.");
        }
    }

    /** Returns this collider without its parts. */
    public ExportedBody alone() {
        return new ExportedBody(name, kind, shape, pose, layers, material, motion, List.of());
    }

    public BodyFilter filter() {
        return BodyFilter.of(kind, layers);
    }

    /** Returns this collider and its parts. */
    public Stream<ExportedBody> withParts() {
        return Stream.concat(Stream.of(this), parts.stream());
    }
}
