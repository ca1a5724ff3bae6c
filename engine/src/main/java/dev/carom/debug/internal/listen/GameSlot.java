package dev.carom.debug.internal.listen;

import dev.carom.debug.internal.recording.TemporaryRecording;
import dev.carom.debug.internal.stream.TickSink;
import dev.carom.debug.internal.tick.SourceTick;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The place of one game in the window. Each game that takes it adds a run to its recording. */
public final class GameSlot implements TickSink {
    private final TemporaryRecording recording = new TemporaryRecording(Path.of("the game's recording"));
    private final Runnable onTick;
    private volatile @Nullable GameConnection game;
    private volatile String name = "";

    GameSlot(Runnable onTick) throws IOException {
        this.onTick = onTick;
    }

    public TemporaryRecording recording() {
        return recording;
    }

    /** Returns the game that is connected. */
    public Optional<GameConnection> game() {
        return Optional.ofNullable(game);
    }

    /** Returns the name of the latest game. */
    public String name() {
        return name;
    }

    void take(GameConnection next) {
        name = next.name();
        game = next;
    }

    void release() {
        game = null;
    }

    @Override
    public void accept(SourceTick tick) {
        recording.accept(tick);
        onTick.run();
    }

    @Override
    public void startRun() {
        recording.startRun();
    }
}
