package dev.carom.scene.internal.levels.godot;

import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.ImportedLevel;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.BodyMotion;
import dev.carom.scene.internal.levels.common.FilterRule;
import dev.carom.scene.internal.levels.common.ImportedBody;
import dev.carom.scene.internal.levels.common.LevelBuilder;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.Limit;
import dev.carom.scene.internal.levels.common.SourceShape;
import dev.carom.scene.internal.levels.common.SurfaceMaterial;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Walks a Godot scene and hands every collider in it to a {@link LevelBuilder}. */
public final class GodotImporter {
    private static final int PROCESS_DISABLED = 4;
    private static final Pattern LAYER_NAME = Pattern.compile("(?:3d_physics/layer_)?([1-9]|[12][0-9]|3[0-2])");
    private static final Pattern DEFAULT_SHAPE_NAME = Pattern.compile("Collision(Shape|Polygon)(3D)?[0-9]*");
    private static final Pattern UNSUPPORTED = Pattern.compile("SoftBody|Terrain");
    private static final Pattern PHYSICS_2D = Pattern.compile(".*Body2D|Area2D|TileMap(Layer)?");

    private final LevelBuilder level = new LevelBuilder(new LevelReport());
    private final LevelReport report = level.report();
    private final GodotProject project;
    private final GodotShapes shapes;
    private final GridMaps gridMaps;
    private final CsgTrees csgTrees;
    private final PlatformAnimations animations;
    private final IdentityHashMap<ImportedBody.BodyShape, EntryNode> shapeNodes = new IdentityHashMap<>();
    private final Map<String, EntryNode> jointNodes = new HashMap<>();
    private final VehicleWheels wheels = new VehicleWheels(level);
    private final GodotJoints joints = new GodotJoints(level, wheels);

    /** The project's damping, where it goes into each body because some body replaces it. */
    private PhysicsDamping projectDamping = PhysicsDamping.DEFAULT;

    private GodotImporter(GodotProject project) {
        this.project = project;
        shapes = new GodotShapes(project);
        gridMaps = new GridMaps(project, shapes, level, shapeNodes::put);
        csgTrees = new CsgTrees(project, level, shapeNodes::put);
        animations = new PlatformAnimations(project, report);
    }

    /** Reads a text scene, and the scenes, resources and models that it names. */
    public static ImportedLevel read(Path scene) {
        return read(scene, new GodotProject(scene)).imported();
    }

    static GodotLevel read(Path scene, GodotProject project) {
        GodotImporter importer = new GodotImporter(project);
        boolean legacy = importer.project.open(scene).format() <= 2;
        SceneExpander expander = new SceneExpander(importer.project, legacy);
        GodotNode root = expander.expand(scene).root;
        importer.nameLayers(Properties.of(root.properties.metadata(GodotExporter.LAYERS_KEY)));
        importer.report.attempt(
                "project.godot",
                () -> importer.project.settings().ifPresent(settings -> importer.readSettings(settings, root)));
        NodeVisit start = NodeVisit.root(root);
        importer.report.attempt(start.path(), () -> importer.walk(start, null, false));
        importer.joints.finish();
        importer.animations.finish();
        expander.reportModels(importer.report);
        ImportedLevel level = importer.level.finish(scene, legacy ? FilterRule.GODOT_3 : FilterRule.GODOT_4);
        Map<Integer, EntryNode> nodes = new HashMap<>();
        for (SceneEntry entry : level.scene().entries()) {
            importer.level
                    .sourceOf(entry)
                    .map(importer.shapeNodes::get)
                    .or(() -> Optional.ofNullable(importer.jointNodes.get(entry.name())))
                    .ifPresent(node -> nodes.put(entry.id(), node));
        }
        return GodotLevel.linked(level, scene, project, start, nodes);
    }

