package dev.carom.scene.internal.levels.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Plane;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.Triangle;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterController;
import dev.carom.physics.GravityZone;
import dev.carom.physics.JointType;
import dev.carom.physics.PhysicsDamping;
import dev.carom.physics.PhysicsForce;
import dev.carom.physics.PhysicsLayer;
import dev.carom.physics.PhysicsLocks;
import dev.carom.physics.PhysicsMass;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.Scene;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.BodyMotion;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.scene.internal.levels.common.ExportedBody;
import dev.carom.scene.internal.levels.common.ExportedJoint;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.NameAllocator;
import dev.carom.scene.internal.levels.common.SurfaceMaterial;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes a scene's colliders as glTF with the KHR physics extensions. Nothing in the file is drawn. */
public final class GltfExporter {
    /** Stands in for a plane, which not every reader of the draft knows. Its top face is the plane. */
    private static final Vec3 SLAB = new Vec3(1000, 10, 1000);

    private final ObjectNode root = JsonNodeFactory.instance.objectNode();
    private final GltfBuffer buffer = new GltfBuffer(root);
    private final LevelReport report;
    private final Map<Integer, String> systems = new TreeMap<>();
    private final Map<JsonNode, Integer> listed = new HashMap<>();
    private final Map<Shape, Integer> meshes = new HashMap<>();
    private final Map<String, PlacedNode> placed = new HashMap<>();
    private final boolean filtered;
    private final boolean oneLayerEach;

    /** A collider's node, and its pose in the world. */
    private record PlacedNode(ObjectNode node, Pose pose) {}

    private GltfExporter(List<ExportedBody> colliders, Map<Integer, String> layerNames, LevelReport report) {
        this.report = report;
        filtered = colliders.stream().anyMatch(collider -> !collider.layers().equals(PhysicsLayer.DEFAULT));
        oneLayerEach = colliders.stream()
                .allMatch(collider -> Integer.bitCount(collider.layers().layer()) <= 1);
        root.putObject("asset").put("version", "2.0").put("generator", "Carom");
        NameAllocator names = new NameAllocator(" ");
        for (int layer = 1; layer <= Integer.SIZE; layer++) {
            systems.put(layer, names.claim(layerNames.getOrDefault(layer, CollisionSystems.UNNAMED + layer)));
        }
        layerNames
                .keySet()
                .forEach(layer -> root.withObjectProperty("extras")
                        .withObjectProperty(CollisionSystems.NAMES_KEY)
                        .put(layer.toString(), systems.get(layer)));
    }

    /** Returns the file, as JSON or as a GLB container. */
    public static byte[] write(Scene scene, String sceneName, boolean binary, LevelReport report) {
        List<ExportedBody> bodies = ExportedBody.of(scene, report);
        GltfExporter exporter = new GltfExporter(
                bodies.stream().flatMap(ExportedBody::withParts).toList(), scene.layerNames(), report);
        ObjectNode gltfScene =
                exporter.root.put("scene", 0).putArray("scenes").addObject().put("name", sceneName);
        for (ExportedBody body : bodies) {
            report.attempt(body.name(), () -> {
                int index = exporter.addNode(body, Pose.IDENTITY, true);
                gltfScene.withArrayProperty("nodes").add(index);
            });
        }
        ExportedJoint.of(scene, report)
                .forEach(joint -> report.attempt(joint.name(), () -> exporter.addJoint(joint, gltfScene)));
        if (!bodies.isEmpty()) {
            exporter.root
                    .withArrayProperty("extensionsUsed")
                    .add(GltfPhysics.SHAPES)
                    .add(GltfPhysics.BODIES);
        }
        return exporter.buffer.finish(binary);
    }

    private int addNode(ExportedBody export, Pose parent, boolean head) {
        Pose world = export.shape() instanceof Plane
                ? export.pose().times(Pose.at(new Vec3(0, -SLAB.y(), 0)))
                : export.pose();
        ObjectNode node = node(export.name(), parent.inverse().times(world));
        ObjectNode physics = node.putObject("extensions").putObject(GltfPhysics.BODIES);
        if (head && export.kind().moves()) {
            putMotion(physics.putObject("motion"), export);
        }
        boolean trigger = export.kind() == BodyKind.TRIGGER;
        ObjectNode collider = physics.putObject(trigger ? "trigger" : "collider");
        putGeometry(collider.putObject("geometry"), export);
        if (!trigger) {
            collider.put("physicsMaterial", list(GltfPhysics.BODIES, "physicsMaterials", material(export.material())));
        }
        if (filtered) {
            collider.put("collisionFilter", list(GltfPhysics.BODIES, "collisionFilters", filter(export)));
        }
        for (ExportedBody part : export.parts()) {
            int index = addNode(part, world, false);
            node.withArrayProperty("children").add(index);
        }
        export.motion()
                .find(GravityZone.class)
                .filter(zone -> trigger)
                .ifPresent(zone -> putGravity(node, zone, export));
        reportLosses(export);
        placed.put(export.name(), new PlacedNode(node, world));
        return append(node);
    }

