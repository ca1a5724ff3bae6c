package dev.carom.views.internal.shell;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Palette;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;

/** Applies the dark or light theme to one scene. Other JavaFX windows of a game are not affected. */
final class Themes {
    private static final String ROOT = "/dev/carom/views/internal/";
    private static final List<String> SHEETS =
            List.of("shell/window", "shell/panels", "tools/tools", "tabs/tabs", "tabs/debugging", "tabs/monitoring");

    private Themes() {}

    static void apply(Scene scene, Palette palette) {
        boolean isDark = palette == Palette.DARK;
        scene.setUserAgentStylesheet((isDark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
        scene.getStylesheets().setAll(colors(palette), resource(isDark ? "shell/dark" : "shell/light"));
        SHEETS.forEach(name -> scene.getStylesheets().add(resource(name)));
        scene.setFill(palette.color(ColorRole.BACKGROUND));
    }

    /** As a style sheet, the palette also reaches menus and tooltips, which have roots of their own. */
    private static String colors(Palette palette) {
        byte[] css = (".root { " + palette.css() + " }").getBytes(StandardCharsets.UTF_8);
        return "data:text/css;base64," + Base64.getEncoder().encodeToString(css);
    }

    private static String resource(String name) {
        return Objects.requireNonNull(Themes.class.getResource(ROOT + name + ".css"), name)
                .toExternalForm();
    }

    /** Returns the window's icon: two balls that touch. */
    static Image icon() {
        SnapshotParameters transparent = new SnapshotParameters();
        transparent.setFill(Color.TRANSPARENT);
        Circle body = new Circle(25, 39, 23, Palette.DARK.color(ColorRole.BODY));
        return new Group(body, new Circle(50, 14, 12, Palette.DARK.color(ColorRole.CONTACT)))
                .snapshot(transparent, null);
    }
}
