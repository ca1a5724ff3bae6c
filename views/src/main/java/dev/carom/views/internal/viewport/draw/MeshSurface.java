package dev.carom.views.internal.viewport.draw;

import dev.carom.views.internal.viewport.look.Palette;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.scene.AmbientLight;
import javafx.scene.DepthTest;
import javafx.scene.Group;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.paint.Color;

/** Draws images with JavaFX 3D. They arrive projected and lit, so its light is plain white. */
final class MeshSurface {
    final SubScene node;

    private final ScreenSpace space = new ScreenSpace();
    private final RetainedLayer retained = new RetainedLayer();
    private final Atlas strips = Atlas.ofStrips();
    private final Atlas discTiles = Atlas.ofDiscs();
    private final List<Pass> passes = new ArrayList<>();
    private final Group root = new Group(new AmbientLight(Color.WHITE), retained.node);

    /** One of an image's lists, from its primitives to its meshes. */
    private record Pass(MeshData data, MeshLayer layer, BiConsumer<MeshData, DrawList> fill) {}

    MeshSurface() {
        add(strips, DepthTest.ENABLE, (data, drawList) -> data.fillWithFaces(drawList.faces, drawList.quads));
        add(discTiles, DepthTest.ENABLE, (data, drawList) -> data.fillWithDiscs(drawList.discs));
        add(strips, DepthTest.ENABLE, (data, drawList) -> data.fillWithLines(drawList.lines, true));
        add(strips, DepthTest.ENABLE, (data, drawList) -> data.fillWithLines(drawList.gridLines, false));
        add(strips, DepthTest.ENABLE, (data, drawList) -> data.fillTranslucent(drawList.translucent));
        add(strips, DepthTest.ENABLE, (data, drawList) -> data.fillTranslucent(drawList.faint));
        add(strips, DepthTest.DISABLE, (data, drawList) -> data.fillWithLines(drawList.topLines, false));
        add(discTiles, DepthTest.DISABLE, (data, drawList) -> data.fillWithDiscs(drawList.topDiscs));
        node = new SubScene(root, 1, 1, true, SceneAntialiasing.DISABLED);
    }

    /** Turns an image into triangles, off the FX thread. Returns false if it has more paints than the textures hold. */
    boolean prepare(DrawList drawList) {

        space.fit(drawList);
        passes.forEach(pass -> pass.fill().accept(pass.data(), drawList));
        boolean stripsFitted = !strips.emptyIfOverflowed();
        return !discTiles.emptyIfOverflowed() && stripsFitted;
    }

    /** Shows an image. Of one that was not prepared it shows only the retained meshes, so that JavaFX sends those to the card. */
    void present(DrawList drawList, boolean isPrepared) {
        if (!isPrepared && !drawList.retained.isEmpty()) {
            space.fit(drawList);
        }
        node.setCamera(space.camera());
        retained.present(drawList, space);
        node.setWidth((int) drawList.camera.width());
        node.setHeight((int) drawList.camera.height());
        node.setFill(Palette.toColor(drawList.background));
        passes.forEach(pass -> pass.layer().node.setVisible(isPrepared));
        if (isPrepared) {
            strips.upload();
            discTiles.upload();
            passes.forEach(pass -> pass.layer().update());
        }
    }

    private void add(Atlas atlas, DepthTest depthTest, BiConsumer<MeshData, DrawList> fill) {
        MeshData data = new MeshData(atlas, space);
        MeshLayer layer = new MeshLayer(data, atlas.material, depthTest);
        passes.add(new Pass(data, layer, fill));
        root.getChildren().add(layer.node);
    }
}
