package dev.carom.scene.internal.levels.common;

import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.ecs.FieldProblem;
import dev.carom.math.Aabb;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.CollisionSurface;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsHull;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsLimits;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsShapes;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.physics.WorldStatic;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.ImportedLevel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes the bodies of a level as its reader finds them, and makes scene entries that Carom can simulate. */
public final class LevelBuilder {
    /** Stands in for a plane that moves or is a trigger, which a surface cannot. Its top face is the plane. */
    private static final Vec3 SLAB = new Vec3(500, 50, 500);

    private final LevelReport report;
    private final ShapeBaker baker;
    private final List<ImportedBody> bodies = new ArrayList<>();
    private final List<SceneEntry> entries = new ArrayList<>();
    private final Map<ImportedBody, Entity> mains = new HashMap<>();
    private final Set<Record> checked = Collections.newSetFromMap(new IdentityHashMap<>());
    private final NameAllocator names = new NameAllocator(" ");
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
        if (entries.isEmpty()) {
            report.skipped(LocalFiles.name(file), "It has no colliders that Carom can read.");
        }
        return ImportedLevel.of(settings.putAll(entries), report.notes());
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
                    .withMain(main));
        }
        components.add(translation.apply(BodyFilter.of(body.kind, collider.layers()), name, report));
        Entity entity = addEntry(name, components);
        if (moves) {
            mains.putIfAbsent(body, main.isNull() ? entity : main);
        }
    }

    private void addDynamic(ImportedBody body, FilterTranslation translation) {
        ImportedBody.BodyShape first = body.colliders.get(0);
        List<ShapeBaker.BakedShape> parts =
                body.colliders.stream().map(collider -> place(body, collider)).toList();
        ShapeBaker.BakedShape ball = parts.get(0);
        if (parts.size() > 1 || !(ball.shape() instanceof PhysicsRadius)) {
            parts.forEach(part -> check(part.shape()));
            ball = ballWithin(parts);
            report.approximated(
                    body.path,
                    "Dynamic bodies are spheres, so its " + describe(parts) + " became a sphere of radius "
                            + Decimals.plain(((PhysicsRadius) ball.shape()).value()) + " m.");
        }
        BodyMotion motion = body.motion;
        Entity entity = addEntry(
                body.path,
                List.of(
                        LocalTransform.of(ball.pose()),
                        ball.shape(),
                        surfaceOf(material(first)).withMass(motion.mass()).withRotates(motion.rotates()),
                        motion.velocity(),
                        motion.damping(),
                        translation.apply(BodyFilter.of(body.kind, first.layers()), body.path, report)));
        mains.put(body, entity);
    }

    private ShapeBaker.BakedShape place(ImportedBody body, ImportedBody.BodyShape collider) {
        ShapeBaker.BakedShape placed = baker.place(collider.form(), collider.transform(), collider.name());
        if (placed.shape() instanceof CollisionSurface && body.kind != BodyKind.WORLD && body.kind != BodyKind.STATIC) {
            report.approximated(
                    collider.name(),
                    "A plane cannot move or be a trigger, so it became a box 1 km wide and 100 m deep.");
            return new ShapeBaker.BakedShape(
                    new PhysicsBox(SLAB), placed.pose().times(Pose.at(new Vec3(0, -SLAB.y(), 0))));
        }
        return placed;
    }

    /** Takes the largest sphere in the parts' bounds, so that a body that rested on the ground does not start inside it. */
    private static ShapeBaker.BakedShape ballWithin(List<ShapeBaker.BakedShape> parts) {
        Pose frame = parts.get(0).pose();
        Aabb bounds = parts.stream()
                .map(part -> PhysicsShapes.shapeOf(List.of(part.shape()))
                        .orElseThrow()
                        .bounds(frame.inverse().times(part.pose())))
                .reduce(Aabb::union)
                .orElseThrow();
        Vec3 half = bounds.halfExtents();
        double radius = Math.max(Math.min(half.x(), Math.min(half.y(), half.z())), half.length() / 100);
        return new ShapeBaker.BakedShape(
                new PhysicsRadius(Math.max(Math.rint(radius * 1e6) / 1e6, PhysicsLimits.MIN_SIZE)),
                Decimals.tidy(frame.times(Pose.at(bounds.center()))));
    }

    private static String describe(List<ShapeBaker.BakedShape> parts) {
        return parts.size() > 1
                ? parts.size() + " shapes"
                : ComponentType.typeOf(parts.get(0).shape())
                        .name()
                        .replace("Physics", "")
                        .toLowerCase(Locale.ROOT);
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

    private Entity addEntry(String path, List<Record> components) {
        components.forEach(this::check);
        List<Record> kept =
                components.stream().filter(component -> !isRedundant(component)).toList();
        SceneEntry entry = SceneEntry.of(names.claim(path), kept).withId(entries.size() + 1);
        entries.add(entry);
        return entry.reference();
    }

    private static boolean isRedundant(Record component) {
        return component.equals(PhysicsVelocity.DEFAULT)
                || component.equals(PhysicsDamping.DEFAULT)
                || component.equals(PhysicsLayer.DEFAULT)
                || component.equals(PhysicsBody.DEFAULT);
    }

    /** Holds imports to the ranges of scene files, so that whatever opens can also be saved and opened again. */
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
