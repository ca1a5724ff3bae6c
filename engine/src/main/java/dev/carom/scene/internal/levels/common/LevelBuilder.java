package dev.carom.scene.internal.levels.common;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.ecs.FieldProblem;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterController;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.GravityZone;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCapsule;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsDynamicTag;
import dev.carom.physics.PhysicsForce;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsLimits;
import dev.carom.physics.PhysicsLocks;
import dev.carom.physics.PhysicsMass;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsPart;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.ImportedLevel;
import dev.carom.scene.internal.levels.LevelNote;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes the bodies of a level as its reader finds them, and makes scene entries that Carom can simulate. */
public final class LevelBuilder {
    /** Stands in for a plane that moves or is a trigger, which a surface cannot. Its top face is the plane. */
    private static final Vec3 SLAB = new Vec3(500, 50, 500);

    /** Components that mean the same as having none. */
    private static final List<Record> OMITTED = List.of(
            PhysicsVelocity.DEFAULT,
            PhysicsDamping.DEFAULT,
            PhysicsLayer.DEFAULT,
            PhysicsBody.DEFAULT,
            PhysicsMass.DEFAULT,
            PhysicsLocks.DEFAULT,
            PhysicsForce.DEFAULT);

    private final LevelReport report;
    private final ShapeBaker baker;
    private final List<ImportedBody> bodies = new ArrayList<>();
    private final List<ImportedJoint> joints = new ArrayList<>();
    private final List<SceneEntry> entries = new ArrayList<>();
    private final Map<ImportedBody, Entity> mains = new HashMap<>();
    private final Set<Record> checked = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Memoizer<SourceShape, SourceShape> hulls = Memoizer.byIdentity();
    private final NameAllocator names = new NameAllocator(" ");
    private final Map<Integer, ImportedBody.BodyShape> sources = new HashMap<>();
    private Scene settings = Scene.EMPTY;
    private long colliderCount;
    private long weight;

    public LevelBuilder(LevelReport report) {
        this.report = report;
        baker = new ShapeBaker(report);
    }

    public LevelReport report() {
        return report;
    }

    /** Names a layer from 1 to 32. */
    public void nameLayer(int layer, String name) {
        settings = settings.withLayerName(layer, name);
    }

    public void setConfig(PhysicsConfig config) {
        check(config);
        if (!config.equals(PhysicsConfig.DEFAULT)) {
            settings = settings.withSingleton(config);
        }
    }

    /** Starts a body. A carrier is the moving body above it in the tree, which a trigger or a kinematic rides on. */
    public ImportedBody addBody(String path, BodyKind kind, BodyMotion motion, @Nullable ImportedBody carrier) {
        ImportedBody body = new ImportedBody(path, kind, motion, carrier);
        bodies.add(body);
        return body;
    }

    public void addCollider(ImportedBody body, ImportedBody.BodyShape collider) {
        count(collider.name(), collider.form());
        body.colliders.add(collider);
    }

    /** Adds a joint. A static that it exempts from collision becomes an entity, so that the joint can name it. */
    public void addJoint(ImportedJoint joint) {
        joints.add(joint);
        for (ImportedJoint.Attachment end : List.of(joint.base(), joint.moving())) {
            ImportedBody body = end.body();
            if (body != null && body.kind == BodyKind.WORLD && !joint.collide()) {
                body.kind = BodyKind.STATIC;
            }
        }
    }

    /** Refuses a batch of colliders that would pass the limit, before any of them is made. */
    public void expectColliders(long count, String path) {
        Limit.COLLIDERS.check(colliderCount + count, path);
    }

    public void addArt(String path, SourceShape.Mesh mesh, Affine transform) {
        count(path, mesh);
        ShapeBaker.BakedShape placed = baker.place(mesh, transform, path);
        PhysicsMesh shape = (PhysicsMesh) placed.shape();
        addEntry(
                path, List.of(LocalTransform.of(placed.pose()), new ReferenceArt(shape.vertices(), shape.triangles())));
    }

    private void count(String path, SourceShape form) {
        colliderCount++;
        weight += form.weight();
        Limit.COLLIDERS.check(colliderCount, path);
        Limit.TRIANGLES.check(weight, path);
    }

