package dev.carom.bridge;

import dev.carom.math.Pose;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/**
 * Plays an {@link AudioMixer} on the computer's sound device, from a thread of its own. The device is opened at the
 * first sound. If there is none, the sink says so once and drops everything.
 */
public final class DeviceAudioSink implements AudioSink, AutoCloseable {
    /** About 12 ms of sound. Four such blocks wait in the device: fewer risk gaps, and more add delay. */
    private static final int BLOCK_FRAMES = 512;

    private static final int BLOCK_BYTES = 4 * BLOCK_FRAMES;

    private final AudioMixer mixer = new AudioMixer();
    private final AtomicBoolean started = new AtomicBoolean();
    private final Consumer<String> notices;
    private final Device device;
    private volatile boolean stopped;

    interface Device {
        SourceDataLine line(AudioFormat format) throws LineUnavailableException;
    }

    /** Makes a sink that tells a consumer, on the sink's thread, when it cannot play. */
    public DeviceAudioSink(Consumer<String> notices) {
        this(notices, AudioSystem::getSourceDataLine);
    }

    DeviceAudioSink(Consumer<String> notices, Device device) {
        this.notices = notices;
        this.device = device;
    }

    @Override
    public void play(AudioEvent event, Sound sound) {
        if (stopped) {
            return;
        }
        mixer.play(event, sound);
        if (!started.getAndSet(true)) {
            Thread thread = new Thread(this::stream, "Carom audio");
            thread.setDaemon(true);
            thread.start();
        }
    }

    @Override
    public void setListener(Pose listener) {
        mixer.setListener(listener);
    }

    /** Stops playing. The device is released within one block of sound. */
    @Override
    public void close() {
        stopped = true;
    }

    private void stream() {
        AudioFormat format = new AudioFormat(Sound.SAMPLE_RATE, 16, 2, true, false);
        try (SourceDataLine line = device.line(format)) {
            line.open(format, 4 * BLOCK_BYTES);
            line.start();
            feed(line);
        } catch (LineUnavailableException | IllegalArgumentException | IllegalStateException | SecurityException e) {
            stopped = true;
            notices.accept("No sound device is available, so sounds are not played. Everything else works.");
        }
    }

    private void feed(SourceDataLine line) throws LineUnavailableException {
        float[] stereo = new float[2 * BLOCK_FRAMES];
        byte[] block = new byte[BLOCK_BYTES];
        ByteBuffer bytes = ByteBuffer.wrap(block).order(ByteOrder.LITTLE_ENDIAN);
        while (!stopped) {
            mixer.render(stereo);
            for (int i = 0; i < stereo.length; i++) {
                bytes.putShort(2 * i, (short) (stereo[i] * Short.MAX_VALUE));
            }
            // A write waits for room in the device, which paces this loop. It falls short only if the device is gone.
            if (line.write(block, 0, BLOCK_BYTES) < BLOCK_BYTES) {
                throw new LineUnavailableException("The device stopped taking sound");
            }
        }
    }
}