    private void readSettings(GodotFile settings, GodotNode root) {
        nameLayers(settings.properties("layer_names"));
        Properties physics = settings.properties("physics");
        PhysicsConfig config = PhysicsConfig.DEFAULT;
        if (physics.has("3d/default_gravity") || physics.has("3d/default_gravity_vector")) {
            Vec3 direction = physics.vector("3d/default_gravity_vector", Vec3.Y.negated());
            config = config.withGravity(direction.times(physics.number("3d/default_gravity", 9.8)));
        }
        double linear = physics.number("3d/default_linear_damp", 0);
        double angular = physics.number("3d/default_angular_damp", 0);
        if (linear + angular > 0 && replacesDamping(root)) {
            projectDamping = projectDamping.withLinear(linear).withAngular(angular);
            level.setConfig(config);
        } else {
            level.setConfig(config.withAirFriction(linear).withAirAngularDrag(angular));
        }
    }

    private static boolean replacesDamping(GodotNode root) {
        for (ArrayDeque<GodotNode> nodes = new ArrayDeque<>(List.of(root)); !nodes.isEmpty(); ) {
            GodotNode node = nodes.remove();
            if (GodotBodies.replacesDamping(node, "linear") || GodotBodies.replacesDamping(node, "angular")) {
                return true;
            }
            nodes.addAll(node.children.values());
        }
        return false;
    }

    /** Takes the layer names of a project, or those that an export left under plain numbers. */
    private void nameLayers(Properties names) {
        for (String key : names.values().keySet()) {
            Matcher layer = LAYER_NAME.matcher(key);
            if (layer.matches()) {
                level.nameLayer(Integer.parseInt(layer.group(1)), names.text(key));
            }
        }
    }

    private void walk(NodeVisit written, @Nullable ImportedBody carrier, boolean parentDisabled) {
        Limit.NODE_DEPTH.check(written.depth(), written.path());
        GodotNode node = written.node();
        if (node.type.name().endsWith("Viewport")
                && node.properties.flag(node.type.legacy() ? "own_world" : "own_world_3d", false)) {
            throw UnusableException.inactive(
                    "The viewport has its own world, so nothing in it collides with the level.");
        }
        NodeVisit visit = GodotBodies.simulated(written, report);
        int processMode = node.type.legacy() ? 0 : node.properties.integer("process_mode", 0);
        boolean disabled = processMode == 0 ? parentDisabled : processMode == PROCESS_DISABLED;
        ImportedBody body = null;
        try {
            body = read(visit, carrier, disabled);
        } catch (UnusableException unusable) {
            report.add(unusable.noteAt(visit.path()));
        }
        ImportedBody nextCarrier = body != null && body.kind().moves() ? body : node.is3d() ? carrier : null;
        for (GodotNode child : node.children.values()) {
            report.attempt(visit.pathOf(child.name), () -> walk(visit.child(child), nextCarrier, disabled));
        }
    }

    /** Adds what the node itself stands for, and returns its body if it is one. */
    private @Nullable ImportedBody read(NodeVisit visit, @Nullable ImportedBody carrier, boolean disabled) {
        GodotNode node = visit.node();
        if (node.note != null) {
            report.add(node.note.at(visit.path()));
        }
        Optional<BodyKind> kind = GodotBodies.kind(node);
        if (kind.isPresent()) {
            if (disabled && node.properties.integer("disable_mode", 0) == 0) {
                throw UnusableException.inactive(
                        "Its process mode is Disabled, which takes it out of Godot's physics.");
            }
            return readBody(visit, kind.get(), carrier);
        }
        List<GodotNode> ownShapes = shapesOf(node);
        if (node.type.is("") && !ownShapes.isEmpty()) {
            report.approximated(visit.path(), "Its node type could not be read, so its shapes are static.");
            return readBody(visit, BodyKind.WORLD, null);
        }
        ownShapes.forEach(shape ->
                report.skipped(visit.pathOf(shape.name), "Its parent is not a body or an area that Carom reads."));
        readOther(visit, carrier);
        return null;
    }

