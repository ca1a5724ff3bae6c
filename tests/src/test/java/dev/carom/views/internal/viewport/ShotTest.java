package dev.carom.views.internal.viewport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.carom.debug.internal.Targets;
import dev.carom.fixture.WindowTest;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsRadius;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Palette;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.image.Image;
import org.junit.jupiter.api.Test;

class ShotTest extends WindowTest {
    private static final Scene BALL =
            Scene.of(SceneEntry.of("ball", LocalTransform.at(100_000, 5, -100_000), new PhysicsRadius(0.5)));

    @Test
    void aShotHasTheAskedSizeAndThemeWithTheSceneInItsMiddle() throws IOException {
        ShotSettings settings = ShotSettings.DEFAULT
                .withSize(500, 300)
                .withPalette(Palette.LIGHT)
                .showing(List.of());
        Image image = new Image(
                new ByteArrayInputStream(Shot.png(Targets.frameAt(BALL, 0, settings.interest()), BALL, settings)));
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(500.0, 300.0);
        assertThat(image.getPixelReader().getColor(1, 1)).isEqualTo(Palette.LIGHT.color(ColorRole.BACKGROUND));
        double hue = Palette.LIGHT.color(ColorRole.BODY).getHue();
        assertThat(IntStream.range(100, 200)
                        .mapToObj(y -> image.getPixelReader().getColor(250, y)))
                .filteredOn(color -> color.getSaturation() > 0.4 && Math.abs(color.getHue() - hue) < 15)
                .hasSizeGreaterThan(15);
    }

    @Test
    void aSizeThatNoDriverDrawsIsRefused() {
        assertThatThrownBy(() -> ShotSettings.DEFAULT.withSize(20_000, 300)).hasMessageContainingAll("4096", "20000");
    }
}
