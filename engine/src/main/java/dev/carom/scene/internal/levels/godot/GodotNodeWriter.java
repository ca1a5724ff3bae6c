package dev.carom.scene.internal.levels.godot;

import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Plane;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterController;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.scene.internal.levels.common.ExportedBody;
import dev.carom.scene.internal.levels.common.ExportedJoint;
import dev.carom.scene.internal.levels.common.FilterRule;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.NameAllocator;
import dev.carom.scene.internal.levels.common.SurfaceMaterial;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Writes bodies, their shapes and joints as the sections of a Godot scene. */
final class GodotNodeWriter {
    private final GodotText text;
    private final LevelReport report;
    private final ExportedFilters filters;
    private final ExportedBounces bounces;
    private final BinaryOperator<String> newResource;
    private final Map<Object, String> resources = new HashMap<>();
    private final StringBuilder nodes = new StringBuilder();

    /** The path of each collider's body node, by the collider's name. */
    private final Map<String, String> bodyPaths = new HashMap<>();

    /** The path of each collider's shape node and of each joint's node, by the entry's name. */
    private final Map<String, String> entryPaths = new HashMap<>();

    private String anchorName = "";

    /**
     * @param peers the bodies whose filters and bounces are translated together. With none, they are written as they are.
     * @param newResource takes a type and lines of properties, and returns the value that names the resource
     */
    GodotNodeWriter(GodotText text, List<ExportedBody> peers, BinaryOperator<String> newResource, LevelReport report) {
        this.text = text;
        this.report = report;
        this.newResource = newResource;
        bounces = new ExportedBounces(peers);
        filters = new ExportedFilters(peers, text.legacy() ? FilterRule.GODOT_3 : FilterRule.GODOT_4);
    }

    String text() {
        return nodes.toString();
    }

    Map<String, String> entryPaths() {
        return entryPaths;
    }

    /** Names the node of a body that the file already has, for the joints on it. */
    void addExistingBody(String collider, String nodePath) {
        bodyPaths.put(collider, nodePath);
    }

    void writeFolder(String name, String parent) {
        startNode(name, text.legacy() ? "Spatial" : "Node3D", parent);
    }

    /** Writes the static body that joints to the world are attached to. */
    void writeAnchor(NameAllocator rootNames) {
        anchorName = rootNames.claim(GodotJointText.WORLD);
        startNode(anchorName, text.type("StaticBody"), FolderNodes.ROOT);
    }

    static String pathIn(String parent, String name) {
        return parent.equals(FolderNodes.ROOT) ? name : parent + "/" + name;
    }

    void writeMetadata(String key, String value) {
        nodes.append(text.metadata(key, value));
    }

    /** Writes a body with its parts, and returns its path. */
    String writeBody(ExportedBody body, String wanted, String parent, Affine pose, NameAllocator siblings) {
        String name = writeNode(wanted, bodyType(body), parent, pose, siblings);
        nodes.append(GodotText.line(
                "collision_layer", Integer.toUnsignedString(body.layers().layer())));
        nodes.append(GodotText.line("collision_mask", Integer.toUnsignedString(filters.mask(body, report))));
        writeMaterial(body);
        nodes.append(GodotMotionText.of(body, text.legacy(), report));
        String path = pathIn(parent, name);
        body.withParts().forEach(part -> bodyPaths.put(part.name(), path));
        NameAllocator children = new NameAllocator("");
        writeShape(body, text.type("CollisionShape"), path, Affine.IDENTITY, children);
        for (ExportedBody part : body.parts()) {
            Affine local = Affine.of(body.pose().inverse().times(part.pose()));
            if (part.kind() == BodyKind.TRIGGER) {
                writeBody(part, part.name(), path, local, children);
            } else {
                if (!part.layers().equals(body.layers()) || !part.material().equals(body.material())) {
                    report.approximated(
                            part.name(),
                            "In Godot it is a shape of its body, and has that body's layers and material.");
                }
                writeShape(part, part.name(), path, local, children);
            }
        }
        return path;
    }

    private String bodyType(ExportedBody body) {
        return switch (body.kind()) {
            case WORLD, STATIC -> "StaticBody";
            case KINEMATIC -> text.legacy() ? "KinematicBody" : isCharacter(body) ? "CharacterBody" : "AnimatableBody";
            case DYNAMIC -> "RigidBody";
            case TRIGGER -> "Area";
        };
    }

    private static boolean isCharacter(ExportedBody body) {
        return body.motion().find(CharacterController.class).isPresent();
    }

    /** Starts a node, and returns the name that it got. */
    private String writeNode(String wanted, String type, String parent, Affine pose, NameAllocator siblings) {
        String name = siblings.claim(GodotExporter.nodeName(wanted));
        startNode(name, text.type(type), parent);
        if (!pose.isNear(Affine.IDENTITY)) {
            nodes.append(GodotText.line("transform", text.transform(pose)));
        }
        if (!name.equals(wanted)) {
            report.approximated(
                    wanted,
                    "Godot does not allow its name for a node. The node's metadata " + GodotExporter.NAME_KEY
                            + " keeps it.");
            writeMetadata(GodotExporter.NAME_KEY, GodotText.quoted(wanted));
        }
        return name;
    }

