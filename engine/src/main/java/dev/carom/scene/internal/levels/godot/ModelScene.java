package dev.carom.scene.internal.levels.godot;

import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterController;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.internal.levels.LevelNote;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.BodyMotion;
import dev.carom.scene.internal.levels.common.LocalFiles;
import dev.carom.scene.internal.levels.common.NameAllocator;
import dev.carom.scene.internal.levels.common.SourceShape;
import dev.carom.scene.internal.levels.model.ModelAsset;
import dev.carom.scene.internal.levels.model.ModelNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The nodes that Godot makes of an instanced model. Its pieces collide where a name ends in a hint such as
 * {@code -col}, where the {@code .import} file generates physics, and where the model declares physics itself.
 */
final class ModelScene {
    private static final List<String> NODE_HINTS = List.of("colonly", "convcolonly", "rigid", "col", "convcol");
    private static final List<String> BODY_TYPES = List.of("StaticBody", "RigidBody", "Area");

    // The values of physics/shape_type. Any other means the mesh's own triangles.
    private static final int DECOMPOSED = 0;
    private static final int CONVEX = 1;
    private static final int BOX = 3;
    private static final int SPHERE = 4;
    private static final int CYLINDER = 5;
    private static final int CAPSULE = 6;

    private final Path file;
    private final Properties options;
    private final ModelAsset model;
    private final boolean legacy;
    private final SceneExpander.Expanded scene;
    private final NameAllocator names = new NameAllocator("");

    /** Godot keeps the shapes that a hint makes with the mesh, so later nodes with that mesh collide too. */
    private final Map<Integer, String> meshHints = new HashMap<>();

    /** The body that the model declares at or above a piece, and the way from the piece's axes to the body's. */
    private record OwningBody(GodotNode body, Affine toBody) {}

    ModelScene(Path file, ModelAsset model, boolean legacy) {
        this.file = file;
        this.legacy = legacy;
        options = GodotProject.importSettings(file)
                .map(settings -> settings.properties("params"))
                .orElse(Properties.NONE);
        this.model = model;
        String rootType = options.text("nodes/root_type").replace("3D", "");
        scene = new SceneExpander.Expanded(new GodotNode(
                LocalFiles.stem(file),
                GodotType.modern(
                        rootType.isEmpty() ? "Spatial" : rootType.equals("KinematicBody") ? "CharacterBody" : rootType),
                Properties.NONE,
                file));
    }

    SceneExpander.Expanded expand() {
        scene.count(1, 0, LocalFiles.name(file));
        Vec3 scale = Vec3.all(options.number("nodes/root_scale", 1));
        boolean baked = !legacy && options.flag("nodes/apply_root_scale", true);
        if (!baked) {
            scene.root.properties = new Properties(Map.of("transform", Transforms.value(Affine.scaling(scale))));
        }
        model.roots().forEach(root -> add(root, scene.root, "", baked ? scale.x() : 1, null));

        if (scene.shapes == 0) {
            scene.root.report(
                    LevelNote.Kind.ART,
                    LocalFiles.name(file) + " has no import hint such as -col, so none of it collides.");
        }
        if (model.isSingleRoot()
                && scene.root.type.is("Spatial")
                && scene.root.children.size() == 1
                && scene.shapes > 0) {
            SceneExpander.Expanded single = new SceneExpander.Expanded(
                    scene.root.children.values().iterator().next());
            single.count(scene.nodes, scene.shapes, LocalFiles.name(file));
            return single;
        }
        return scene;
    }