    private int append(ObjectNode node) {
        return root.withArrayProperty("nodes").add(node).size() - 1;
    }

    private ObjectNode node(String name, Pose local) {
        ObjectNode node = root.objectNode().put("name", name);
        Pose pose = Decimals.tidy(local);
        putUnlessZero(node, "translation", pose.position());
        Quat turn = pose.rotation();
        if (!turn.equals(Quat.IDENTITY)) {
            node.putArray("rotation").add(turn.x()).add(turn.y()).add(turn.z()).add(turn.w());
        }
        return node;
    }

    /** A joint is a frame on b, or on the world, that names a frame on a. */
    private void addJoint(ExportedJoint joint, ObjectNode scene) {
        PlacedNode a = placed.get(joint.a());
        PlacedNode b = joint.b().isEmpty()
                ? new PlacedNode(scene, Pose.IDENTITY)
                : placed.get(joint.b().get());
        if (a == null || b == null) {
            throw new UnusableException("One of the joint's bodies was not exported.");
        }
        int connected = append(node(joint.name() + " end", a.pose.inverse().times(joint.frame())));
        a.node.withArrayProperty("children").add(connected);
        Pose base = joint.joint().type() == JointType.DISTANCE
                ? new Pose(joint.joint().anchorB(), joint.frame().rotation())
                : joint.frame();
        ObjectNode node = node(joint.name(), b.pose.inverse().times(base));
        node.putObject("extensions")
                .putObject(GltfPhysics.BODIES)
                .putObject("joint")
                .put("connectedNode", connected)
                .put("joint", list(GltfPhysics.BODIES, "physicsJoints", GltfJoints.write(joint, report)))
                .put("enableCollision", joint.joint().collide());
        b.node.withArrayProperty(joint.b().isEmpty() ? "nodes" : "children").add(append(node));
    }

    /** KHR has no gravity volumes, so these use OMI's extension. */
    private void putGravity(ObjectNode node, GravityZone zone, ExportedBody export) {
        boolean isPoint = zone.pull() != 0;
        ObjectNode field = node.withObjectProperty("extensions")
                .putObject(GltfPhysics.GRAVITY)
                .put("type", isPoint ? "point" : "directional")
                .put("gravity", isPoint ? zone.pull() : zone.gravity().length())
                .put("priority", zone.priority())
                .put("stop", zone.replaces());
        if (!isPoint) {
            putUnlessZero(
                    field.putObject("directional"),
                    "direction",
                    export.pose().rotation().inverse().rotate(zone.gravity().normalized()));
        } else if (zone.gravity().length() > 0) {
            report.approximated(
                    export.name(), "A volume has point gravity or directional gravity, so only its pull is exported.");
        }
        if (root.withArrayProperty("extensionsUsed").isEmpty()) {
            root.withArrayProperty("extensionsUsed").add(GltfPhysics.GRAVITY);
        }
    }

    private void reportLosses(ExportedBody export) {
        BodyMotion motion = export.motion();
        PhysicsDamping damping = motion.get(PhysicsDamping.class);
        Map<String, Boolean> losses = Map.of(
                "damping",
                damping.linear() + damping.angular() > 0,
                "axis locks",
                !motion.get(PhysicsLocks.class).equals(PhysicsLocks.DEFAULT),
                "constant forces",
                !motion.get(PhysicsForce.class).equals(PhysicsForce.DEFAULT),
                "conveyors",
                export.kind() != BodyKind.DYNAMIC
                        && motion.get(PhysicsVelocity.class).linear().length() > 0,
                "character controllers",
                motion.find(CharacterController.class).isPresent());
        losses.keySet().stream()
                .filter(losses::get)
                .sorted()
                .forEach(loss -> report.approximated(export.name(), "glTF has no " + loss + "."));
    }

    private void putMotion(ObjectNode json, ExportedBody body) {
        if (body.kind() == BodyKind.KINEMATIC) {
            json.put("isKinematic", true);
            return;
        }
        BodyMotion motion = body.motion();
        json.put("mass", motion.mass());
        Quat toLocal = body.pose().rotation().inverse();
        putUnlessZero(
                json,
                "linearVelocity",
                toLocal.rotate(motion.get(PhysicsVelocity.class).linear()));
        putUnlessZero(
                json,
                "angularVelocity",
                toLocal.rotate(motion.get(PhysicsVelocity.class).angular()));
        if (motion.get(PhysicsDamping.class).gravityScale() != 1) {
            json.put("gravityFactor", motion.get(PhysicsDamping.class).gravityScale());
        }
        PhysicsMass mass = motion.override().componentAt(body.pose());
        if (motion.override().center().isPresent()) {
            putVector(json, "centerOfMass", mass.centerOfMass());
        }
        Vec3 inertia = mass.inertia();
        // A moment of 0 is infinite here, so an inertia is written whole or not at all.
        if (!motion.rotates() || inertia.x() * inertia.y() * inertia.z() > 0) {
            putVector(json, "inertiaDiagonal", motion.rotates() ? inertia : Vec3.ZERO);
        } else if (inertia.length() > 0) {
            report.approximated(body.name(), "glTF cannot override the inertia about some axes only.");
        }
    }

