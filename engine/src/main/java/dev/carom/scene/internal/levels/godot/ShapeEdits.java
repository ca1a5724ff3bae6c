package dev.carom.scene.internal.levels.godot;

import dev.carom.geometry.Box;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.ConvexHull;
import dev.carom.geometry.Cylinder;
import dev.carom.geometry.ReverseSphere;
import dev.carom.geometry.Shape;
import dev.carom.geometry.Sphere;
import dev.carom.geometry.Triangle;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsCylinder;
import dev.carom.physics.PhysicsMesh;
import dev.carom.physics.PhysicsRadius;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.scene.internal.levels.common.ShapeBaker;
import dev.carom.scene.internal.levels.merge.Aspect;
import dev.carom.scene.internal.levels.merge.AspectText;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Writes a collider's new shape, in the axes of its node, whose scale stays where the shape can bear it. */
final class ShapeEdits {
    private static final double EVEN = 1e-4;

    private final NodeEdits nodes;
    private final NodeMoves moves;
    private final GodotText text;

    ShapeEdits(NodeEdits nodes, NodeMoves moves) {
        this.nodes = nodes;
        this.moves = moves;
        text = nodes.spelling();
    }

    /** Says why an entry that is only a piece of its node cannot be changed alone. */
    static String whyNotAlone(EntryNode source) {
        return switch (source.role()) {
            case CELL ->
                "It is a cell of the GridMap " + source.node().path()
                        + ". Change the map or its mesh library in Godot.";
            case CSG_CUT ->
                "It is what a CSG cut leaves of " + source.node().path() + ". Change the CSG nodes in Godot.";
            case POLYGON -> "It is a piece of the polygon " + source.node().path() + ". Change the outline in Godot.";
            case CSG -> "A CSG node can only be resized, and only as a box, a sphere or a cylinder.";
            case SHAPE, JOINT -> "Its node cannot hold that.";
        };
    }

    void write(EntryEdit edit) {
        Optional<Shape> wanted = edit.after.shape().filter(shape -> !(shape instanceof ReverseSphere));
        if (wanted.isEmpty()) {
            edit.refuse("Godot has no such shape.", Aspect.SHAPE);
        } else if (edit.source.role() == EntryNode.Role.SHAPE) {
            writeResource(edit, wanted.get());
        } else if (edit.source.role() != EntryNode.Role.CSG || !writeCsg(edit, wanted.get())) {
            edit.refuse(whyNotAlone(edit.source), Aspect.SHAPE);
        }
        if (!edit.wants(Aspect.SHAPE)) {
            // Half of a resize would put the old shape in the wrong place.
            edit.refuse(Objects.requireNonNull(edit.refusals.get(Aspect.SHAPE)), Aspect.POSITION, Aspect.ROTATION);
        }
    }

    private void writeResource(EntryEdit edit, Shape shape) {
        NodeVisit node = edit.source.node();
        Affine pose = Affine.of(AspectText.pose(edit.after));
        Affine axes = GodotNodeWriter.axesOf(shape, text);
        Affine stretch = stretchOf(edit);
        Optional<Shape> local = axes.equals(Affine.IDENTITY) ? unstretched(shape, stretch) : Optional.empty();
        moves.place(edit, pose.times(local.isPresent() ? stretch : axes));
        Map<String, String> properties =
                GodotText.properties(GodotNodeWriter.shapeProperties(local.orElse(shape), text));
        if (edit.before.has(PhysicsMesh.class)) {
            properties.remove("backface_collision");
        }
        nodes.setResource(
                node,
                "shape",
                GodotNodeWriter.shapeType(shape, text),
                properties,
                text.legacy() ? Set.of("plane") : Set.of("plane", "extents"),
                edit.remarks::add);
    }

    /** Returns the node's scale and shear, which the import baked into the shape. */
    private static Affine stretchOf(EntryEdit edit) {
        return edit.source.node().world().scaleAndShear();
    }

    private boolean writeCsg(EntryEdit edit, Shape shape) {
        NodeVisit node = edit.source.node();
        GodotType type = node.node().type;
        Shape local = unstretched(shape, stretchOf(edit)).orElse(null);
        Map<String, String> properties;
        if (local instanceof Box box && type.is("CSGBox") && edit.before.has(PhysicsBox.class)) {
            Vec3 size = box.halfExtents().times(2);
            properties = GodotText.properties(
                    type.legacy() || node.properties().has("width")
                            ? GodotText.line("width", size.x())
                                    + GodotText.line("height", size.y())
                                    + GodotText.line("depth", size.z())
                            : GodotText.line("size", GodotText.vector(size)));
        } else if ((local instanceof Sphere && type.is("CSGSphere") && edit.before.has(PhysicsRadius.class))
                || (local instanceof Cylinder && type.is("CSGCylinder") && edit.before.has(PhysicsCylinder.class))) {
            properties = GodotText.properties(GodotNodeWriter.shapeProperties(local, text));
        } else {
            return false;
        }
        properties.forEach((key, value) -> nodes.set(node, key, value, edit.remarks::add));
        edit.remarks.add("A CSG node is its own art, so its looks change too.");
        return true;
    }

    /** Returns the shape that a stretch turns into the given one, if Godot can scale it that way. */
    private static Optional<Shape> unstretched(Shape shape, Affine stretch) {
        Affine back = stretch.inverse();
        Vec3 scale = stretch.scale();
        boolean isSquare = Math.abs(stretch.y().x())
                        + Math.abs(stretch.x().y())
                        + Math.abs(stretch.z().x())
                        + Math.abs(stretch.z().y())
                < EVEN * scale.length();
        boolean isEven = isSquare && scale.distanceTo(Vec3.all(scale.y())) < EVEN * scale.length();
        if (!back.isFinite()) {
            return Optional.empty();
        } else if (shape instanceof ConvexHull hull) {
            return Optional.of(
                    ConvexHull.of(hull.vertices().stream().map(back::direction).toList()));
        } else if (shape instanceof TriangleMesh mesh) {
            return Optional.of(TriangleMesh.of(
                    mesh.vertices().stream().map(back::direction).toList(),
                    mesh.triangles().stream()
                            .map(face -> stretch.isMirrored() ? new Triangle(face.a(), face.c(), face.b()) : face)
                            .toList()));
        } else if (shape instanceof Box box && isSquare) {
            Vec3 half = box.halfExtents();
            return Optional.of(new Box(new Vec3(
                    divided(half.x(), scale.x()), divided(half.y(), scale.y()), divided(half.z(), scale.z()))));
        } else if (shape instanceof Sphere sphere && isEven) {
            return Optional.of(new Sphere(divided(sphere.radius(), scale.y())));
        } else if (shape instanceof Capsule capsule && isEven) {
            return Optional.of(new Capsule(divided(capsule.radius(), scale.y()), divided(capsule.height(), scale.y())));
        } else if (shape instanceof Cylinder cylinder && isEven) {
            return Optional.of(
                    new Cylinder(divided(cylinder.radius(), scale.y()), divided(cylinder.height(), scale.y())));
        }
        return Optional.empty();
    }

    private static double divided(double size, double scale) {
        return Decimals.widen((float) (size / ShapeBaker.rounded(scale)));
    }
}
