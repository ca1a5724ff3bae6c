package dev.carom.scene.internal.levels.model;

import dev.carom.physics.GravityZone;
import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.internal.levels.ImportedLevel;
import dev.carom.scene.internal.levels.LevelNote;
import dev.carom.scene.internal.levels.ModelUse;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.BodyMotion;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.scene.internal.levels.common.FilterRule;
import dev.carom.scene.internal.levels.common.ImportedBody;
import dev.carom.scene.internal.levels.common.ImportedJoint;
import dev.carom.scene.internal.levels.common.LevelBuilder;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.NodePaths;
import dev.carom.scene.internal.levels.common.SourceShape;
import dev.carom.scene.internal.levels.common.SurfaceMaterial;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes a level of a model: its declared colliders if it has any, and otherwise its meshes. */
public final class ModelImporter {
    private final LevelBuilder level;
    private final LevelReport report;
    private final ModelAsset model;
    private final ModelUse use;

    /** Where each node is, and the body that a joint on it holds. */
    private final Map<Integer, ImportedJoint.Attachment> attachments = new HashMap<>();

    /** What a node inherits. The anchor is the nearest body above it, static colliders included. */
    private record Context(
            String path,
            Affine world,
            @Nullable ImportedBody body,
            @Nullable ImportedBody anchor,
            BodyMotion triggers) {}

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
        model.roots()
                .forEach(root -> importer.walk(root, new Context("", Affine.IDENTITY, null, null, BodyMotion.DEFAULT)));
        if (use == ModelUse.COLLIDERS) {
            model.joints().forEach(joint -> importer.report.attempt(joint.path(), () -> importer.addJoint(joint)));
        }
        return importer.level.finish(file, FilterRule.CAROM);
    }

    private void addJoint(ModelAsset.DeclaredJoint joint) {
        level.addJoint(new ImportedJoint(
                joint.path(),
                joint.freedom(),
                new ImportedJoint.Attachment(
                        attachment(joint.baseBody()).body(),
                        attachment(joint.baseFrame()).frame()),
                new ImportedJoint.Attachment(
                        attachment(joint.movingBody()).body(),
                        attachment(joint.movingFrame()).frame()),
                joint.collide()));
    }

    private ImportedJoint.Attachment attachment(int node) {
        return Optional.ofNullable(attachments.get(node))
                .orElseThrow(
                        () -> new UnusableException("The joint names node " + node + ", which is not in the scene."));
    }

    private void walk(ModelNode node, Context above) {
        String path = NodePaths.join(above.path, node.name());
        Affine world = above.world.times(node.transform());
        Context context = new Context(path, world, above.body, above.anchor, above.triggers);
        Supplier<SourceShape.Mesh> mesh = node.mesh();
        if (use == ModelUse.COLLIDERS && model.declaresPhysics()) {
            context = addDeclared(node, context);
            attachments.put(node.index(), new ImportedJoint.Attachment(context.anchor, world.pose()));
            if (mesh != null
                    && context.body == null
                    && node.colliders().isEmpty()
                    && node.children().isEmpty()) {
                report.add(new LevelNote(
                        LevelNote.Kind.ART, path, "The file has a physics extension, and this mesh has no collider."));
            }
        } else if (mesh != null) {
            report.attempt(path, () -> addMesh(mesh.get(), path, world));
        }
        for (ModelNode child : node.children()) {
            walk(child, context);
        }
        ImportedBody body = context.body;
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

    /** Adds the node's body and colliders, and returns what its descendants inherit. */
    private Context addDeclared(ModelNode node, Context at) {
        ModelNode.DeclaredBody moving = node.moving();
        ImportedBody body =
                moving == null ? at.body : level.addBody(at.path, moving.kind(), moving.inWorld(at.world), at.body);
        ImportedBody anchor = body == null ? at.anchor : body;
        GravityZone zone = node.gravity();
        BodyMotion triggers = zone == null
                ? at.triggers
                : BodyMotion.DEFAULT.with(
                        zone.withGravity(Decimals.tidy(at.world.rotation().rotate(zone.gravity()))));
        for (ModelNode.DeclaredShape collider : node.colliders()) {
            ImportedBody owner = collider.trigger()
                    ? level.addBody(at.path, BodyKind.TRIGGER, triggers, body)
                    : body != null ? body : level.addBody(at.path, BodyKind.STATIC, BodyMotion.DEFAULT, null);
            anchor = collider.trigger() ? anchor : owner;
            report.attempt(
                    at.path,
                    () -> level.addCollider(
                            owner,
                            new ImportedBody.BodyShape(
                                    at.path, collider.form().get(), at.world, collider.layers(), collider.material())));
        }
        return new Context(at.path, at.world, body, anchor, triggers);
    }
}
