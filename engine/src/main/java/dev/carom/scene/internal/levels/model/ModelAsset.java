package dev.carom.scene.internal.levels.model;

import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.LevelReport;
import dev.carom.scene.internal.levels.common.MeshBuilder;
import dev.carom.scene.internal.levels.common.SourceJoint;
import dev.carom.scene.internal.levels.common.SourceShape;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * A glTF or OBJ file.
 *
 * @param declaresPhysics whether the file says itself what collides
 * @param isSingleRoot whether Godot takes its first node for the root of the scene
 * @param report what reading it has skipped or approximated so far
 */
public record ModelAsset(
        List<ModelNode> roots,
        boolean declaresPhysics,
        Map<Integer, String> layerNames,
        List<DeclaredJoint> joints,
        boolean isSingleRoot,
        LevelReport report) {
    /** A joint between the bodies of two nodes. Each end has its frame at a node too, which may be another one. */
    public record DeclaredJoint(
            String path,
            SourceJoint freedom,
            int baseBody,
            int baseFrame,
            int movingBody,
            int movingFrame,
            boolean collide) {}

    /** Returns every mesh of the model as one. */
    public SourceShape.Mesh wholeMesh(String name) {
        MeshBuilder whole = new MeshBuilder(name);
        roots.forEach(root -> gather(root, Affine.IDENTITY, whole));
        return whole.build();
    }

    private static void gather(ModelNode node, Affine parent, MeshBuilder whole) {
        Affine world = parent.times(node.transform());
        Supplier<SourceShape.Mesh> mesh = node.mesh();
        if (mesh != null) {
            whole.add(mesh.get(), world);
        }
        node.children().forEach(child -> gather(child, world, whole));
    }
}
