package dev.carom.physics.internal.parallel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The {@link Workers} of a world, whose number may change, and the scratch space that is kept for each of them. */
public final class Threads implements AutoCloseable {
    private final List<PerWorker<?>> scratch = new ArrayList<>();
    private Workers workers = new Workers(1);

    public int count() {
        return workers.count();
    }

    public void use(int count) {
        workers.close();
        workers = new Workers(count);
        scratch.forEach(each -> each.grow(count));
    }

    /** Gives a stage scratch space for each thread, however many there will be. */
    public <T> PerWorker<T> perWorker(Supplier<T> factory) {
        PerWorker<T> instances = new PerWorker<>(factory, count());
        scratch.add(instances);
        return instances;
    }

    /** See {@link Workers#run}. */
    public void run(int tasks, Workers.Task work) {
        workers.run(tasks, work);
    }

    @Override
    public void close() {
        workers.close();
    }
}
