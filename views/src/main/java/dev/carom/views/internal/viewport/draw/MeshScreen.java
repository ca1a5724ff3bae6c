package dev.carom.views.internal.viewport.draw;

import dev.carom.views.internal.viewport.look.Palette;
import java.util.List;
import javafx.scene.AmbientLight;
import javafx.scene.DepthTest;
import javafx.scene.Group;
import javafx.scene.ParallelCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;

/** Draws pictures with JavaFX 3D. They arrive projected, so its camera is parallel and its light is plain white. */
final class MeshScreen {
    final SubScene node;

    private final Depths depths = new Depths();
    private final Atlas strips = Atlas.ofStrips();
    private final Atlas discTiles = Atlas.ofDiscs();
    private final PhongMaterial stripMaterial = new PhongMaterial();
    private final PhongMaterial discMaterial = new PhongMaterial();
    private final MeshData faces = new MeshData(strips, depths);
    private final MeshData discs = new MeshData(discTiles, depths);
    private final MeshData lines = new MeshData(strips, depths);
    private final MeshData glass = new MeshData(strips, depths);
    private final MeshData topLines = new MeshData(strips, depths);
    private final MeshData topDiscs = new MeshData(discTiles, depths);
    private final List<MeshLayer> layers = List.of(
            new MeshLayer(faces, stripMaterial, DepthTest.ENABLE),
            new MeshLayer(discs, discMaterial, DepthTest.ENABLE),
            new MeshLayer(lines, stripMaterial, DepthTest.ENABLE),
            new MeshLayer(glass, stripMaterial, DepthTest.ENABLE),
            new MeshLayer(topLines, stripMaterial, DepthTest.DISABLE),
            new MeshLayer(topDiscs, discMaterial, DepthTest.DISABLE));

    MeshScreen() {
        Group root = new Group(new AmbientLight(Color.WHITE));
        layers.forEach(layer -> root.getChildren().add(layer.node));
        node = new SubScene(root, 1, 1, true, SceneAntialiasing.DISABLED);
        node.setCamera(new ParallelCamera());
    }

    /** Turns a picture into triangles, off the FX thread. Returns false if it has more paints than the textures hold. */
    boolean prepare(Picture picture) {
        depths.fit(picture);
        faces.fillWithFaces(picture.faces);
        discs.fillWithDiscs(picture.discs);
        lines.fillWithLines(picture.lines, true);
        glass.fillWithGlass(picture.glass);
        topLines.fillWithLines(picture.topLines, false);
        topDiscs.fillWithDiscs(picture.topDiscs);
        boolean stripsFitted = !strips.emptyIfOverflowed();
        return !discTiles.emptyIfOverflowed() && stripsFitted;
    }

    void present(Picture picture) {
        node.setWidth(picture.width);
        node.setHeight(picture.height);
        node.setFill(Palette.toColor(picture.background));
        strips.applyTo(stripMaterial);
        discTiles.applyTo(discMaterial);
        layers.forEach(MeshLayer::update);
    }
}
