package dev.carom.scene.internal.levels.model;

import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.internal.levels.ImportedLevel;
import dev.carom.scene.internal.levels.ModelUse;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.BodyMotion;
import dev.carom.scene.internal.levels.common.FilterRule;
import dev.carom.scene.internal.levels.common.ImportedBody;
import dev.carom.scene.internal.levels.common.LevelBuilder;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.NodePaths;
import dev.carom.scene.internal.levels.common.SourceShape;
import dev.carom.scene.internal.levels.common.SurfaceMaterial;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes a level of a model: its declared colliders if it has any, and otherwise its meshes. */
public final class ModelImporter {
    private final LevelBuilder level;
    private final LevelReport report;
    private final ModelAsset model;
    private final ModelUse use;

    private ModelImporter(ModelAsset model, ModelUse use) {
        this.model = model;
        this.use = use;
        report = model.report();
        level = new LevelBuilder(report);
    }

    public static ImportedLevel read(ModelAsset model, Path file, ModelUse use) {
        ModelImporter importer = new ModelImporter(model, use);
        if (use == ModelUse.COLLIDERS) {
            model.layerNames().forEach(importer.level::nameLayer);
        }
        model.roots().forEach(root -> importer.walk(root, "", Affine.IDENTITY, null));
        return importer.level.finish(file, FilterRule.CAROM);
    }

    private void walk(ModelNode node, String parentPath, Affine parent, @Nullable ImportedBody above) {
        String path = NodePaths.join(parentPath, node.name());
        Affine world = parent.times(node.transform());
        ImportedBody body = above;
        Supplier<SourceShape.Mesh> mesh = node.mesh();
        if (use == ModelUse.COLLIDERS && model.declaresPhysics()) {
            body = addDeclared(node, path, world, above);
            if (mesh != null
                    && body == null
                    && node.colliders().isEmpty()
                    && node.children().isEmpty()) {
                report.skipped(path, "The file declares its colliders, and this mesh is none of them.");
            }
        } else if (mesh != null) {
            report.attempt(path, () -> addMesh(mesh.get(), path, world));
        }
        for (ModelNode child : node.children()) {
            walk(child, path, world, body);
        }
        if (body != null && node.moving() != null && body.kind().moves() && body.isEmpty()) {
            report.skipped(path, "The body has no collider.");
        }
    }

    private void addMesh(SourceShape.Mesh mesh, String path, Affine world) {
        if (use == ModelUse.REFERENCE_ART) {
            level.addArt(path, mesh, world);
        } else {
            ImportedBody body = level.addBody(path, BodyKind.STATIC, BodyMotion.DEFAULT, null);
            level.addCollider(
                    body, new ImportedBody.BodyShape(path, mesh, world, PhysicsLayer.DEFAULT, SurfaceMaterial.DEFAULT));
        }
    }

    /** Returns the body that the node's descendants belong to. */
    private @Nullable ImportedBody addDeclared(
            ModelNode node, String path, Affine world, @Nullable ImportedBody above) {
        ModelNode.DeclaredBody moving = node.moving();
        ImportedBody body =
                moving == null ? above : level.addBody(path, moving.kind(), moving.inWorld(world.rotation()), above);
        for (ModelNode.DeclaredShape collider : node.colliders()) {
            ImportedBody owner = collider.trigger()
                    ? level.addBody(path, BodyKind.TRIGGER, BodyMotion.DEFAULT, body)
                    : body != null ? body : level.addBody(path, BodyKind.STATIC, BodyMotion.DEFAULT, null);
            report.attempt(
                    path,
                    () -> level.addCollider(
                            owner,
                            new ImportedBody.BodyShape(
                                    path, collider.form().get(), world, collider.layers(), collider.material())));
        }
        return body;
    }
}
