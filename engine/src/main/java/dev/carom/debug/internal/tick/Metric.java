package dev.carom.debug.internal.tick;

import dev.carom.physics.JointState;
import org.jspecify.annotations.Nullable;

/** The numbers that are kept of every tick, for plots and the timeline. */
public enum Metric {
    /** Both energies are measured in every eighth tick once a world has more than 2,000 entities. */
    KINETIC_ENERGY(0, "Kinetic energy", "J"),
    /** Kinetic, and potential in the uniform gravity of the configuration. */
    TOTAL_ENERGY(1, "Total energy", "J"),
    CONTACTS(2, "Contacts", ""),
    DEEPEST_OVERLAP(3, "Deepest overlap", "m"),
    BEGINS(4, "Contacts begun", ""),
    ENDS(5, "Contacts ended", ""),
    DEATHS(6, "Deaths", ""),
    /** How many changes were made to the world just before the tick. */
    EDITS(7, "Edits", ""),
    DROPS(8, "Dropped by caps", ""),
    TICK_TIME(9, "Tick time", "ms"),
    JOINT_FORCE(10, "Largest joint force", "N"),
    JOINT_ERROR(11, "Largest joint error", "m"),
    BREAKS(12, "Joints broken", ""),
    /** The game's own marks on the timeline. */
    MARKS(13, "Marks", "");

    public static final int COUNT = values().length;

    private final int column;
    private final String label;
    private final String unit;

    Metric(int column, String label, String unit) {
        this.column = column;
        this.label = label;
        this.unit = unit;
    }

    /** Returns its place among a tick's numbers, which recordings rely on. */
    public int column() {
        return column;
    }

    public String label() {
        return label;
    }

    public String unit() {
        return unit;
    }

    /** Fills in the measures that any source has: those of the joints and the marks. */
    public static void measureCommon(TickView view, float[] into) {
        ComponentColumns states = view.columns(JointState.class);
        into[JOINT_FORCE.column] = largest(view, states, "force");
        into[JOINT_ERROR.column] = largest(view, states, "error");
        into[MARKS.column] = view.output().marks().size();
        into[BREAKS.column] = view.events().countOf(TickEvents.BREAK);
    }

    /** A broken joint keeps its last numbers, which count only in the tick in which it broke. */
    private static float largest(TickView view, @Nullable ComponentColumns states, String field) {
        if (states == null) {
            return Float.NaN;
        }
        double[] values = states.doubles(field);
        double largest = Double.NaN;
        for (int row = 0; row < states.size(); row++) {
            if (!Double.isNaN(values[row]) && !(values[row] <= largest)) {
                long brokenAt = (Long) states.get(row).value("brokenAt");
                largest = brokenAt == 0 || brokenAt == view.tick() ? values[row] : largest;
            }
        }
        return (float) largest;
    }
}
