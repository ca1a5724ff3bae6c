package dev.carom.scene.internal.levels.godot;

import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.Plane;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterController;
import dev.carom.scene.Scene;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.scene.internal.levels.common.ExportedBody;
import dev.carom.scene.internal.levels.common.ExportedJoint;
import dev.carom.scene.internal.levels.common.FilterRule;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.NameAllocator;
import dev.carom.scene.internal.levels.common.SurfaceMaterial;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a scene's colliders as a Godot scene that needs no other file: a body with a shape for each, in its folder. */
public final class GodotExporter {
    /** The metadata that keeps a name which Godot does not allow for a node. */
    static final String NAME_KEY = "carom_name";

    /** The root's metadata that keeps the names of the layers. */
    static final String LAYERS_KEY = "carom_layer_names";

    private static final Pattern NOT_IN_NODE_NAMES = Pattern.compile("[.:@/\"%\\p{Cc}\\p{Cs}]");

    private final GodotText text;
    private final LevelReport report;
    private final ExportedFilters filters;
    private final ExportedBounces bounces;
    private final StringBuilder resources = new StringBuilder();
    private final StringBuilder nodes = new StringBuilder();
    private final Map<Object, Integer> resourceIds = new HashMap<>();
    private final Set<String> writtenFolders = new HashSet<>();

    /** The path of each collider's body node, by the collider's name. */
    private final Map<String, String> bodyPaths = new HashMap<>();

    private String anchorName = "";

    private GodotExporter(List<ExportedBody> bodies, boolean legacy, LevelReport report) {
        this.report = report;
        text = new GodotText(legacy);
        bounces = new ExportedBounces(bodies);
        filters = new ExportedFilters(bodies, legacy ? FilterRule.GODOT_3 : FilterRule.GODOT_4);
    }

    /** Returns the file, in format 2 for Godot 3 or in format 3 for Godot 4. */
    public static byte[] write(Scene scene, String rootName, boolean legacy, LevelReport report) {
        List<ExportedBody> bodies = ExportedBody.of(scene, report);
        GodotExporter exporter = new GodotExporter(bodies, legacy, report);
        exporter.nodes
                .append("\n[node name=")
                .append(GodotText.quoted(nodeName(rootName)))
                .append(legacy ? " type=\"Spatial\"]\n" : " type=\"Node3D\"]\n");
        exporter.writeLayerNames(scene.layerNames());
        exporter.writeNodes(bodies, ExportedJoint.of(scene, report));
        String header =
                "[gd_scene load_steps=" + (exporter.resourceIds.size() + 1) + " format=" + (legacy ? 2 : 3) + "]\n";
        return (header + exporter.resources + exporter.nodes).getBytes(StandardCharsets.UTF_8);
    }

    private void writeNodes(List<ExportedBody> bodies, List<ExportedJoint> joints) {
        FolderNodes folders = new FolderNodes(Stream.concat(
                        bodies.stream().map(ExportedBody::name), joints.stream().map(ExportedJoint::name))
                .toList());
        for (ExportedBody body : bodies) {
            String parent = writeFolders(folders.above(body.name()));
            writeBody(body, nameIn(parent, body.name()), parent, body.pose(), folders.namesIn(parent));
        }
        if (joints.stream().anyMatch(joint -> joint.b().isEmpty())) {
            anchorName = folders.namesIn(FolderNodes.ROOT).claim(GodotJointText.WORLD);
            startNode(anchorName, text.type("StaticBody"), FolderNodes.ROOT);
        }
        for (ExportedJoint joint : joints) {
            String parent = writeFolders(folders.above(joint.name()));
            writeJoint(joint, parent, folders.namesIn(parent));
        }
    }

    /** Writes those of some nested folders that are new, and returns the innermost. */
    private String writeFolders(List<String> nested) {
        String parent = FolderNodes.ROOT;
        for (String folder : nested) {
            if (writtenFolders.add(folder)) {
                startNode(FolderNodes.lastPart(folder), text.legacy() ? "Spatial" : "Node3D", parent);
            }
            parent = folder;
        }
        return parent;
    }