    private static void putUnlessZero(ObjectNode owner, String field, Vec3 vector) {
        Vec3 tidy = Decimals.tidy(vector);
        if (!tidy.equals(Vec3.ZERO)) {
            putVector(owner, field, tidy);
        }
    }

    private static void putVector(ObjectNode owner, String field, Vec3 vector) {
        owner.putArray(field).add(vector.x()).add(vector.y()).add(vector.z());
    }

    private void putGeometry(ObjectNode geometry, ExportedBody export) {
        Shape shape = export.shape();
        if (shape instanceof ConvexHull hull) {
            geometry.put("mesh", meshIndex(shape, hull.vertices(), hull.triangles()))
                    .put("convexHull", true);
        } else if (shape instanceof TriangleMesh mesh) {
            geometry.put("mesh", meshIndex(shape, mesh.vertices(), mesh.triangles()));
        } else {
            if (shape instanceof Plane) {
                report.approximated(export.name(), "The plane became a box 2 km wide and 20 m deep.");
            }
            geometry.put(
                    "shape",
                    list(GltfPhysics.SHAPES, "shapes", implicit(shape instanceof Plane ? new Box(SLAB) : shape)));
        }
    }

    /** No node uses a collision mesh, so it is not drawn. */
    private int meshIndex(Shape shape, List<Vec3> vertices, List<Triangle> triangles) {
        if (triangles.isEmpty()) {
            throw new UnusableException("The hull has no surface.");
        }
        return meshes.computeIfAbsent(shape, _shape -> buffer.addMesh(vertices, triangles));
    }

    private ObjectNode implicit(Shape shape) {
        ObjectNode sizes = root.objectNode();
        String type;
        if (shape instanceof Box box) {
            type = "box";
            putUnlessZero(sizes, "size", box.halfExtents().times(2));
        } else if (shape instanceof Cylinder cylinder) {
            type = "cylinder";
            sizes.put("height", cylinder.height())
                    .put("radiusBottom", cylinder.radius())
                    .put("radiusTop", cylinder.radius());
        } else if (shape instanceof Capsule capsule && Decimals.tidy(capsule.halfSegment()) > 0) {
            type = "capsule";
            sizes.put("height", Decimals.tidy(2 * capsule.halfSegment()))
                    .put("radiusBottom", capsule.radius())
                    .put("radiusTop", capsule.radius());
        } else {
            // The extension forbids a capsule of no length.
            type = "sphere";
            sizes.put("radius", shape instanceof Capsule capsule ? capsule.radius() : ((Sphere) shape).radius());
        }
        return root.objectNode().put("type", type).set(type, sizes);
    }

    private ObjectNode material(SurfaceMaterial material) {
        return root.objectNode()
                .put("staticFriction", material.friction())
                .put("dynamicFriction", material.friction())
                .put("restitution", material.bounciness())
                .put("restitutionCombine", "maximum");
    }

    /**
     * Listing the systems to avoid always means what a mask does. Listing those to meet is often shorter, but means the
     * same only while no collider is in two systems.
     */
    private ObjectNode filter(ExportedBody export) {
        int layer = export.layers().layer();
        int mask = layer == 0
                ? 0
                : export.kind() == BodyKind.WORLD
                        ? PhysicsLayer.ALL
                        : export.layers().mask();
        ObjectNode filter = root.objectNode();
        putSystems(filter, CollisionSystems.MEMBER_OF, layer);
        if (oneLayerEach && mask != 0 && Integer.bitCount(mask) <= Integer.SIZE / 2) {
            putSystems(filter, CollisionSystems.ONLY, mask);
        } else {
            putSystems(filter, CollisionSystems.EXCEPT, ~mask);
        }
        return filter;
    }

    private void putSystems(ObjectNode filter, String field, int bits) {
        systems.forEach((layer, name) -> {
            if ((bits & (1 << (layer - 1))) != 0) {
                filter.withArrayProperty(field).add(name);
            }
        });
    }

    /** Returns the index of an item in one of an extension's lists. Equal items are listed once. */
    private int list(String extension, String list, ObjectNode item) {
        return listed.computeIfAbsent(
                item,
                _item -> root.withObjectProperty("extensions")
                                .withObjectProperty(extension)
                                .withArrayProperty(list)
                                .add(item)
                                .size()
                        - 1);
    }
}
