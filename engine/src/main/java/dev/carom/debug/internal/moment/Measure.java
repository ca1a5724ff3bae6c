package dev.carom.debug.internal.moment;

/** The numbers that are kept of every tick, for plots and the timeline. Recordings hold them in this order. */
public enum Measure {
    KINETIC_ENERGY("Kinetic energy", "J"),
    /** Kinetic, and potential in the uniform gravity of the configuration. */
    TOTAL_ENERGY("Total energy", "J"),
    CONTACTS("Contacts", ""),
    DEEPEST_OVERLAP("Deepest overlap", "m"),
    BEGINS("Contacts begun", ""),
    ENDS("Contacts ended", ""),
    DEATHS("Deaths", ""),
    /** How many changes were made to the world just before the tick. */
    EDITS("Edits", ""),
    DROPS("Dropped by caps", ""),
    TICK_TIME("Tick time", "ms");

    public static final int COUNT = values().length;

    private final String label;
    private final String unit;

    Measure(String label, String unit) {
        this.label = label;
        this.unit = unit;
    }

    public String label() {
        return label;
    }

    public String unit() {
        return unit;
    }
}