    /** Returns the scene, with its entries in the order of the file. Call it once, with the filter rule of the file's format. */
    public ImportedLevel finish(Path file, FilterRule rule) {
        Set<BodyFilter> filters = new LinkedHashSet<>();
        bodies.forEach(
                body -> body.colliders.forEach(collider -> filters.add(BodyFilter.of(body.kind, collider.layers()))));
        FilterTranslation translation = new FilterTranslation(rule, filters);
        for (ImportedBody body : bodies) {
            if (body.kind == BodyKind.DYNAMIC && !body.isEmpty()) {
                report.attempt(body.path, () -> addDynamic(body, translation));
            } else {
                body.colliders.forEach(
                        collider -> report.attempt(collider.name(), () -> addSolid(body, collider, translation)));
            }
        }
        joints.forEach(joint -> report.attempt(joint.path(), () -> addEntry(joint.path(), JointFit.of(joint, report))));
        if (entries.isEmpty()) {
            report.skipped(LocalFiles.name(file), "It has no colliders that Carom can read.");
        }
        return ImportedLevel.of(
                settings.putAll(entries),
                report.notes().stream()
                        .filter(note -> entries.isEmpty() || note.kind() != LevelNote.Kind.ART)
                        .toList());
    }

    /** Returns the collider that an entry of the finished scene was made of. */
    public Optional<ImportedBody.BodyShape> sourceOf(SceneEntry entry) {
        return Optional.ofNullable(sources.get(entry.id()));
    }

    private void addSolid(ImportedBody body, ImportedBody.BodyShape collider, FilterTranslation translation) {
        String name = collider.name();
        ShapeBaker.BakedShape placed = place(body, collider);
        SurfaceMaterial material = material(collider);
        boolean moves =
                body.kind == BodyKind.KINEMATIC || (body.kind == BodyKind.TRIGGER && mains.containsKey(body.carrier));
        Entity main = moves ? mains.getOrDefault(body.carrier, mains.getOrDefault(body, Entity.NULL)) : Entity.NULL;
        List<Record> components = new ArrayList<>(List.of(LocalTransform.of(placed.pose())));
        if (placed.shape() instanceof CollisionSurface surface) {
            components.add(surface.withFriction(material.friction()).withBounciness(material.bounciness()));
        } else {
            components.add(placed.shape());
            components.add(
                    moves
                            ? new PhysicsKinematicTag()
                            : body.kind == BodyKind.WORLD ? new WorldStatic() : new PhysicsStaticTag());
            components.add(surfaceOf(material)
                    .withTrigger(body.kind == BodyKind.TRIGGER)
                    .withMain(main)
                    .withSurfaceVelocity(Decimals.tidy(placed.pose()
                            .rotation()
                            .inverse()
                            .rotate(body.motion.get(PhysicsVelocity.class).linear()))));
            body.motion.find(GravityZone.class).ifPresent(components::add);
        }
        if (body.entries.isEmpty() && main.isNull()) {
            Optional<KinematicPath> path = body.motion.find(KinematicPath.class);
            if (path.isPresent()) {
                components.add(path.get()
                        .withPoints(path.get().points().stream()
                                .map(offset ->
                                        Decimals.tidy(offset.plus(placed.pose().position())))
                                .toList()));
            } else if (placed.shape() instanceof PhysicsCapsule) {
                body.motion.find(CharacterController.class).ifPresent(components::add);
            }
        }
        components.add(translation.apply(BodyFilter.of(body.kind, collider.layers()), name, report));
        SceneEntry entry = addEntry(name, components);
        body.entries.add(entry);
        sources.put(entry.id(), collider);
        Entity entity = entry.reference();
        if (moves) {
            mains.putIfAbsent(body, main.isNull() ? entity : main);
        }
    }

