package dev.carom.physics.internal.parallel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** One instance of some scratch space for each thread of the {@link Workers}. */
public final class PerWorker<T> {
    private final Supplier<T> factory;
    private final List<T> instances = new ArrayList<>();

    public PerWorker(Supplier<T> factory, int count) {
        this.factory = factory;
        grow(count);
    }

    public void grow(int count) {
        while (instances.size() < count) {
            instances.add(factory.get());
        }
    }

    public T get(int worker) {
        return instances.get(worker);
    }

    public int size() {
        return instances.size();
    }
}
