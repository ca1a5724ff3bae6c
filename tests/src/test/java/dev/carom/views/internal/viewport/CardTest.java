package dev.carom.views.internal.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.fixture.WindowTest;
import dev.carom.geometry.Triangle;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsRadius;
import dev.carom.scene.ReferenceArt;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.draw.GraphicsDriver;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.SubScene;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.VertexFormat;
import org.junit.jupiter.api.Test;

/** The way that a graphics card is used, which a software driver can follow too, against the rasterizer. */
class CardTest extends WindowTest {
    private static final int WIDTH = 480;
    private static final int HEIGHT = 320;
    private static final Vec3 FAR = new Vec3(50_000, 0, -70_000);

    private final List<Viewport> views = new ArrayList<>();

    private static Scene town() {
        List<SceneEntry> entries = new ArrayList<>();
        for (int box = 0; box < 400; box++) {
            Pose pose = new Pose(
                    FAR.plus(new Vec3(3 * (box % 20), 0, 3 * Math.floorDiv(box, 20))),
                    Quat.about(new Vec3(1, 2, 3), 0.1 * (box % 7)));
            entries.add(SceneEntry.of("box", LocalTransform.of(pose), new PhysicsBox(new Vec3(1, 0.5, 1))));
        }
        List<Vec3> corners = List.of(new Vec3(20, -1, 20), new Vec3(30, 9, 25), new Vec3(40, -1, 30));
        entries.add(SceneEntry.of(
                "sail",
                LocalTransform.at(FAR.minus(Vec3.Z.times(8))),
                new ReferenceArt(corners, List.of(new Triangle(0, 1, 2)))));
        entries.add(SceneEntry.of("ball", LocalTransform.at(FAR.plus(new Vec3(30, 1, 27))), new PhysicsRadius(2)));
        return Scene.EMPTY.addAll(entries);
    }

    private void assertAlike(Scene scene, Camera camera) {
        Frame frame = Targets.frameAt(scene, 0, FrameRequest.NOTHING);
        onFx(() -> views.forEach(view -> {
            view.setScene(scene);
            view.show(frame);
            view.openWith(camera);
        }));
        await("the pictures", () -> views.stream().allMatch(Viewport::isSettled));
        List<Image> images = fx(() ->
                views.stream().<Image>map(view -> view.snapshot(null, null)).toList());
        long differing = IntStream.range(0, WIDTH * HEIGHT)
                .filter(at -> {
                    Color card = images.get(0).getPixelReader().getColor(at % WIDTH, at / WIDTH);
                    return Math.abs(card.getBlue()
                                    - images.get(1)
                                            .getPixelReader()
                                            .getColor(at % WIDTH, at / WIDTH)
                                            .getBlue())
                            > 0.04;
                })
                .count();
        assertThat(differing).isLessThan(WIDTH * HEIGHT / 50);
    }

    private List<Object> retainedMeshes() {
        return fx(() -> ((SubScene) views.get(0).lookup("SubScene"))
                .getRoot().lookupAll("MeshView").stream()
                        .map(node -> (javafx.scene.shape.TriangleMesh) ((MeshView) node).getMesh())
                        .filter(mesh -> mesh.getVertexFormat() == VertexFormat.POINT_TEXCOORD)
                        .<Object>map(mesh -> mesh)
                        .distinct()
                        .toList());
    }

    @Test
    void whatDoesNotMoveStaysOnTheCardAndLooksTheSame() {
        onFx(() -> List.of(GraphicsDriver.CARD, GraphicsDriver.NONE).forEach(driver -> {
            Viewport view = new Viewport(new ViewOptions(), driver);
            new javafx.scene.Scene(view, WIDTH, HEIGHT).getRoot().resize(WIDTH, HEIGHT);
            view.lookup(".hud").setVisible(false);
            views.add(view);
        }));
        Scene scene = town();
        Camera camera = Camera.DEFAULT.withTarget(FAR.plus(new Vec3(30, 0, 27)), 25);
        assertAlike(scene, camera);
        List<Object> meshes = retainedMeshes();
        assertThat(meshes).hasSize(2);

        assertAlike(scene, camera.withAngles(3.5, 0.5));
        assertAlike(scene, camera.withAngles(2, 0.7).withOrthographic(true));
        assertThat(retainedMeshes()).containsExactlyInAnyOrderElementsOf(meshes);

        assertAlike(
                scene.update(191, box -> box.movedBy(new Vec3(0, 3, 0))).removeAll(List.of(190, 210, 211, 212)),
                camera.withTarget(camera.target(), 12));
        onFx(() -> views.forEach(Viewport::close));
    }
}
