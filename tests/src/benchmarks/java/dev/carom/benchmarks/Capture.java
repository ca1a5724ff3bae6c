package dev.carom.benchmarks;

import dev.carom.debug.internal.listen.GameConnection;
import dev.carom.debug.internal.listen.GameServer;
import dev.carom.debug.internal.listen.ListenAddress;
import dev.carom.debug.internal.recording.Recorder;
import dev.carom.debug.internal.recording.Recording;
import dev.carom.debug.internal.stream.TickSink;
import dev.carom.debug.internal.tick.SourceTick;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/** The server and the recorder of {@code carom capture}, writing to a temporary file. */
final class Capture implements GameServer.Receiver, TickSink, AutoCloseable {
    private final Path file = Files.createTempFile("carom-benchmark", Recording.EXTENSION);
    private final Recorder recorder = Recorder.create(file).writingBehind();
    private final GameServer server = new GameServer(ListenAddress.loopback(0));
    private final CompletableFuture<Optional<String>> ended = new CompletableFuture<>();
    private volatile long tick;
    private volatile long cpuNanos;

    Capture() throws IOException {
        server.start(this);
    }

    int port() {
        return server.address().port();
    }

    /** Returns the last tick that was recorded. */
    long tick() {
        return tick;
    }

    /** Returns the processor time that the reading thread had taken by then. */
    long cpuNanos() {
        return cpuNanos;
    }

    void awaitTick(long wanted) {
        while (tick < wanted) {
            if (ended.isDone()) {
                throw new IllegalStateException("The stream ended at " + ended.join());
            }
            LockSupport.parkNanos(200_000);
        }
    }

    @Override
    public TickSink admit(GameConnection game) {
        return this;
    }

    @Override
    public void accept(SourceTick view) {
        recorder.accept(view);
        cpuNanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        tick = view.tick();
    }

    @Override
    public void startRun() {
        recorder.startRun();
    }

    @Override
    public void left(GameConnection game, Optional<String> problem) {
        ended.complete(problem);
    }

    @Override
    public void refused(String message) {
        ended.complete(Optional.of(message));
    }

    @Override
    public void close() throws IOException {
        server.close();
        ended.join();
        recorder.close();
        Files.delete(file);
    }
}
