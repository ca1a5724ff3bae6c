package dev.carom.views.internal.shell;

import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.session.Notice;
import dev.carom.views.internal.session.Notices;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import javafx.animation.PauseTransition;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows the notices at the foot of the view. */
final class Toasts extends VBox {
    private static final double WIDEST = 560;

    private final Notices notices;
    private final Map<Notice, Node> shown = new HashMap<>();

    Toasts(Notices notices) {
        this.notices = notices;
        getStyleClass().add("toasts");
        setPickOnBounds(false);
        setFillWidth(false);
        setMaxHeight(USE_PREF_SIZE);
        StackPane.setAlignment(this, Pos.BOTTOM_CENTER);
        notices.shown().subscribe(this::refresh);
    }

    private void refresh() {
        shown.keySet().retainAll(notices.shown());
        getChildren()
                .setAll(notices.shown().stream()
                        .map(notice -> shown.computeIfAbsent(notice, this::toast))
                        .toList());
    }

    private Node toast(Notice notice) {
        Label text = new Label(notice.text());
        text.setWrapText(true);
        text.setMinHeight(USE_PREF_SIZE);
        FontIcon icon = new FontIcon(
                switch (notice.level()) {
                    case INFO -> Feather.INFO;
                    case WARNING -> Feather.ALERT_TRIANGLE;
                    case ERROR -> Feather.ALERT_OCTAGON;
                });
        icon.getStyleClass().add("level");
        HBox toast = new HBox(icon, text, Buttons.icon("Dismiss", Feather.X, () -> notices.dismiss(notice)));
        toast.getStyleClass().addAll("toast", notice.level().name().toLowerCase(Locale.ROOT));
        toast.setMaxWidth(WIDEST);
        if (notice.level() != Notice.Level.ERROR) {
            PauseTransition reading = new PauseTransition(readingTime(notice));
            reading.setOnFinished(event -> {
                if (toast.getParent() != null) {
                    notices.dismiss(notice);
                }
            });
            reading.play();
        }
        return toast;
    }

    private static Duration readingTime(Notice notice) {
        return Duration.seconds(2.5 + notice.text().length() / 18.0);
    }
}
