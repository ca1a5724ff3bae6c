package dev.carom.scene.internal.levels.godot;

import dev.carom.geometry.Sphere;
import dev.carom.math.Vec3;
import dev.carom.scene.internal.levels.ModelFiles;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.LocalFiles;
import dev.carom.scene.internal.levels.common.Memoizer;
import dev.carom.scene.internal.levels.common.MeshBuilder;
import dev.carom.scene.internal.levels.common.SourceShape;
import dev.carom.scene.internal.levels.common.Tessellation;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.util.ArrayList;
import java.util.List;

/** Reads the meshes that a {@code CSGMesh} is made of: primitive meshes, meshes saved as text, and OBJ files. */
final class GodotMeshes {
    private static final int MAX_SIDES = 256;

    private final GodotProject project;
    private final Memoizer<Variant, SourceShape> forms = new Memoizer<>();

    GodotMeshes(GodotProject project) {
        this.project = project;
    }

    SourceShape form(Variant mesh, String path) {
        return forms.get(
                mesh,
                () -> GodotProject.isExternal(mesh) && ModelFiles.isModel(LocalFiles.name(project.locate(mesh)))
                        ? ModelFiles.read(project.locate(mesh)).wholeMesh(path)
                        : read(project.resource(mesh), path));
    }

    private static SourceShape read(GodotProject.Resource resource, String path) {
        GodotType type = resource.type();
        Properties mesh = resource.properties();
        double radius = mesh.number("radius", type.either(0.5, 1));
        return switch (type.name()) {
            case "BoxMesh" -> SourceShape.box(mesh.vector("size", Vec3.all(type.either(1, 2))));
            case "SphereMesh" -> sphere(mesh, radius, mesh.number("height", type.either(1, 2)));
            case "CapsuleMesh" ->
                type.legacy()
                        ? new SourceShape.Primitive(
                                SourceShape.capsule(radius, mesh.number("mid_height", 1) + 2 * radius)
                                        .shape(),
                                GodotShapes.Y_TO_Z)
                        : SourceShape.capsule(radius, mesh.number("height", 2));
            case "CylinderMesh" ->
                cylinder(
                        mesh.number("bottom_radius", type.either(0.5, 1)),
                        mesh.number("top_radius", type.either(0.5, 1)),
                        mesh.number("height", 2),
                        mesh.integer("radial_segments", 64));
            case "PrismMesh" ->
                prism(mesh.vector("size", Vec3.all(type.either(1, 2))), mesh.number("left_to_right", 0.5));
            case "PlaneMesh" -> sheet(mesh, mesh.numbers("size", 2, 2), mesh.integer("orientation", 1));
            case "QuadMesh" -> sheet(mesh, mesh.numbers("size", 1, 1), mesh.integer("orientation", 2));
            case "TorusMesh" ->
                torus(
                        mesh.number("inner_radius", 0.5),
                        mesh.number("outer_radius", 1),
                        mesh.integer("rings", 64),
                        mesh.integer("ring_segments", 32));
            case "ArrayMesh" -> ArrayMeshes.read(mesh, path);
            default -> throw new UnusableException("Carom cannot make a collider of a " + type.name() + ".");
        };
    }

    private static SourceShape sphere(Properties mesh, double radius, double height) {
        if (mesh.flag("is_hemisphere", false)) {
            Affine stretch = Affine.scaling(new Vec3(radius, height, radius));
            return new SourceShape.Hull(Tessellation.capsule(1, 1, 0).points().stream()
                    .filter(point -> point.y() >= 0)
                    .map(stretch::point)
                    .toList());
        }
        return new SourceShape.Primitive(new Sphere(1), Affine.scaling(new Vec3(radius, height / 2, radius)));
    }

    /** With many sides it is round to within half a percent. Otherwise it has Godot's corners, the first on +Z. */
    private static SourceShape cylinder(double bottom, double top, double height, int sides) {
        if (bottom == top && sides >= Tessellation.SIDES) {
            return SourceShape.cylinder(top, height);
        }
        return new SourceShape.Hull(Tessellation.frustum(bottom, top, height, sides(sides)).points().stream()
                .map(point -> new Vec3(point.z(), point.y(), point.x()))
                .toList());
    }

    static int sides(int wanted) {
        return Math.max(3, Math.min(wanted, MAX_SIDES));
    }

    private static SourceShape prism(Vec3 size, double ridge) {
        return new SourceShape.Hull(Tessellation.corners(size.times(0.5)).points().stream()
                .map(corner -> corner.y() > 0 ? corner.with(0, (ridge - 0.5) * size.x()) : corner)
                .distinct()
                .toList());
    }

    private static SourceShape sheet(Properties properties, double[] size, int facing) {
        Vec3 across = (facing == 0 ? Vec3.Z : Vec3.X).times(size[0] / 2);
        Vec3 along = (facing == 1 ? Vec3.Z.negated() : Vec3.Y).times(size[1] / 2);
        Vec3 near = properties.vector("center_offset", Vec3.ZERO).minus(along);
        Vec3 far = near.plus(along.times(2));
        MeshBuilder mesh = new MeshBuilder("A plane");
        mesh.quad(near.minus(across), near.plus(across), far.plus(across), far.minus(across));
        return mesh.build();
    }

    static SourceShape torus(double inner, double outer, int sides, int ringSides) {
        List<List<Vec3>> rings = new ArrayList<>();
        for (Vec3 section : Tessellation.ring(Math.abs(outer - inner) / 2, 0, sides(ringSides))) {
            rings.add(Tessellation.ring((inner + outer) / 2 + section.x(), section.z(), sides(sides)));
        }
        rings.add(rings.get(0));
        MeshBuilder mesh = new MeshBuilder("A torus");
        mesh.tube(rings);
        return mesh.build();
    }
}