    private static String nameIn(String parent, String name) {
        return parent.equals(FolderNodes.ROOT) ? name : FolderNodes.lastPart(name);
    }

    /** Replaces the characters that a node's name may not hold, as Godot does. */
    static String nodeName(String name) {
        return NOT_IN_NODE_NAMES.matcher(name).replaceAll("_");
    }

    /** Godot keeps layer names in the project, which an export must not touch. The root's metadata carries them. */
    private void writeLayerNames(Map<Integer, String> names) {
        if (!names.isEmpty()) {
            writeMetadata(
                    LAYERS_KEY,
                    names.entrySet().stream()
                            .map(named -> "\"" + named.getKey() + "\": " + GodotText.quoted(named.getValue()))
                            .collect(Collectors.joining(", ", "{", "}")));
        }
    }

    private void writeMetadata(String key, String value) {
        nodes.append(text.metadata(key, value));
    }

    private void writeBody(ExportedBody body, String wanted, String parent, Pose pose, NameAllocator siblings) {
        String name = writeNode(wanted, bodyType(body), parent, pose, siblings);
        nodes.append(GodotText.line(
                "collision_layer", Integer.toUnsignedString(body.layers().layer())));
        nodes.append(GodotText.line("collision_mask", Integer.toUnsignedString(filters.mask(body, report))));
        writeMaterial(body);
        nodes.append(GodotMotionText.of(body, text.legacy(), report));
        String path = parent.equals(FolderNodes.ROOT) ? name : parent + "/" + name;
        body.withParts().forEach(part -> bodyPaths.put(part.name(), path));
        NameAllocator children = new NameAllocator("");
        writeShape(body.shape(), text.type("CollisionShape"), path, Pose.IDENTITY, children);
        for (ExportedBody part : body.parts()) {
            Pose local = body.pose().inverse().times(part.pose());
            if (part.kind() == BodyKind.TRIGGER) {
                writeBody(part, part.name(), path, local, children);
            } else {
                if (!part.layers().equals(body.layers()) || !part.material().equals(body.material())) {
                    report.approximated(
                            part.name(),
                            "In Godot it is a shape of its body, and has that body's layers and material.");
                }
                writeShape(part.shape(), part.name(), path, local, children);
            }
        }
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
    private String writeNode(String wanted, String type, String parent, Pose pose, NameAllocator siblings) {
        String name = siblings.claim(nodeName(wanted));
        startNode(name, text.type(type), parent);
        if (!pose.equals(Pose.IDENTITY)) {
            nodes.append(GodotText.line("transform", text.transform(pose)));
        }
        if (!name.equals(wanted)) {
            report.approximated(
                    wanted, "Godot does not allow its name for a node. The node's metadata " + NAME_KEY + " keeps it.");
            writeMetadata(NAME_KEY, GodotText.quoted(wanted));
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
    private void writeJoint(ExportedJoint joint, String parent, NameAllocator siblings) {
        GodotJointText node = GodotJointText.of(joint, text, report);
        writeNode(nameIn(parent, joint.name()), node.type(), parent, node.pose(), siblings);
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

    private void writeShape(Shape shape, String name, String parent, Pose pose, NameAllocator siblings) {
        boolean alongZ = text.legacy() && shape instanceof Capsule;
        writeNode(
                name,
                "CollisionShape",
                parent,
                alongZ ? pose.times(GodotShapes.Y_TO_Z.pose().inverse()) : pose,
                siblings);
        nodes.append(
                GodotText.line("shape", resource(shape, text.type(shapeType(shape)), () -> shapeProperties(shape))));
    }

    private String shapeType(Shape shape) {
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

    private String shapeProperties(Shape shape) {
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
        Integer id = resourceIds.get(key);
        if (id == null) {
            id = resourceIds.size() + 1;
            resourceIds.put(key, id);
            resources.append(text.resourceHeading(type, id)).append(properties.get());
        }
        return text.subResource(id);
    }
}
