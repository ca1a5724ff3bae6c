package dev.carom.scene.internal.levels.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.BodyMotion;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.SurfaceMaterial;
import dev.carom.scene.internal.levels.model.ModelNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads what the KHR and OMI physics extensions say of a node: its motion, its collider and its trigger. */
final class GltfPhysics {
    static final String BODIES = "KHR_physics_rigid_bodies";
    static final String SHAPES = "KHR_implicit_shapes";

    private static final String[] KHR = {BODIES, "KHR_rigid_bodies"};
    private static final String OMI = "OMI_physics_body";
    private static final double DEFAULT_FRICTION = 0.6;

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

    private static boolean isOmi(JsonNode node) {
        return GltfJson.extension(node, KHR).isMissingNode();
    }

    private static JsonNode body(JsonNode node) {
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
        if (body.has("joint") || !GltfJson.extension(node, "OMI_physics_joint").isMissingNode()) {
            report.skipped(path, "Carom has no joints.");
        }
        if (!GltfJson.extension(node, "OMI_physics_gravity").isMissingNode()) {
            report.skipped(path, "Its own gravity is not read.");
        }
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
        // For KHR an inertia of 0 is infinite. For OMI it is to be computed.
        double inertia = GltfJson.vector(motion, "inertiaDiagonal", Vec3.ZERO).length();
        boolean locked = !isOmi(node) && motion.has("inertiaDiagonal") && inertia == 0;
        if (kind == BodyKind.DYNAMIC
                && (inertia > 0
                        || GltfJson.vector(motion, "centerOfMass", Vec3.ZERO).length() > 0)) {
            report.approximated(path, "Its inertia and centre of mass became those of a solid sphere.");
        }
        return new ModelNode.DeclaredBody(
                kind,
                new BodyMotion(
                        mass, !locked, velocity, new PhysicsDamping(0, GltfJson.number(motion, "gravityFactor", 1))),
                !isOmi(node));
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
