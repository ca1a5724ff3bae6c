package dev.carom.views.internal.tabs.plots;

import dev.carom.debug.internal.analysis.BodyNumber;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.tick.Metric;
import java.util.Optional;

/** A number that has a value in each tick. */
sealed interface Series {
    String title();

    String unit();

    /** A measure of the whole world, which is kept for every tick. */
    record OfWorld(Metric measure) implements Series {
        @Override
        public String title() {
            return measure.label();
        }

        @Override
        public String unit() {
            return measure.unit();
        }
    }

    /**
     * A number of one body, which has to be read from the history once.
     *
     * @param entry the body's entry, by which it is found again in the next run
     */
    record OfBody(String name, Optional<Integer> entry, BodyNumber number) implements Series {
        @Override
        public String title() {
            return name + " · "
                    + number.label().substring(number.component().length() + 1).replace("value", number.component());
        }

        @Override
        public String unit() {
            return number.unit();
        }

        /** Returns the number in the world that a frame shows, unless the entry is not in it. */
        Optional<BodyNumber> in(Frame frame) {
            return entry.isEmpty()
                    ? Optional.of(number)
                    : frame.entries()
                            .colliderOf(entry.get())
                            .map(id -> new BodyNumber(
                                    id,
                                    number.component(),
                                    number.field(),
                                    number.axis(),
                                    number.label(),
                                    number.unit()));
        }
    }

    /** A number that the game plots itself, which has to be read from the history once. */
    record OfGame(String title) implements Series {
        @Override
        public String unit() {
            return "";
        }
    }
}
