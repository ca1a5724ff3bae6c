package dev.carom.physics.internal.parallel;

/**
 * Runs a hot loop in short slices, which shortens a cold start. HotSpot compiles a method whose loop runs long twice: once
 * to replace it on the stack, and once for later calls. One that makes a few dozen rounds in a call is compiled once.
 */
public final class Slices {
    public static final int SIZE = 32;

    /** Work on the items from one number up to another. No result may depend on {@code worker}. */
    @FunctionalInterface
    public interface Work {
        void over(int from, int to, int worker);
    }

    private Slices() {}

    public static void run(int from, int to, int worker, Work work) {
        for (int start = from; start < to; start += SIZE) {
            work.over(start, Math.min(to, start + SIZE), worker);
        }
    }
}
