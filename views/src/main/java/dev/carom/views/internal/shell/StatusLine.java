package dev.carom.views.internal.shell;

import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.Statistics;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.Labels;
import dev.carom.views.internal.form.Pace;
import dev.carom.views.internal.session.Job;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.controlsfx.control.StatusBar;
import org.kordamp.ikonli.feather.Feather;

/** The status bar: the run's figures at the left, and long work with its progress at the right. */
final class StatusLine {

    private static final double NANOS_IN_SECOND = 1e9;

    private final Session session;
    private final StatusBar bar = new StatusBar();
    private final Label figures = new Label();
    private final Label trouble = Labels.styled("", "trouble");
    private final Label selected = new Label();
    private final Label jobTitle = new Label();
    private final ProgressBar progress = new ProgressBar();
    private final ButtonBase cancel = Buttons.icon("Cancel Work", Feather.X, this::cancelLatest);
    private final HBox job = new HBox(jobTitle, progress, cancel);
    private long countedSince;
    private long picturesBefore;
    private long picturesPerSecond;
    private final Pace pace = new Pace(Duration.millis(200));

    StatusLine(Session session) {
        this.session = session;
        figures.setId("figures");
        figures.setMinWidth(Region.USE_PREF_SIZE);

        trouble.setMaxWidth(520);
        job.getStyleClass().add("job");
        job.managedProperty().bind(job.visibleProperty());
        bar.setText("");
        bar.getLeftItems().addAll(figures, trouble);
        bar.getRightItems().addAll(selected, job);
        session.selection()
                .selectedProperty()
                .subscribe(now -> selected.setText(now.isEmpty() ? "" : Counts.text(now.size()) + " selected"));
        session.work().jobs().subscribe(this::showJob);
        session.feed().frameProperty().addListener((source, old, frame) -> {
            pace.frameArrived();
            if (!session.playback().runningProperty().get()) {
                refresh();
            }
        });
        showJob();
    }

    Node node() {
        return bar;
    }

    /**
     * Refreshes the figures a few times a second, at which they can still be read.
     *
     * @param pictures how many the view has shown so far
     */
    void pulse(long now, long pictures) {
        if (now - countedSince >= NANOS_IN_SECOND) {
            picturesPerSecond = Math.round((pictures - picturesBefore) * NANOS_IN_SECOND / (now - countedSince));
            countedSince = now;
            picturesBefore = pictures;
        }
        if (!session.playback().runningProperty().get()) {
            // A job's progress has no frame to wait for.
            pace.frameArrived();
        }
        if (pace.isDue(now, false)) {
            refresh();
        }
    }

    private void refresh() {
        Frame frame = session.feed().frame();
        Statistics counts = frame.statistics();
        List<String> parts = new ArrayList<>(List.of(
                "tick " + Counts.text(frame.tick()),
                Counts.text(counts.bodies(), "body", "bodies"),
                counts.contacts() == Statistics.UNKNOWN
                        ? "contacts unknown"
                        : Counts.text(counts.contacts(), "contact", "contacts")));
        if (session.playback().mode() != Mode.EDITING && !Double.isNaN(counts.tickMillis())) {
            parts.add(String.format(Locale.ROOT, "%.1f ms", counts.tickMillis()));
        }
        if (session.playback().runningProperty().get() && picturesPerSecond > 0) {
            parts.add(picturesPerSecond + " fps");
        }
        if (!frame.status().recording().isEmpty()) {
            parts.add("● recording to " + new File(frame.status().recording()).getName());
        }
        frame.externalEngine().ifPresent(engine -> {
            if (engine.skipped()) {
                parts.add("the game skipped this tick");
            }
            if (engine.droppedTicks() > 0) {
                parts.add(Counts.text(engine.droppedTicks(), "tick", "ticks") + " dropped by the game");
            }
        });
        figures.setText(String.join("  ·  ", parts));
        String dropped = counts.dropped() > 0 ? Counts.text(counts.dropped()) + " dropped by caps" : "";
        trouble.setText(
                frame.status().notice().isEmpty() ? dropped : frame.status().notice());
        showJob();
    }

    private void showJob() {
        Optional<Job> latest = latest();
        job.setVisible(latest.isPresent());
        // An indeterminate bar animates even while it is hidden.
        progress.setProgress(latest.map(Job::progress).orElse(0.0));
        latest.ifPresent(shown -> {
            jobTitle.setText(shown.title());
            cancel.setVisible(shown.isCancellable());
        });
    }

    private void cancelLatest() {
        latest().ifPresent(session.work()::cancel);
    }

    private Optional<Job> latest() {
        return session.work().jobs().stream().reduce((earlier, later) -> later);
    }
}
