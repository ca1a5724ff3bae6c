package dev.carom.views.internal.tabs.plots;

import dev.carom.debug.internal.analysis.Plot;
import java.util.ArrayList;
import java.util.List;

/** Min-max decimation of a plot to its pixel columns, so that no spike is lost. */
final class DecimatedSeries {
    /** A corner of the line. NaN breaks it. */
    record Point(double x, float value) {}

    private final List<Point> points = new ArrayList<>();
    private float low = Float.POSITIVE_INFINITY;
    private float high = Float.NEGATIVE_INFINITY;

    DecimatedSeries(Plot plot, TimeAxis axis) {
        long last = Math.min(axis.to(), plot.lastTick());
        long stride = Math.max(1, (long) ((axis.to() - axis.from()) / Math.max(1, axis.width())));
        // Strides start at multiples of their length, so that the line does not shimmer as it scrolls.
        for (long tick = Math.max(axis.from(), plot.firstTick()); tick <= last; tick = (tick / stride + 1) * stride) {
            addExtremes(plot, axis, tick, Math.min(last, (tick / stride + 1) * stride - 1));
        }
    }

    List<Point> points() {
        return points;
    }

    boolean isEmpty() {
        return low > high;
    }

    float low() {
        return low;
    }

    float high() {
        return high;
    }

    /** Returns how high a value lies, from 0 to 1. A flat line lies in the middle, or at the bottom if it is zero. */
    double height(float value) {
        return high > low ? ((double) value - low) / ((double) high - low) : value == 0 ? 0 : 0.5;
    }

    private void addExtremes(Plot plot, TimeAxis axis, long from, long to) {
        long lowest = from;
        long highest = from;
        for (long tick = from; tick <= to; tick++) {
            if (Float.isFinite(plot.at(tick))) {
                lowest = Float.isFinite(plot.at(lowest)) && plot.at(lowest) <= plot.at(tick) ? lowest : tick;
                highest = Float.isFinite(plot.at(highest)) && plot.at(highest) >= plot.at(tick) ? highest : tick;
            }
        }
        add(axis.x(Math.min(lowest, highest)), plot.at(Math.min(lowest, highest)));
        if (lowest != highest) {
            add(axis.x(Math.max(lowest, highest)), plot.at(Math.max(lowest, highest)));
        }
    }

    private void add(double x, float value) {
        points.add(new Point(x, Float.isFinite(value) ? value : Float.NaN));
        if (Float.isFinite(value)) {
            low = Math.min(low, value);
            high = Math.max(high, value);
        }
    }
}
