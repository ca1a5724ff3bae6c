package dev.carom.debug.internal.analysis;

import dev.carom.debug.internal.tick.TickView;

/** A number that can be read from each tick, and so plotted. */
public interface TickNumber {
    /** Returns the number, or NaN if the tick has none. */
    double read(TickView view);

    /** A number that the game plots under a name. */
    record GameValue(String name) implements TickNumber {
        @Override
        public double read(TickView view) {
            return view.output().values().getOrDefault(name, Double.NaN);
        }
    }
}
