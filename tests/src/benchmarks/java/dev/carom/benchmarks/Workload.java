package dev.carom.benchmarks;

import java.util.Locale;
import java.util.function.IntFunction;

/** The scenes on which the engines are compared. */
enum Workload {
    PILE(Setups::pile, 480),
    GAS(Setups::gas, 120),
    RAIN(Setups::rain, 120);

    // The method references hold no state.
    @SuppressWarnings("ImmutableEnumChecker")
    private final IntFunction<Setup> builder;

    private final int settlingTicks;

    Workload(IntFunction<Setup> builder, int settlingTicks) {
        this.builder = builder;
        this.settlingTicks = settlingTicks;
    }

    Setup setup(int count) {
        return builder.apply(count);
    }

    /** How long the scene runs before it is timed. */
    int settlingTicks() {
        return settlingTicks;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
