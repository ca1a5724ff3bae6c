package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.levels.ImportedLevel;
import dev.carom.scene.internal.levels.LevelNote;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.FilterRule;
import dev.carom.scene.internal.levels.common.LevelBuilder;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.Limit;
import dev.carom.scene.internal.levels.common.Memoizer;
import dev.carom.scene.internal.levels.common.SourceShape;
import dev.carom.scene.internal.levels.common.Tessellation;
import java.nio.file.Path;

/** Reads the visible meshes of a Godot scene as reference art. */
public final class GodotArt {
    private final LevelBuilder level = new LevelBuilder(new LevelReport());
    private final GodotProject project;
    private final GodotMeshes meshes;
    private final Memoizer<Variant, SourceShape.Mesh> triangles = new Memoizer<>();

    private GodotArt(Path scene) {
        project = new GodotProject(scene);
        meshes = new GodotMeshes(project);
    }

    public static ImportedLevel read(Path scene) {
        GodotArt art = new GodotArt(scene);
        art.walk(NodeVisit.root(
                new SceneExpander(art.project, art.project.open(scene).format() <= 2).expand(scene).root));
        return art.level.finish(scene, FilterRule.CAROM);
    }

    private void walk(NodeVisit visit) {
        Limit.NODE_DEPTH.check(visit.depth(), visit.path());
        GodotNode node = visit.node();
        if (!node.properties.flag("visible", true)) {
            return;
        }
        if (node.note != null && node.note.kind() == LevelNote.Kind.UNREAD) {
            level.report().add(node.note.at(visit.path()));
        }
        if (node.type.is("GridMap")) {
            level.report().attempt(visit.path(), () -> addCells(visit));
        }
        node.properties
                .find("mesh")
                .filter(mesh -> node.type.is("MeshInstance") || mesh instanceof Variant.ModelShape)
                .ifPresent(mesh -> add(visit.path(), mesh, visit.world()));
        node.children
                .values()
                .forEach(child -> level.report().attempt(visit.pathOf(child.name), () -> walk(visit.child(child))));
    }

    private void addCells(NodeVisit visit) {
        visit.properties()
                .find("mesh_library")
                .map(found -> project.resource(found).properties())
                .ifPresent(library -> GridMaps.cells(visit)
                        .forEach(cell -> library.find("item/" + cell.item() + "/mesh")
                                .ifPresent(mesh -> add(
                                        cell.path("mesh"),
                                        mesh,
                                        cell.world()
                                                .times(Transforms.matrix(
                                                        library, "item/" + cell.item() + "/mesh_transform"))))));
    }

    private void add(String path, Variant mesh, Affine world) {
        level.report()
                .attempt(
                        path,
                        () -> level.addArt(
                                path,
                                triangles.get(
                                        mesh,
                                        () -> Tessellation.triangles(
                                                mesh instanceof Variant.ModelShape model
                                                        ? model.form().get()
                                                        : meshes.form(mesh, path))),
                                world));
    }
}
