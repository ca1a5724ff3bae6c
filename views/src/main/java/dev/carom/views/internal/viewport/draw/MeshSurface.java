package dev.carom.views.internal.viewport.draw;

import dev.carom.views.internal.viewport.look.Palette;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.scene.AmbientLight;
import javafx.scene.DepthTest;
import javafx.scene.Group;
import javafx.scene.ParallelCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.paint.Color;

/** Draws images with JavaFX 3D. They arrive projected, so its camera is parallel and its light is plain white. */
final class MeshSurface {
    final SubScene node;

    private final DepthRange depths = new DepthRange();
    private final Atlas strips = Atlas.ofStrips();
    private final Atlas discTiles = Atlas.ofDiscs();
    private final List<Pass> passes = new ArrayList<>();
    private final Group root = new Group(new AmbientLight(Color.WHITE));

    /** One of an image's lists, from its primitives to its meshes. */
    private record Pass(MeshData data, MeshLayer layer, BiConsumer<MeshData, DrawList> fill) {}

    MeshSurface() {
        add(strips, DepthTest.ENABLE, (data, drawList) -> data.fillWithFaces(drawList.faces));
        add(discTiles, DepthTest.ENABLE, (data, drawList) -> data.fillWithDiscs(drawList.discs));
        add(strips, DepthTest.ENABLE, (data, drawList) -> data.fillWithLines(drawList.lines, true));
        add(strips, DepthTest.ENABLE, (data, drawList) -> data.fillWithLines(drawList.gridLines, false));
        add(strips, DepthTest.ENABLE, (data, drawList) -> data.fillTranslucent(drawList.translucent));
        add(strips, DepthTest.ENABLE, (data, drawList) -> data.fillTranslucent(drawList.faint));
        add(strips, DepthTest.DISABLE, (data, drawList) -> data.fillWithLines(drawList.topLines, false));
        add(discTiles, DepthTest.DISABLE, (data, drawList) -> data.fillWithDiscs(drawList.topDiscs));
        node = new SubScene(root, 1, 1, true, SceneAntialiasing.DISABLED);
        node.setCamera(new ParallelCamera());
    }

    /** Turns an image into triangles, off the FX thread. Returns false if it has more paints than the textures hold. */
    boolean prepare(DrawList drawList) {
        depths.fit(drawList);
        passes.forEach(pass -> pass.fill().accept(pass.data(), drawList));
        boolean stripsFitted = !strips.emptyIfOverflowed();
        return !discTiles.emptyIfOverflowed() && stripsFitted;
    }

    void present(DrawList drawList) {
        node.setWidth(drawList.width);
        node.setHeight(drawList.height);
        node.setFill(Palette.toColor(drawList.background));
        strips.upload();
        discTiles.upload();
        passes.forEach(pass -> pass.layer().update());
    }

    private void add(Atlas atlas, DepthTest depthTest, BiConsumer<MeshData, DrawList> fill) {
        MeshData data = new MeshData(atlas, depths);
        MeshLayer layer = new MeshLayer(data, atlas.material, depthTest);
        passes.add(new Pass(data, layer, fill));
        root.getChildren().add(layer.node);
    }
}
