package dev.carom.views.internal.shell;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Palette;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import javafx.scene.Scene;

/** Dresses one scene in the dark or the light theme, and leaves a game's other JavaFX windows alone. */
final class Themes {
    private Themes() {}

    static void apply(Scene scene, Palette palette, List<String> featureSheets) {
        boolean isDark = palette == Palette.DARK;
        scene.setUserAgentStylesheet((isDark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
        List<String> sheets = new ArrayList<>(
                List.of(colors(palette), resource(isDark ? "dark" : "light"), resource("window"), resource("panels")));
        sheets.addAll(featureSheets);
        scene.getStylesheets().setAll(sheets);
        scene.setFill(palette.color(ColorRole.BACKGROUND));
    }

    /** As a style sheet, the palette also reaches menus and tooltips, which have roots of their own. */
    private static String colors(Palette palette) {
        byte[] css = (".root { " + palette.css() + " }").getBytes(StandardCharsets.UTF_8);
        return "data:text/css;base64," + Base64.getEncoder().encodeToString(css);
    }

    private static String resource(String name) {
        return Objects.requireNonNull(Themes.class.getResource(name + ".css"), name)
                .toExternalForm();
    }
}
