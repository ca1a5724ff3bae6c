package dev.carom.simulation;

/** A system, a job or a stage threw. The tick is left half done: go on from it, or restore a snapshot. */
public final class SimulationException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final long tick;
    private final String system;

    SimulationException(long tick, String system, Throwable cause) {
        super(
                "Tick " + tick + " failed in " + system + ": "
                        + (cause.getMessage() == null ? cause : cause.getMessage()),
                cause);
        this.tick = tick;
        this.system = system;
    }

    public long tick() {
        return tick;
    }

    /** Returns the name of the system or the stage. */
    public String system() {
        return system;
    }
}
