package dev.carom.views.internal.viewport.draw;

import dev.carom.math.Vec3;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.look.Palette;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.transform.Affine;

/** Shows {@link RetainedMesh}es. Only their transforms and their light change from image to image. For the FX thread. */
final class RetainedLayer {
    private static final List<Vec3> NORMALS = IntStream.range(0, RetainedMesh.COLUMNS * RetainedMesh.ROWS)
            .mapToObj(at -> RetainedMesh.normalAt(at % RetainedMesh.COLUMNS, at / RetainedMesh.COLUMNS))
            .toList();

    final Group node = new Group();

    /** The level of light for each normal: on the faces' fronts, and on their backs. */
    private final List<WritableImage> lights = List.of(
            new WritableImage(RetainedMesh.COLUMNS, RetainedMesh.ROWS),
            new WritableImage(RetainedMesh.COLUMNS, RetainedMesh.ROWS));

    private final Map<Long, List<PhongMaterial>> materials = new HashMap<>();
    private Map<RetainedMesh, Group> shown = new HashMap<>();
    private List<Object> lit = List.of();

    void present(DrawList drawList, ScreenSpace space) {
        Map<RetainedMesh, Group> before = shown;
        shown = new HashMap<>();
        for (DrawList.Retained each : drawList.retained) {
            Group views = Optional.ofNullable(before.remove(each.mesh())).orElseGet(() -> add(each.mesh()));
            shown.put(each.mesh(), views);
            views.setVisible(each.isShown());
            if (each.isShown()) {
                space.place((Affine) views.getTransforms().get(0), each.mesh().origin);
                List<PhongMaterial> sides = materials.computeIfAbsent(each.paint(), this::materialsOf);
                for (int side = 0; side < views.getChildren().size(); side++) {
                    ((MeshView) views.getChildren().get(side)).setMaterial(sides.get(side));
                }
            }
        }
        if (!before.isEmpty()) {
            node.getChildren().removeAll(new HashSet<>(before.values()));
        }
        List<Object> light = List.of(drawList.camera.yaw(), drawList.camera.pitch(), drawList.rampContrast);
        if (!shown.isEmpty() && !light.equals(lit)) {
            lit = light;
            relight(drawList.camera, drawList.rampContrast);
        }
    }

    private Group add(RetainedMesh source) {
        TriangleMesh mesh = new TriangleMesh();
        mesh.getPoints().setAll(source.points);
        mesh.getTexCoords().setAll(source.texCoords);
        mesh.getFaces().setAll(source.faces);
        Group views = new Group(new MeshView(mesh));
        if (source.isTwoSided) {
            MeshView backs = new MeshView(mesh);
            backs.setCullFace(CullFace.FRONT);
            views.getChildren().add(backs);
        }
        views.getTransforms().add(new Affine());
        node.getChildren().add(views);
        return views;
    }

    /** The colour is low + (high − low) × level. */
    private List<PhongMaterial> materialsOf(long paint) {
        Color low = Palette.toColor(Paint.low(paint));
        Color high = Palette.toColor(Paint.high(paint));
        WritableImage glow = new WritableImage(1, 1);
        glow.getPixelWriter().setColor(0, 0, low);
        Color range = Color.color(
                Math.max(0, high.getRed() - low.getRed()),
                Math.max(0, high.getGreen() - low.getGreen()),
                Math.max(0, high.getBlue() - low.getBlue()));
        return lights.stream()
                .map(light -> new PhongMaterial(range, light, null, null, glow))
                .toList();
    }

    private void relight(Camera camera, double rampContrast) {
        Vec3 right = camera.right();
        Vec3 up = camera.up();
        Vec3 back = camera.forward().negated();
        for (int side = 0; side < 2; side++) {
            int sign = 1 - 2 * side;
            int[] texels = NORMALS.stream()
                    .map(normal -> normal.times(sign))
                    .mapToDouble(normal -> Lighting.withRamp(
                            Lighting.solid(normal.dot(right), normal.dot(up), normal.dot(back), normal.y()),
                            normal.y(),
                            rampContrast))
                    .mapToInt(level -> Paint.mix(0xff000000, 0xffffffff, level))
                    .toArray();
            lights.get(side)
                    .getPixelWriter()
                    .setPixels(
                            0,
                            0,
                            RetainedMesh.COLUMNS,
                            RetainedMesh.ROWS,
                            PixelFormat.getIntArgbPreInstance(),
                            texels,
                            0,
                            RetainedMesh.COLUMNS);
        }
    }
}
