package dev.carom.debug.internal.tick;

import dev.carom.physics.JointState;
import java.util.Arrays;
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
        into[JOINT_FORCE.column] = largest(states, "force");
        into[JOINT_ERROR.column] = largest(states, "error");
        into[MARKS.column] = view.output().marks().size();
        into[BREAKS.column] = view.events().countOf(TickEvents.BREAK);
    }

    private static float largest(@Nullable ComponentColumns states, String field) {
        return states == null || states.size() == 0
                ? Float.NaN
                : (float) Arrays.stream(states.doubles(field), 0, states.size())
                        .max()
                        .orElseThrow();
    }
}
