package dev.carom.views.internal.shell;

import dev.carom.views.internal.session.UserSettings;
import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;

/** The window's size, which is remembered but always fits the screen. */
final class WindowBounds {
    private static final double USUAL_WIDTH = 1600;
    private static final double USUAL_HEIGHT = 940;
    private static final double MIN_WIDTH = 1000;
    private static final double MIN_HEIGHT = 560;
    private static final Duration SETTLING = Duration.millis(300);

    private WindowBounds() {}

    static void restore(Stage stage, UserSettings settings) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setWidth(fit(settings.number("window.width", USUAL_WIDTH), MIN_WIDTH, screen.getWidth()));
        stage.setHeight(fit(settings.number("window.height", USUAL_HEIGHT), MIN_HEIGHT, screen.getHeight()));
        stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);
        stage.setMaximized(Boolean.parseBoolean(settings.get("window.maximized", "false")));
        stage.setOnShowing(showing -> holdBoundsUntilShown(stage, screen));
    }

    /** Under some window managers on Linux, JavaFX 21 shrinks its first window to the minimum size while it shows it. */
    private static void holdBoundsUntilShown(Stage stage, Rectangle2D screen) {
        Rectangle2D wanted = new Rectangle2D(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight());
        stage.setMinWidth(wanted.getWidth());
        stage.setMinHeight(wanted.getHeight());
        stage.setOnShown(shown -> {
            if (!stage.isMaximized()) {
                stage.setX(wanted.getMinX());
                stage.setY(wanted.getMinY());
                stage.setWidth(wanted.getWidth());
                stage.setHeight(wanted.getHeight());
            }
            // The bounds reach the window manager with the next pulse, and the minimum must hold until then.
            PauseTransition settling = new PauseTransition(SETTLING);
            settling.setOnFinished(settled -> {
                stage.setMinWidth(Math.min(MIN_WIDTH, screen.getWidth()));
                stage.setMinHeight(Math.min(MIN_HEIGHT, screen.getHeight()));
            });
            settling.play();
        });
    }

    static void remember(Stage stage, UserSettings settings) {
        settings.put("window.maximized", stage.isMaximized());
        if (!stage.isMaximized()) {
            settings.put("window.width", stage.getWidth());
            settings.put("window.height", stage.getHeight());
        }
    }

    private static double fit(double wanted, double least, double most) {
        return Math.min(Math.max(wanted, least), most);
    }
}
