package dev.carom.debug.internal.run;

import dev.carom.bridge.AudioBridge;
import dev.carom.bridge.DeviceAudioSink;
import dev.carom.debug.internal.Command;
import dev.carom.ecs.World;
import dev.carom.math.Pose;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The sound device, which is opened when sound is first switched on. */
final class AudioOutput implements AutoCloseable {
    private final Consumer<String> notices;
    private @Nullable DeviceAudioSink sink;
    private boolean muted = true;
    private Pose ear = Pose.IDENTITY;

    AudioOutput(Consumer<String> notices) {
        this.notices = notices;
    }

    void execute(Command command, World world) {
        if (command instanceof Command.Mute mute) {
            muted = mute.muted();
        } else if (command instanceof Command.Listen listen) {
            ear = listen.ear();
        }
        if (!muted && sink == null) {
            sink = new DeviceAudioSink(notices);
        }
        connect(world);
    }

    void connect(World world) {
        if (sink != null) {
            AudioBridge audio = AudioBridge.of(world);
            audio.setSink(sink);
            audio.setMuted(muted);
            audio.setListener(ear);
        }
    }

    @Override
    public void close() {
        if (sink != null) {
            sink.close();
        }
    }
}
