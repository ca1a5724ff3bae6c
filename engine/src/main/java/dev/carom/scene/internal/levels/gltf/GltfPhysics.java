package dev.carom.scene.internal.levels.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterController;
import dev.carom.physics.GravityZone;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.BodyMotion;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.MassOverride;
import dev.carom.scene.internal.levels.common.SurfaceMaterial;
import dev.carom.scene.internal.levels.model.ModelNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads what the KHR and OMI physics extensions say of a node: its motion, its collider and its trigger. */
final class GltfPhysics {
    static final String BODIES = "KHR_physics_rigid_bodies";
    static final String SHAPES = "KHR_implicit_shapes";

    static final String GRAVITY = "OMI_physics_gravity";
    static final String[] KHR = {BODIES, "KHR_rigid_bodies"};
    static final String OMI = "OMI_physics_body";
    private static final double DEFAULT_FRICTION = 0.6;

    /** An infinite moment of inertia becomes this many times the others. */
    private static final double LOCKED_INERTIA = 1e6;

    private final JsonNode root;
    private final GltfShapes shapes;
    private final LevelReport report;
    private final CollisionSystems systems;

    GltfPhysics(JsonNode root, GltfShapes shapes, LevelReport report) {
        this.root = root;
        this.shapes = shapes;
        this.report = report;
        List<JsonNode> filters = new ArrayList<>();
        GltfJson.extension(root, KHR).path("collisionFilters").forEach(filters::add);
        GltfJson.extension(root, OMI).path("collisionFilters").forEach(filters::add);
        systems = new CollisionSystems(root, filters);
    }

    Map<Integer, String> layerNames() {
        return systems.layerNames();
    }

    static boolean isOn(JsonNode node) {
        return !body(node).isMissingNode() || !earlyShape(node).isMissingNode();
    }

    static boolean isOmi(JsonNode node) {
        return GltfJson.extension(node, KHR).isMissingNode();
    }

    static JsonNode body(JsonNode node) {
        return isOmi(node) ? GltfJson.extension(node, OMI) : GltfJson.extension(node, KHR);
    }

    /** In early OMI drafts, which Godot 4.1 and 4.2 write, a shape is an extension of its own node. */
    private static JsonNode earlyShape(JsonNode node) {
        return GltfJson.extension(node, "OMI_physics_shape", "OMI_collider");
    }

    /** Tells whether the early-draft shapes under this node are triggers. */
    static boolean isEarlyTrigger(JsonNode node) {
        return body(node).path("type").asText().equals("trigger");
    }

    ModelNode.@Nullable DeclaredBody moving(JsonNode node, String path) {
        JsonNode body = body(node);

        JsonNode motion = body.has("type") ? body : body.path("motion");
        if (!motion.isObject() || isEarlyTrigger(node)) {
            return null;
        }
        double mass = GltfJson.number(motion, "mass", 1);
        BodyKind kind = switch (motion.path("type").asText()) {
            case "static" -> BodyKind.STATIC;
            case "kinematic", "character" -> BodyKind.KINEMATIC;
            // A mass of 0 stands for an infinite one.
            default -> motion.path("isKinematic").asBoolean() || mass == 0 ? BodyKind.KINEMATIC : BodyKind.DYNAMIC;
        };
        PhysicsVelocity velocity = new PhysicsVelocity(
                GltfJson.vector(motion, "linearVelocity", Vec3.ZERO),
                GltfJson.vector(motion, "angularVelocity", Vec3.ZERO));
        if (kind != BodyKind.DYNAMIC
                && velocity.linear().length() + velocity.angular().length() > 0) {
            report.approximated(path, "Only a dynamic body takes a velocity. Give this one a KinematicPath.");
        }
        if (kind != BodyKind.DYNAMIC) {
            boolean isCharacter = motion.path("type").asText().equals("character");
            return new ModelNode.DeclaredBody(
                    kind,
                    isCharacter ? BodyMotion.DEFAULT.with(CharacterController.DEFAULT) : BodyMotion.DEFAULT,
                    false);
        }
        Vec3 inertia = GltfJson.vector(motion, "inertiaDiagonal", Vec3.ZERO);
        // For KHR a moment of 0 is infinite. For OMI it is left to the shapes.
        boolean zeroLocks = !isOmi(node) && motion.has("inertiaDiagonal");
        boolean rotates = !zeroLocks || inertia.length() > 0;
        for (int axis = 0; zeroLocks && rotates && axis < 3; axis++) {
            inertia = inertia.get(axis) == 0 ? inertia.with(axis, LOCKED_INERTIA * inertia.length()) : inertia;
        }
        MassOverride override = new MassOverride(
                motion.has("centerOfMass")
                        ? Optional.of(GltfJson.vector(motion, "centerOfMass", Vec3.ZERO))
                        : Optional.empty(),
                inertia,
                GltfJson.rotation(motion, "inertiaOrientation"));
        PhysicsDamping damping = new PhysicsDamping(0, GltfJson.number(motion, "gravityFactor", 1));
        return new ModelNode.DeclaredBody(
                kind, new BodyMotion(mass, rotates, override, List.of(velocity, damping)), !isOmi(node));
    }

