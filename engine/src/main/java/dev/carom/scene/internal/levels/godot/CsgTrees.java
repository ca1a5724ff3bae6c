package dev.carom.scene.internal.levels.godot;

import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.BodyMotion;
import dev.carom.scene.internal.levels.common.ImportedBody;
import dev.carom.scene.internal.levels.common.LevelBuilder;
import dev.carom.scene.internal.levels.common.Limit;
import dev.carom.scene.internal.levels.common.SourceShape;
import dev.carom.scene.internal.levels.common.Tessellation;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Makes colliders of a tree of CSG nodes: one for each primitive, or for each piece that cuts leave of it. */
final class CsgTrees {
    private static final int UNION = 0;
    private static final int INTERSECTION = 1;

    /** With this many sides, a prism is within 2% of the cylinder that it stands for, and was meant as one. */
    private static final int ROUND_SIDES = 16;

    private final GodotProject project;
    private final GodotMeshes meshes;
    private final CsgCarver carver;
    private final LevelBuilder level;
    private final BiConsumer<ImportedBody.BodyShape, EntryNode> nodes;
    private final Map<String, NodeVisit> visits = new HashMap<>();

    CsgTrees(GodotProject project, LevelBuilder level, BiConsumer<ImportedBody.BodyShape, EntryNode> nodes) {
        this.nodes = nodes;
        this.project = project;
        this.level = level;
        meshes = new GodotMeshes(project);
        carver = new CsgCarver(level.report());
    }

    /** Adds the tree under a CSG root. The root alone says whether it collides, and on which layers. */
    void add(NodeVisit root) {
        if (!root.properties().flag("use_collision", false)) {
            level.report()
                    .skipped(
                            root.path(),
                            "The CSG shape has use_collision off, so it does not collide in Godot either.");
            return;
        }
        ImportedBody body = level.addBody(root.path(), BodyKind.WORLD, BodyMotion.DEFAULT, null);
        PhysicsLayer layers = GodotShapes.layers(root.properties());
        for (CsgPiece piece : pieces(root)) {
            level.report().attempt(piece.path(), () -> {
                ImportedBody.BodyShape collider = piece.collider(layers);
                level.addCollider(body, collider);
                nodes.accept(
                        collider,
                        new EntryNode(
                                piece.cut() == null ? EntryNode.Role.CSG : EntryNode.Role.CSG_CUT,
                                visits.getOrDefault(piece.path(), root),
                                root));
            });
            if (!piece.remark().isEmpty()) {
                level.report().approximated(piece.path(), piece.remark());
            }
        }
    }

    /** Starts from the node's own shape, and applies each child in turn with that child's operation. */
    private List<CsgPiece> pieces(NodeVisit visit) {
        Limit.NODE_DEPTH.check(visit.depth(), visit.path());
        visits.put(visit.path(), visit);
        List<CsgPiece> pieces = new ArrayList<>();
        if (!visit.node().type.is("CSGCombiner")) {
            level.report()
                    .attempt(
                            visit.path(),
                            () -> pieces.add(
                                    isHollow(visit.properties()) ? piece(visit).hollow() : piece(visit)));
        }
        for (GodotNode child : visit.node().children.values()) {
            if (child.type.isCsg()) {
                level.report().attempt(visit.pathOf(child.name), () -> apply(visit.child(child), pieces));
            }
        }
        return pieces;
    }

    private static boolean isHollow(Properties node) {
        return node.flag("flip_faces", false) || node.flag("invert_faces", false);
    }

    private void apply(NodeVisit child, List<CsgPiece> pieces) {
        if (!child.properties().flag("visible", true)) {
            throw UnusableException.inactive("It is hidden, which takes it out of its CSG tree.");
        }
        int operation = child.properties().integer("operation", UNION);
        List<CsgPiece> operands = pieces(child);
        if (operation == UNION) {
            pieces.addAll(operands);
            level.expectColliders(pieces.size(), child.path());
        } else if (!operands.isEmpty()) {
            List<CsgPiece> rest = operation == INTERSECTION
                    ? carver.intersect(pieces, operands, child.path())
                    : carver.subtract(pieces, operands, child.path());
            pieces.clear();
            pieces.addAll(rest);
        }
    }

    private CsgPiece piece(NodeVisit visit) {
        GodotType type = visit.node().type;
        Properties node = visit.properties();
        if (type.is("CSGSphere")) {
            return new CsgPiece(
                    visit.path(),
                    SourceShape.sphere(node.number("radius", type.either(0.5, 1))),
                    visit.world(),
                    0,
                    "The CSG sphere has facets in Godot, and is round here.",
                    null);
        }
        return type.is("CSGCylinder")
                ? cylinder(visit, node.number("radius", type.either(0.5, 1)), node.number("height", type.either(2, 1)))
                : new CsgPiece(visit, form(visit));
    }

    private SourceShape form(NodeVisit visit) {
        GodotType type = visit.node().type;
        Properties node = visit.properties();
        return switch (type.name()) {
            case "CSGBox" ->
                SourceShape.box(
                        type.legacy() || (node.has("width") && !node.has("size"))
                                ? new Vec3(node.number("width", 2), node.number("height", 2), node.number("depth", 2))
                                : node.vector("size", Vec3.all(1)));
            case "CSGTorus" ->
                GodotMeshes.torus(
                        node.number("inner_radius", type.either(0.5, 2)),
                        node.number("outer_radius", type.either(1, 3)),
                        node.integer("sides", 8),
                        node.integer("ring_sides", 6));
            case "CSGPolygon" ->
                Extrusions.followsPath(node) ? alongPath(visit) : Extrusions.csgPolygon(node, visit.path());
            case "CSGMesh" ->
                meshes.form(
                        node.find("mesh").orElseThrow(() -> UnusableException.inactive("It has no mesh.")),
                        visit.path());
            default -> throw new UnusableException("Carom does not know the node " + type.name() + ".");
        };
    }

    /** Godot's default of 8 sides stands for a cylinder too. Any other small number was chosen for its corners. */
    private CsgPiece cylinder(NodeVisit visit, double radius, double height) {
        Properties node = visit.properties();
        int sides = GodotMeshes.sides(node.integer("sides", 8));
        boolean cone = node.flag("cone", false);
        if (cone || (sides < ROUND_SIDES && (node.has("sides") || !node.flag("smooth_faces", true)))) {
            return new CsgPiece(visit, Tessellation.frustum(radius, cone ? 0 : radius, height, sides));
        }
        return new CsgPiece(
                visit.path(),
                SourceShape.cylinder(radius, height),
                visit.world(),
                sides,
                "The CSG cylinder has " + sides + " sides in Godot, and is round here.",
                null);
    }

    private SourceShape alongPath(NodeVisit visit) {
        Properties node = visit.properties();
        NodeVisit path = visit.follow(node.text("path_node"))
                .orElseThrow(() -> new UnusableException("Its path_node is missing."));
        Variant curve =
                path.properties().find("curve").orElseThrow(() -> new UnusableException("Its path has no curve."));
        Affine base = node.flag("path_local", false) ? Affine.IDENTITY : path.world();
        SourceShape form = Extrusions.alongCurve(node, project.resource(curve).properties(), base, visit.path());
        level.report().approximated(visit.path(), "The CSG polygon follows its path upright, without the path's tilt.");
        return form;
    }
}