    /** A root scale that is baked in stretches every position and every shape, and leaves the nodes unscaled. */
    private void add(ModelNode piece, GodotNode parent, String parentPath, double scale, @Nullable OwningBody above) {
        String written = names.claim(GodotExporter.nodeName(piece.name()));
        if (hintIn(written, List.of("noimp")).isPresent()) {
            return;
        }
        Optional<String> nodeHint = piece.mesh() == null ? Optional.empty() : hintIn(written, NODE_HINTS);
        String name = nodeHint.map(hint -> withoutHint(written, hint)).orElse(written);
        String path = parentPath.isEmpty() ? name : parentPath + "/" + name;
        Properties settings = options.entries("_subresources").entries("nodes").entries("PATH:" + path);
        if (settings.flag("import/skip_import", false)) {
            return;
        }
        String hint = nodeHint.or(() -> hintIn(GodotExporter.nodeName(piece.meshName()), List.of("col", "convcol")))
                .orElse(meshHints.getOrDefault(piece.meshIndex(), ""));
        if (!hint.isEmpty() && piece.meshIndex() >= 0) {
            meshHints.putIfAbsent(piece.meshIndex(), isConvex(hint) ? "convcol" : "col");
        }
        String generated = piece.mesh() != null && settings.flag("generate/physics", false)
                ? BODY_TYPES.get(Math.floorMod(settings.integer("physics/body_type", 0), BODY_TYPES.size()))
                : "";
        // A generated static body is a child of its mesh. A rigid body or an area takes the mesh's place.
        boolean becomesBody = generated.equals("RigidBody") || generated.equals("Area");
        Map<String, Variant> properties = new LinkedHashMap<>();
        properties.put(
                "transform",
                Transforms.value(
                        piece.transform().withOrigin(piece.transform().origin().times(scale))));
        Supplier<SourceShape.Mesh> mesh = piece.mesh();
        if (mesh != null && !hint.endsWith("only")) {
            properties.put("mesh", new Variant.ModelShape(() -> scaled(mesh.get(), scale)));
        }
        boolean isBody = hint.endsWith("only") || hint.equals("rigid");
        String type = piece.moving() != null
                ? bodyType(piece.moving(), properties)
                : becomesBody ? generated : !isBody ? "Spatial" : hint.equals("rigid") ? "RigidBody" : "StaticBody";
        GodotNode node = adopt(parent, name, type, properties);
        if (mesh != null && !hint.isEmpty()) {

            addShape(
                    isBody ? node : adopt(node, named("StaticBody"), "StaticBody", Map.of()),
                    () -> isConvex(hint) ? mesh.get().hull() : mesh.get(),
                    Affine.IDENTITY,
                    scale);
        }
        if (mesh != null && !generated.isEmpty()) {
            generate(becomesBody ? node : adopt(node, named(generated), generated, Map.of()), mesh, settings, scale);
        }
        OwningBody holder = piece.moving() != null
                ? new OwningBody(node, Affine.IDENTITY)
                : above == null ? null : new OwningBody(above.body, above.toBody.times(piece.transform()));
        addDeclared(piece, node, scale, holder);
        piece.children().forEach(child -> add(child, node, path, scale, holder));
    }

    private static SourceShape scaled(SourceShape.Mesh mesh, double scale) {
        return new SourceShape.Mesh(
                mesh.vertices().stream().map(point -> point.times(scale)).toList(), mesh.triangles());
    }

    private static boolean isConvex(String hint) {
        return hint.startsWith("conv") || hint.equals("rigid");
    }

    private static String bodyType(ModelNode.DeclaredBody moving, Map<String, Variant> properties) {
        BodyMotion motion = moving.motion();
        properties.put("mass", new Variant.Numeric(motion.mass()));
        properties.put(
                "gravity_scale",
                new Variant.Numeric(motion.get(PhysicsDamping.class).gravityScale()));
        properties.put("lock_rotation", new Variant.Flag(!motion.rotates()));
        properties.put(
                "linear_velocity",
                Variant.Numbers.of(motion.get(PhysicsVelocity.class).linear()));
        properties.put(
                "angular_velocity",
                Variant.Numbers.of(motion.get(PhysicsVelocity.class).angular()));
        properties.put("inertia", Variant.Numbers.of(motion.override().inertia()));
        motion.override().center().ifPresent(center -> {
            properties.put("center_of_mass_mode", new Variant.Numeric(1));
            properties.put("center_of_mass", Variant.Numbers.of(center));
        });
        return moving.kind() == BodyKind.DYNAMIC
                ? "RigidBody"
                : motion.find(CharacterController.class).isPresent()
                        ? "CharacterBody"
                        : moving.kind() == BodyKind.KINEMATIC ? "AnimatableBody" : "StaticBody";
    }

