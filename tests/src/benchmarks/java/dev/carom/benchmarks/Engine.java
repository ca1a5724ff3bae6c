package dev.carom.benchmarks;

import java.util.List;
import java.util.Locale;

/** One engine running one {@link Setup}, with sleeping off, no damping and its default solver settings. */
interface Engine extends AutoCloseable {
    void step();

    /** The balls as they are now, in the order of the setup. */
    List<Ball> balls();

    /** The boxes and capsules as they are now, in the order of the setup. */
    List<Setup.Rigid> rigids();

    @Override
    void close();

    default void advance(int ticks) {
        for (int i = 0; i < ticks; i++) {
            step();
        }
    }

    /** The engines that can be compared. */
    enum Kind {
        CAROM,
        PHYSX,
        JOLT;

        Engine start(Setup setup, int threads) {
            return switch (this) {
                case CAROM -> new CaromEngine(setup, threads, false);
                case PHYSX -> new PhysxEngine(setup, threads);
                case JOLT -> new JoltEngine(setup, threads);
            };
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
