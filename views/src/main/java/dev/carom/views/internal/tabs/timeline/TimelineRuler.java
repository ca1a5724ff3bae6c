package dev.carom.views.internal.tabs.timeline;

import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.viewport.look.Palette;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** The strip that is scrubbed. Its canvas is drawn only when the marks change; the playhead moves over it. */
public final class TimelineRuler extends Region {
    /** A press this near to a mark, in pixels, goes to the mark's own tick. */
    private static final double REACH = 4;

    private static final double ZOOM_PER_NOTCH = 0.75;

    private final TimelineModel model;
    private final ObservableValue<Palette> palette;
    private final Region track = part("track");
    private final Region history = part("history");
    private final Region range = part("range");
    private final Region progress = part("progress");
    private final Region shown = part("shown-tick");
    private final Region playhead = part("playhead");
    private final Canvas canvas = new Canvas();
    private final Label hover = new Label();
    private List<Object> painted = List.of();
    private long pressedTick;

    TimelineRuler(TimelineModel model, ObservableValue<Palette> palette) {
        this.model = model;
        this.palette = palette;
        setId("time-ruler");
        hover.getStyleClass().add("hover");
        hover.setVisible(false);
        hover.setMouseTransparent(true);
        getChildren().addAll(track, history, range, canvas, progress, shown, playhead, hover);
        getChildren().forEach(child -> child.setManaged(false));
        setOnMousePressed(event -> scrub(event, true));
        setOnMouseDragged(event -> scrub(event, false));
        setOnMouseMoved(event -> describe(event.getX()));
        setOnMouseExited(event -> hover.setVisible(false));
        setOnScroll(event -> {
            hover.setVisible(false);
            if (model.hasHistory() && event.getDeltaY() != 0) {
                model.zoom(Math.pow(ZOOM_PER_NOTCH, event.getDeltaY() / Math.max(1, event.getMultiplierY())));
            }
        });
        model.versionProperty().addListener((source, old, version) -> update());
        palette.addListener((source, old, now) -> update());
    }

    /** Returns where a tick lies, in the ruler's own pixels. */
    public double xOf(long tick) {
        double share = Math.max(0, Math.min(1, model.span().shareOf((double) tick)));
        return Math.rint(RulerPainter.MARGIN + share * trackWidth());
    }

    /** Follows the latest frame, without a layout pass. */
    void update() {
        RunStatus status = model.status();
        boolean hasHistory = model.hasHistory();
        double first = xOf(status.firstTick());
        track.resizeRelocate(RulerPainter.MARGIN, RulerPainter.TRACK_TOP, trackWidth() + 1, RulerPainter.TRACK_HEIGHT);
        history.resizeRelocate(
                first, RulerPainter.TRACK_TOP, xOf(status.lastTick()) - first + 1, RulerPainter.TRACK_HEIGHT);
        range.setVisible(model.range().isPresent());
        model.range()
                .ifPresent(span -> range.resizeRelocate(
                        xOf(span.from()),
                        RulerPainter.TRACK_TOP,
                        xOf(span.to()) - xOf(span.from()) + 1,
                        RulerPainter.TRACK_HEIGHT));
        progress.resizeRelocate(RulerPainter.MARGIN, getHeight() - 3, status.progress() * trackWidth(), 2);
        shown.resizeRelocate(xOf(status.tick()), RulerPainter.TRACK_TOP, 1, RulerPainter.TRACK_HEIGHT);
        playhead.resizeRelocate(
                xOf(model.playhead()) - 4, RulerPainter.TRACK_TOP - 7, 9, RulerPainter.TRACK_HEIGHT + 9);
        List.of(history, shown, playhead).forEach(node -> node.setVisible(hasHistory));
        progress.setVisible(status.mode() == RunStatus.Mode.SEEKING);
        List<Object> picture = List.of(
                model.span(),
                getWidth(),
                palette.getValue(),
                hasHistory,
                status.branch(),
                model.versionProperty().get());
        if (!picture.equals(painted) && trackWidth() > 0) {
            painted = picture;
            paint(status);
        }
    }

    @Override
    protected void layoutChildren() {
        update();
    }

    private void paint(RunStatus status) {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        RulerPainter painter = new RulerPainter(canvas, palette.getValue(), model.span());
        if (model.hasHistory()) {
            painter.numbers();
            painter.events(model.marks(), status.firstTick(), status.lastTick());
            status.branch().ifPresent(painter::oldFuture);
        } else {
            painter.hint("Play or step, then drag here to go back in time");
        }
    }

    private void scrub(MouseEvent event, boolean snaps) {
        if (event.isPrimaryButtonDown()) {
            hover.setVisible(false);
            Optional<TimelineMarker> mark = snaps ? markNear(event.getX()) : Optional.empty();
            long tick = mark.map(TimelineMarker::tick).orElse(tickAt(event.getX()));
            pressedTick = snaps ? tick : pressedTick;
            if (event.isShiftDown()) {
                model.markRange(pressedTick, tick);
            }
            model.seek(tick);
        }
    }

    private Optional<TimelineMarker> markNear(double x) {
        long tick = tickAt(x);
        return Stream.concat(
                        model.marks().within(tick, tickAt(x + REACH)).stream(),
                        model.marks().within(tickAt(x - REACH), tick).stream())
                .max(Comparator.comparing(TimelineMarker::kind)
                        .thenComparingLong(mark -> -Math.abs(mark.tick() - tick)));
    }

    private void describe(double x) {
        Optional<TimelineMarker> mark = markNear(x);
        long tick = mark.map(TimelineMarker::tick).orElse(tickAt(x));
        long begins = (long) model.marks().begins(tick);
        Stream<String> facts = Stream.concat(
                model.marks().within(tick, tick).stream().map(TimelineMarker::text),
                Stream.of(Counts.text(begins, "contact begins", "contacts begin"))
                        .filter(text -> begins > 0));
        hover.setText(
                Stream.concat(Stream.of("Tick " + Counts.text(tick)), facts).collect(Collectors.joining("  ·  ")));
        hover.setVisible(model.hasHistory()
                && tick >= model.status().firstTick()
                && tick <= model.status().lastTick());
        hover.autosize();
        hover.relocate(
                Math.rint(Math.max(0, Math.min(x - hover.getWidth() / 2, getWidth() - hover.getWidth()))),
                -hover.getHeight() - 2);
    }

    private long tickAt(double x) {
        return Math.round(model.span().tickAt((x - RulerPainter.MARGIN) / trackWidth()));
    }

    private double trackWidth() {
        return getWidth() - 2 * RulerPainter.MARGIN;
    }

    private static Region part(String styleClass) {
        Region part = new Region();
        part.getStyleClass().add(styleClass);
        return part;
    }
}