    /** Adds the shapes of the model's own physics extension. Godot gives them its default layer and mask. */
    private void addDeclared(ModelNode piece, GodotNode node, double scale, @Nullable OwningBody holder) {
        for (ModelNode.DeclaredShape collider : piece.colliders()) {
            if (!collider.layers().equals(PhysicsLayer.DEFAULT)) {
                node.report(
                        LevelNote.Kind.APPROXIMATED,
                        "Its collision filter is left out: inside a Godot scene it has that scene's layers.");
            }
            Map<String, Variant> material =
                    Map.of("physics_material_override", new Variant.ModelMaterial(collider.material()));
            if (collider.trigger() || holder == null) {
                String type = collider.trigger() ? "Area" : "StaticBody";
                addShape(adopt(node, named(type), type, material), collider.form(), Affine.IDENTITY, scale);
            } else {
                holder.body.properties = holder.body.properties.overriddenBy(new Properties(material));
                addShape(holder.body, collider.form(), holder.toBody, scale);
            }
        }
    }

    /** Follows the options of Godot's advanced import settings. */
    private void generate(GodotNode body, Supplier<SourceShape.Mesh> mesh, Properties settings, double scale) {
        Map<String, Variant> properties = new HashMap<>();
        settings.find("physics/layer").ifPresent(value -> properties.put("collision_layer", value));
        settings.find("physics/mask").ifPresent(value -> properties.put("collision_mask", value));
        settings.find("physics/physics_material_override")
                .ifPresent(value -> properties.put("physics_material_override", value));
        double radius = settings.number("primitive/radius", 1);
        double height = settings.number("primitive/height", 1);
        SourceShape primitive = switch (settings.integer("physics/shape_type", -1)) {
            case BOX -> SourceShape.box(settings.vector("primitive/size", Vec3.all(2)));
            case SPHERE -> SourceShape.sphere(radius);
            case CYLINDER -> SourceShape.cylinder(radius, height);
            case CAPSULE -> SourceShape.capsule(radius, height);
            default -> null;
        };
        body.properties = body.properties.overriddenBy(new Properties(properties));
        if (primitive != null) {
            Quat turn = Quat.fromEuler(
                    settings.vector("primitive/rotation", Vec3.ZERO).times(Math.PI / 180));
            addShape(
                    body,
                    () -> primitive,
                    Affine.of(new Pose(settings.vector("primitive/position", Vec3.ZERO), turn)),
                    scale);
            return;
        }
        int shapeType = settings.integer("physics/shape_type", -1);
        if (shapeType == DECOMPOSED) {
            body.report(
                    LevelNote.Kind.APPROXIMATED,
                    "Its convex decomposition is not computed. The mesh's own triangles stand in for it.");
        }
        addShape(body, () -> shapeType == CONVEX ? mesh.get().hull() : mesh.get(), Affine.IDENTITY, scale);
    }

    private void addShape(GodotNode body, Supplier<SourceShape> form, Affine transform, double scale) {
        Affine scaled = Affine.scaling(Vec3.all(scale)).times(transform);
        adopt(
                body,
                named("CollisionShape"),
                "CollisionShape",
                Map.of("shape", new Variant.ModelShape(form), "transform", Transforms.value(scaled)));
    }

    private GodotNode adopt(GodotNode parent, String name, String type, Map<String, Variant> properties) {
        GodotNode node = parent.adopt(new GodotNode(name, GodotType.modern(type), new Properties(properties), file));
        scene.count(1, node.isShape() ? 1 : 0, LocalFiles.name(file));
        return node;
    }

    /** Scenes that override a generated node call it by the name that their version of Godot gave it. */
    private String named(String type) {
        return legacy ? type : type + "3D";
    }

    /** A hint ends a name, after a dash or an underscore, and before any number that Blender added to a copy. */
    private Optional<String> hintIn(String name, List<String> hints) {
        if (!options.flag("nodes/use_name_suffixes", true)
                || !(hints.contains("noimp") || options.flag("nodes/use_node_type_suffixes", true))) {
            return Optional.empty();
        }
        return hints.stream()
                .filter(hint -> !withoutHint(name, hint).equals(name))
                .findFirst();
    }

    private static String withoutHint(String name, String hint) {
        String without = Pattern.compile("\\$" + hint + "|[-_]" + hint + "(?=[\\d\\s_]*$)", Pattern.CASE_INSENSITIVE)
                .matcher(name)
                .replaceFirst("");
        return without.isBlank() ? name : without;
    }
}