    /** The first shape becomes the body, and the others its parts. They share the mass by volume. */
    private void addDynamic(ImportedBody body, FilterTranslation translation) {
        List<ShapeBaker.BakedShape> shapes =
                body.colliders.stream().map(collider -> place(body, collider)).toList();
        shapes.forEach(placed -> check(placed.shape()));
        double[] volumes = shapes.stream()
                .mapToDouble(placed -> MassEstimates.volume(
                        PhysicsShapes.shapeOf(List.of(placed.shape())).orElseThrow()))
                .toArray();
        double density = body.motion.mass() / Arrays.stream(volumes).sum();
        for (int index = 0; index < shapes.size(); index++) {
            ImportedBody.BodyShape collider = body.colliders.get(index);
            ShapeBaker.BakedShape placed = shapes.get(index);
            String name = index == 0 ? body.path : collider.name();
            double mass = shapes.size() == 1
                    ? body.motion.mass()
                    : Math.max(Decimals.tidy(density * volumes[index]), PhysicsLimits.MIN_MASS);
            List<Record> components = new ArrayList<>(List.of(
                    LocalTransform.of(placed.pose()),
                    placed.shape(),
                    surfaceOf(material(collider)).withMass(mass).withRotates(index > 0 || body.motion.rotates()),
                    translation.apply(BodyFilter.of(body.kind, collider.layers()), name, report)));
            components.addAll(
                    index == 0
                            ? motionOf(body, placed)
                            : List.of(new PhysicsPart(body.entries.get(0).reference())));
            body.entries.add(addEntry(name, components));
            sources.put(body.entries.get(index).id(), collider);
        }
        mains.put(body, body.entries.get(0).reference());
    }

    private List<Record> motionOf(ImportedBody body, ShapeBaker.BakedShape first) {
        List<Record> components = new ArrayList<>(body.motion.components());
        if (!(first.shape() instanceof PhysicsRadius)) {
            components.add(new PhysicsDynamicTag());
        }
        components.add(body.motion.override().componentAt(first.pose()));
        if (!body.motion.override().isAlignedWith(first.pose())) {
            report.approximated(
                    body.path,
                    "Its inertia is turned against its first shape, so the products of inertia are dropped.");
        }
        return components;
    }

    private ShapeBaker.BakedShape place(ImportedBody body, ImportedBody.BodyShape collider) {
        SourceShape form = collider.form();
        if (body.kind == BodyKind.DYNAMIC && form instanceof SourceShape.Mesh mesh) {
            report.approximated(
                    collider.name(), "A dynamic body cannot be a mesh, so it became the mesh's convex hull.");
            form = hulls.get(mesh, mesh::hull);
        }
        ShapeBaker.BakedShape placed = baker.place(form, collider.transform(), collider.name());
        if (placed.shape() instanceof CollisionSurface && body.kind != BodyKind.WORLD && body.kind != BodyKind.STATIC) {
            report.approximated(
                    collider.name(),
                    "A plane cannot move or be a trigger, so it became a box 1 km wide and 100 m deep.");
            return new ShapeBaker.BakedShape(
                    new PhysicsBox(SLAB), placed.pose().times(Pose.at(new Vec3(0, -SLAB.y(), 0))));
        }
        return placed;
    }

    private SurfaceMaterial material(ImportedBody.BodyShape collider) {
        SurfaceMaterial wanted = collider.material();
        SurfaceMaterial possible = new SurfaceMaterial(
                Math.max(0, Math.min(wanted.friction(), 1e3)), Math.max(0, Math.min(wanted.bounciness(), 1)));
        if (!possible.equals(wanted)) {
            report.approximated(collider.name(), "Its friction or bounce was brought into range.");
        }
        return possible;
    }

    private static PhysicsBody surfaceOf(SurfaceMaterial material) {
        return PhysicsBody.DEFAULT.withFriction(material.friction()).withBounciness(material.bounciness());
    }

    private SceneEntry addEntry(String path, List<Record> components) {
        components.forEach(this::check);
        List<Record> kept = components.stream()
                .filter(component -> !OMITTED.contains(component))
                .toList();
        SceneEntry entry = SceneEntry.of(names.claim(path), kept).withId(entries.size() + 1);
        entries.add(entry);
        return entry;
    }

    /** Validates a component as the scene reader does, so that an import can be saved and reopened. */
    private void check(Record component) {
        if (checked.contains(component)) {
            return;
        }
        ComponentType<Record> type = ComponentType.typeOf(component);
        Optional<FieldProblem> problem = type.problem(component);
        if (problem.isPresent()) {
            throw new UnusableException(type.name() + "." + problem.get() + ".");
        }
        if (component instanceof PhysicsMesh || component instanceof PhysicsHull) {
            checked.add(component);
        }
    }
}