    private void startNode(String name, String type, String parent) {
        nodes.append("\n[node name=")
                .append(GodotText.quoted(name))
                .append(" type=\"")
                .append(type)
                .append("\" parent=")
                .append(GodotText.quoted(parent))
                .append("]\n");
    }

    private void writeMaterial(ExportedBody body) {
        SurfaceMaterial material = body.material();
        if (body.kind() == BodyKind.KINEMATIC && text.legacy()) {
            report.approximated(body.name(), "A KinematicBody has no material in Godot 3.");
        } else if (body.kind() != BodyKind.TRIGGER && !isCharacter(body)) {
            double bounce = bounces.of(body, report);
            String properties = GodotText.line("friction", material.friction())
                    + GodotText.line("bounce", Math.abs(bounce))
                    + (bounce < 0 ? GodotText.line("absorbent", "true") : "")
                    + (bounce == Decimals.tidy(material.bounciness())
                            ? ""
                            : text.metadata(
                                    ExportedBounces.KEY, GodotText.call("Vector2", material.bounciness(), bounce)));
            if (bounce != 0 || !material.equals(GodotShapes.DEFAULT_MATERIAL)) {
                nodes.append(GodotText.line(
                        "physics_material_override", resource(properties, "PhysicsMaterial", () -> properties)));
            }
        }
    }

    /** Body A is Carom's b, since Godot measures how B moves against A. */
    void writeJoint(ExportedJoint joint, String name, String parent, Affine toParent, NameAllocator siblings) {
        GodotJointText node = GodotJointText.of(joint, text, report);
        entryPaths.put(
                joint.name(),
                pathIn(parent, writeNode(name, node.type(), parent, toParent.times(Affine.of(node.pose())), siblings)));
        String root = parent.equals(FolderNodes.ROOT) ? "../" : "../".repeat(parent.split("/", -1).length + 1);
        String group = text.legacy() ? "nodes/" : "";
        nodes.append(GodotText.line(
                        group + "node_a",
                        "NodePath("
                                + GodotText.quoted(
                                        root + joint.b().map(bodyPaths::get).orElse(anchorName)) + ")"))
                .append(GodotText.line(
                        group + "node_b", "NodePath(" + GodotText.quoted(root + bodyPaths.get(joint.a())) + ")"));
        if (joint.joint().collide()) {
            nodes.append(GodotText.line(
                    text.legacy() ? "collision/exclude_nodes" : "exclude_nodes_from_collision", "false"));
        }
        nodes.append(node.properties());
    }

    void writeShape(ExportedBody collider, String name, String parent, Affine pose, NameAllocator siblings) {
        Shape shape = collider.shape();
        bodyPaths.put(collider.name(), parent);
        entryPaths.put(
                collider.name(),
                pathIn(parent, writeNode(name, "CollisionShape", parent, pose.times(axesOf(shape, text)), siblings)));
        nodes.append(
                GodotText.line("shape", resource(shape, shapeType(shape, text), () -> shapeProperties(shape, text))));
    }

    /** Returns the axes of a shape's node in those of the shape. Godot 3's capsules lie along Z. */
    static Affine axesOf(Shape shape, GodotText text) {
        return text.legacy() && shape instanceof Capsule ? GodotShapes.Y_TO_Z.inverse() : Affine.IDENTITY;
    }

    static String shapeType(Shape shape, GodotText text) {
        return text.type(shapeName(shape, text));
    }

    private static String shapeName(Shape shape, GodotText text) {
        if (shape instanceof ConvexHull) {
            return "ConvexPolygonShape";
        } else if (shape instanceof TriangleMesh) {
            return "ConcavePolygonShape";
        } else if (shape instanceof Plane) {
            return text.legacy() ? "PlaneShape" : "WorldBoundaryShape";
        }
        return shape instanceof Box
                ? "BoxShape"
                : shape instanceof Sphere ? "SphereShape" : shape instanceof Capsule ? "CapsuleShape" : "CylinderShape";
    }

    static String shapeProperties(Shape shape, GodotText text) {
        if (shape instanceof Box box) {
            return GodotText.line(
                    text.legacy() ? "extents" : "size",
                    GodotText.vector(box.halfExtents().times(text.legacy() ? 1 : 2)));
        } else if (shape instanceof Sphere sphere) {
            return GodotText.line("radius", sphere.radius());
        } else if (shape instanceof Capsule capsule) {
            return GodotText.line("radius", capsule.radius())
                    + GodotText.line("height", text.legacy() ? 2 * capsule.halfSegment() : capsule.height());
        } else if (shape instanceof Cylinder cylinder) {
            return GodotText.line("radius", cylinder.radius()) + GodotText.line("height", cylinder.height());
        } else if (shape instanceof ConvexHull hull) {
            return GodotText.line("points", text.points(hull.vertices().stream()));
        } else if (shape instanceof TriangleMesh mesh) {
            Stream<Vec3> clockwise = mesh.triangles().stream()
                    .flatMap(face -> Stream.of(face.a(), face.c(), face.b()))
                    .map(mesh.vertices()::get);
            return GodotText.line("data", text.points(clockwise))
                    + (text.legacy() ? "" : GodotText.line("backface_collision", "true"));
        }
        return "";
    }

    /** Equal shapes and equal materials are written once. */
    private String resource(Object key, String type, Supplier<String> properties) {
        return resources.computeIfAbsent(key, _key -> newResource.apply(type, properties.get()));
    }
}
