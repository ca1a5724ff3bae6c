package dev.carom.views.internal.shell;

import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.session.Notice;
import dev.carom.views.internal.session.Notices;
import java.util.Locale;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.controlsfx.control.NotificationPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows the latest notice in a bar at the foot of the view. Dismissing it uncovers the one before. */
final class NoticeBar extends NotificationPane {
    private final Notices notices;
    private final PauseTransition timeout = new PauseTransition();

    NoticeBar(Node view, Notices notices) {
        super(view);
        this.notices = notices;
        setShowFromTop(false);
        setCloseButtonVisible(false);
        // Without its skin, the pane misses a notice that comes before the window shows.
        setSkin(createDefaultSkin());
        notices.shown().subscribe(this::refresh);
    }

    private void refresh() {
        timeout.stop();
        if (notices.shown().isEmpty()) {
            hide();
            return;
        }
        Notice notice = notices.shown().get(notices.shown().size() - 1);
        FontIcon icon = new FontIcon(notice.level() == Notice.Level.INFO ? Feather.INFO : Feather.ALERT_TRIANGLE);
        icon.getStyleClass().add(notice.level().name().toLowerCase(Locale.ROOT));
        setGraphic(new HBox(Buttons.icon("Dismiss", Feather.X, () -> notices.dismiss(notice)), icon));
        setText(notice.text());
        show();
        if (notice.level() != Notice.Level.ERROR) {
            timeout.setDuration(Duration.seconds(2.5 + notice.text().length() / 18.0));
            timeout.setOnFinished(event -> notices.dismiss(notice));
            timeout.playFromStart();
        }
    }
}