    private void readOther(NodeVisit visit, @Nullable ImportedBody carrier) {
        GodotType type = visit.node().type;
        NodeVisit parent = visit.parent();
        if (type.is("GridMap")) {
            gridMaps.add(visit);
        } else if (type.isCsg() && (parent == null || !parent.node().type.isCsg())) {
            csgTrees.add(visit);
        } else if (GodotJoints.isJoint(type)) {
            joints.addJoint(visit);
            jointNodes.put(nameOf(visit), new EntryNode(EntryNode.Role.JOINT, visit, visit));
        } else if (type.is("VehicleWheel")
                && parent != null
                && parent.node().type.is("VehicleBody")
                && carrier != null
                && carrier.kind() == BodyKind.DYNAMIC
                && !carrier.isEmpty()) {
            wheels.add(visit, parent, carrier);
        } else if (visit.node().isShape() && parent == null) {
            throw UnusableException.inactive("The shape belongs to no body.");
        } else if (type.is("AnimationPlayer")) {
            animations.addPlayer(visit);
        } else if (UNSUPPORTED.matcher(type.name()).matches()) {
            throw new UnusableException("Carom does not support a " + type.name() + ".");
        } else if (PHYSICS_2D.matcher(type.name()).matches()) {
            throw UnusableException.inactive("It belongs to 2D physics.");
        }
    }

    private static List<GodotNode> shapesOf(GodotNode body) {
        return body.children.values().stream().filter(GodotNode::isShape).toList();
    }

    private ImportedBody readBody(NodeVisit visit, BodyKind kind, @Nullable ImportedBody carrier) {
        BodyMotion motion = GodotBodies.motion(visit, kind, projectDamping, report);
        PhysicsLayer layers = GodotShapes.layers(visit.properties());
        SurfaceMaterial material = kind == BodyKind.TRIGGER
                ? SurfaceMaterial.DEFAULT
                : shapes.material(visit, "physics_material_override", report);
        GodotBodies.reportIgnored(visit, report);
        String name = nameOf(visit);
        ImportedBody body = level.addBody(name, kind, motion, carrier);
        joints.addBody(visit, body);
        if (kind == BodyKind.KINEMATIC && carrier == null) {
            animations.addPlatform(visit, body);
        }
        List<GodotNode> ownShapes = shapesOf(visit.node());
        if (ownShapes.isEmpty() && !visit.node().name.equals(GodotJointText.WORLD)) {
            report.skipped(visit.path(), "It has no collision shape.");
        }
        for (GodotNode shape : ownShapes) {
            report.attempt(visit.pathOf(shape.name), () -> {
                NodeVisit shapeVisit = visit.child(shape);
                // A lone shape with its default name takes the body's path.
                boolean plain = DEFAULT_SHAPE_NAME.matcher(shape.name).matches()
                        && (ownShapes.size() == 1 || exportedName(visit).isPresent());
                String shapeName = exportedName(shapeVisit).orElse(plain ? name : shapeVisit.path());
                for (SourceShape form : forms(shapeVisit)) {
                    ImportedBody.BodyShape collider =
                            new ImportedBody.BodyShape(shapeName, form, shapeVisit.world(), layers, material);
                    level.addCollider(body, collider);
                    shapeNodes.put(
                            collider,
                            new EntryNode(
                                    shape.type.is("CollisionPolygon") ? EntryNode.Role.POLYGON : EntryNode.Role.SHAPE,
                                    shapeVisit,
                                    visit));
                }
            });
        }
        return body;
    }

    private List<SourceShape> forms(NodeVisit visit) {
        Properties node = visit.properties();
        if (node.flag("disabled", false)) {
            throw UnusableException.inactive("The shape is disabled.");
        }
        return visit.node().type.is("CollisionPolygon")
                ? Extrusions.collisionPolygon(node, visit.path())
                : List.of(shapes.form(
                        node.find("shape").orElseThrow(() -> UnusableException.inactive("No shape is set.")),
                        visit.path()));
    }

    static String nameOf(NodeVisit visit) {
        return exportedName(visit).orElse(visit.path());
    }

    /** Returns the name that an export had to change, unless the node was renamed since or is in an instance. */
    private static Optional<String> exportedName(NodeVisit visit) {
        NodeVisit root = visit;
        while (root.parent() != null) {
            root = root.parent();
        }
        String name = Properties.asText(visit.properties().metadata(GodotExporter.NAME_KEY));
        boolean current = !name.isBlank() && visit.node().name.startsWith(GodotExporter.nodeName(name));
        return current && visit.node().owner.equals(root.node().owner) ? Optional.of(name) : Optional.empty();
    }
}
