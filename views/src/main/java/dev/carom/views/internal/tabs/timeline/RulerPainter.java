package dev.carom.views.internal.tabs.timeline;

import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.scene.internal.Counts;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.Palette;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** Draws what stands still on the ruler: the ticks' numbers, a bar for the contacts that began, and the marks. */
final class RulerPainter {
    /** In pixels, like all below: the room at either end, for the playhead and half a label. */
    static final double MARGIN = 12;

    static final double TRACK_TOP = 14;
    static final double TRACK_HEIGHT = 18;

    private static final double LABEL_ROOM = 70;
    private static final int BAR_PITCH = 2;

    /** Marks of one kind that are nearer than this would run together into a band. */
    private static final int MARK_PITCH = 8;

    private static final Font FONT = Font.font(9.5);

    private final GraphicsContext graphics;
    private final Palette palette;
    private final TickRange span;
    private final double width;
    private TimelineMarker.@Nullable Kind lastKind;
    private double lastX;

    RulerPainter(Canvas canvas, Palette palette, TickRange span) {
        this.palette = palette;
        this.span = span;
        graphics = canvas.getGraphicsContext2D();
        width = canvas.getWidth() - 2 * MARGIN;
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    }

    void hint(String text) {
        graphics.setFont(Font.font(11));
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setFill(color(ColorRole.TEXT, 0.55));
        graphics.fillText(text, MARGIN + width / 2, TRACK_TOP + 13);
    }

    void numbers() {
        long stride = span.stride(width / LABEL_ROOM);
        graphics.setFont(FONT);
        graphics.setTextAlign(TextAlignment.CENTER);
        for (long tick = (long) Math.ceil(span.from() / stride) * stride; tick <= span.to(); tick += stride) {
            double x = xOf(tick);
            graphics.setFill(color(ColorRole.TEXT, 0.6));
            graphics.fillText(
                    Counts.text(tick),
                    Math.min(x, MARGIN + width - 3 * Long.toString(tick).length() + 9),
                    10);
            graphics.setFill(color(ColorRole.GRID, 0.25));
            graphics.fillRect(x, TRACK_TOP - 2, 1, TRACK_HEIGHT + 2);
        }
    }

    /** Draws the history's ticks. Where several share a bar, it shows their mean, on a square-root scale. */
    void events(TimelineMarkers marks, long first, long last) {
        long from = Math.max(first, (long) Math.ceil(span.from()));
        long to = Math.min(last, (long) span.to());
        long perBar = (long) Math.ceil(span.length() * BAR_PITCH / width);
        long start = from / perBar * perBar;
        double[] means = new double[(int) Math.max(0, (to - start) / perBar + 1)];
        for (long tick = from; tick <= to; tick++) {
            means[(int) ((tick - start) / perBar)] += marks.begins(tick) / perBar;
        }
        double most = Arrays.stream(means).max().orElse(0);
        double barWidth = Math.max(1, Math.min(5, Math.floor(perBar * width / span.length()) - 1));
        graphics.setFill(color(ColorRole.CONTACT, 0.7));
        for (int bar = 0; bar < means.length; bar++) {
            if (means[bar] > 0) {
                double height = Math.ceil((TRACK_HEIGHT - 8) * Math.sqrt(means[bar] / most));
                double x = xOf(Math.max(from, start + bar * perBar)) - Math.floor(barWidth / 2);
                graphics.fillRect(x, TRACK_TOP + TRACK_HEIGHT - height, barWidth, height);
            }
        }
        LongStream.iterate(start, tick -> tick <= to, tick -> tick + perBar)
                .mapToObj(tick -> marks.within(Math.max(from, tick), Math.min(to, tick + perBar - 1)))
                .flatMap(List::stream)
                .sorted(Comparator.comparing(TimelineMarker::kind))
                .forEach(this::mark);
    }

    /** Draws the replaced future as a dashed line under the track. */
    void oldFuture(RunStatus.Branch branch) {
        graphics.setFill(color(ColorRole.GHOST, 0.8));
        double end = Math.min(MARGIN + width, xOf(branch.oldLastTick()));
        for (double x = Math.max(MARGIN, xOf(branch.tick())); x < end; x += 7) {
            graphics.fillRect(x, TRACK_TOP + TRACK_HEIGHT + 1, Math.min(4, end - x), 2);
        }
    }

    private void mark(TimelineMarker mark) {
        double x = xOf(mark.tick()) + 0.5;
        if (mark.kind() == lastKind && x - lastX < MARK_PITCH) {
            return;
        }
        lastKind = mark.kind();
        lastX = x;
        double y = TRACK_TOP + 4;
        graphics.setFill(color(mark.kind().role, 1));
        switch (mark.kind()) {
            case DROP -> graphics.fillRect(x - 1.5, TRACK_TOP, 3, 2);
            case DEATH -> graphics.fillOval(x - 2.5, y - 2.5, 5, 5);
            case FOUND -> graphics.fillPolygon(new double[] {x - 4, x + 4, x}, new double[] {y + 4, y + 4, y - 4}, 3);
            case EDIT -> graphics.fillPolygon(new double[] {x, x + 4, x, x - 4}, new double[] {y - 4, y, y + 4, y}, 4);
            case BOOKMARK ->
                graphics.fillPolygon(
                        new double[] {x - 3.5, x + 3.5, x + 3.5, x, x - 3.5},
                        new double[] {y - 4, y - 4, y + 7, y + 4, y + 7},
                        5);
            case GAME ->
                graphics.fillPolygon(
                        new double[] {x - 0.5, x + 7, x + 0.5, x + 0.5, x - 0.5},
                        new double[] {y - 4, y - 1, y + 2, y + 8, y + 8},
                        5);
            case PROBLEM -> graphics.fillRect(x - 3.5, y - 3, 7, 7);
            case ALARM -> graphics.fillPolygon(new double[] {x - 5, x + 5, x}, new double[] {y - 4, y - 4, y + 5}, 3);
        }
    }

    private double xOf(long tick) {
        return Math.rint(MARGIN + span.shareOf((double) tick) * width);
    }

    private Color color(ColorRole role, double opacity) {
        return palette.color(role).deriveColor(0, 1, 1, opacity);
    }
}