    @Nullable
    GravityZone gravity(JsonNode node, String path) {
        JsonNode field = GltfJson.extension(node, GRAVITY);
        if (field.isMissingNode()) {
            return null;
        }
        String type = field.path("type").asText();
        double strength = GltfJson.number(field, "gravity", 0);
        GravityZone zone = GravityZone.DEFAULT
                .withReplaces(field.path("stop").asBoolean())
                .withPriority(field.path("priority").asInt());
        if (type.equals("directional")) {
            return zone.withGravity(GltfJson.vector(field.path(type), "direction", Vec3.Y.negated())
                    .times(strength));
        }
        if (!type.equals("point") || GltfJson.number(field.path(type), "unitDistance", 0) > 0) {
            report.approximated(path, "Its gravity pulls toward the centre of each shape, equally at any distance.");
        }
        return zone.withPull(strength);
    }

    List<ModelNode.DeclaredShape> colliders(JsonNode node, boolean inEarlyTrigger, String path) {
        List<ModelNode.DeclaredShape> colliders = new ArrayList<>();
        JsonNode body = body(node);
        JsonNode early = earlyShape(node);
        if (early.isObject()) {
            JsonNode listed = GltfJson.extension(root, "OMI_collider")
                    .path("colliders")
                    .path(early.path("collider").asInt(-1));
            colliders.add(collider(
                    early, true, inEarlyTrigger || listed.path("isTrigger").asBoolean(), path));
        }
        for (String role : List.of("collider", "trigger")) {
            JsonNode collider = body.path(role);
            // A compound trigger has no shape of its own. Its parts are its descendants, and are read there.
            if (collider.has("geometry") || collider.path("shape").asInt(-1) >= 0) {
                colliders.add(collider(collider, isOmi(node), role.equals("trigger"), path));
            }
        }
        return colliders;
    }

    private ModelNode.DeclaredShape collider(JsonNode collider, boolean omi, boolean trigger, String path) {
        JsonNode lists = omi ? GltfJson.extension(root, OMI) : GltfJson.extension(root, KHR);
        JsonNode filter = listed(lists, "collisionFilters", collider.path("collisionFilter"));
        JsonNode material = listed(lists, "physicsMaterials", collider.path("physicsMaterial"));
        return new ModelNode.DeclaredShape(
                () -> shapes.form(collider, omi, path),
                trigger,
                systems.layers(filter, path, report),
                material(material, path));
    }

    /** OMI writes -1 for none. */
    private static JsonNode listed(JsonNode lists, String list, JsonNode index) {
        return index.asInt(-1) < 0 ? MissingNode.getInstance() : GltfJson.item(lists, list, index);
    }

    private SurfaceMaterial material(JsonNode material, String path) {
        if (material.isMissingNode()) {
            return SurfaceMaterial.DEFAULT;
        }
        double friction = GltfJson.number(material, "dynamicFriction", DEFAULT_FRICTION);
        if (GltfJson.number(material, "staticFriction", friction) != friction) {
            report.approximated(path, "Carom has one friction, so its dynamic friction also serves as the static one.");
        }
        if (material.has("frictionCombine")
                || !material.path("restitutionCombine").asText("maximum").equals("maximum")) {
            report.approximated(
                    path, "Its material says how to combine it. Carom mixes every pair of materials the same way.");
        }
        return new SurfaceMaterial(friction, GltfJson.number(material, "restitution", 0));
    }
}
