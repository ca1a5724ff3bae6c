package dev.carom.views.internal.shell;

import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Palette;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;

/** The icon in the title bar and the task bar: two balls that touch, in the palette's colours. */
final class WindowIcon {
    private static final int SIZE = 64;

    private WindowIcon() {}

    static Image draw() {
        WritableImage image = new WritableImage(SIZE, SIZE);
        ball(image, 25, 39, 23, Palette.DARK.color(ColorRole.BODY));
        ball(image, 50, 14, 12, Palette.DARK.color(ColorRole.CONTACT));
        return image;
    }

    private static void ball(WritableImage image, double centreX, double centreY, double radius, Color color) {
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                double covered = radius + 0.5 - Math.hypot(x + 0.5 - centreX, y + 0.5 - centreY);
                if (covered > 0) {
                    image.getPixelWriter().setColor(x, y, color.deriveColor(0, 1, 1, Math.min(1, covered)));
                }
            }
        }
    }
}
