package dev.carom.bridge;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** An immutable mono sound, held at {@link #SAMPLE_RATE}. */
public final class Sound {
    /** Samples in a second, here and in an {@link AudioMixer}. */
    public static final int SAMPLE_RATE = 44_100;

    final float[] samples;

    private Sound(float[] samples) {
        this.samples = samples;
    }

    /**
     * Returns a sound of samples between −1 and 1, which are copied.
     *
     * @throws IllegalArgumentException if the rate is under 1 or a sample is not finite
     */
    public static Sound of(float[] samples, double sampleRate) {
        if (!(sampleRate >= 1)) {
            throw new IllegalArgumentException("A sample rate must be at least 1, but is " + sampleRate);
        }
        for (int i = 0; i < samples.length; i++) {
            if (!Float.isFinite(samples[i])) {
                throw new IllegalArgumentException("Sample " + i + " must be finite, but is " + samples[i]);
            }
        }
        double step = sampleRate / SAMPLE_RATE;
        float[] resampled = new float[(int) (samples.length / step)];
        for (int i = 0; i < resampled.length; i++) {
            int before = (int) (i * step);
            int after = Math.min(before + 1, samples.length - 1);
            resampled[i] = (float) (samples[before] + (i * step - before) * (samples[after] - samples[before]));
        }
        return new Sound(resampled);
    }

    /** Reads a WAV, AIFF or AU file, and mixes its channels to one. */
    public static Sound read(Path file) throws IOException {
        try (AudioInputStream stored =
                AudioSystem.getAudioInputStream(new ByteArrayInputStream(Files.readAllBytes(file)))) {
            int channels = stored.getFormat().getChannels();
            AudioFormat format = new AudioFormat(stored.getFormat().getSampleRate(), 16, channels, true, true);
            ByteBuffer bytes = ByteBuffer.wrap(
                    AudioSystem.getAudioInputStream(format, stored).readAllBytes());
            float[] samples = new float[bytes.remaining() / format.getFrameSize()];
            for (int i = 0; i < samples.length; i++) {
                for (int channel = 0; channel < channels; channel++) {
                    samples[i] += bytes.getShort() / (32_768f * channels);
                }
            }
            return of(samples, format.getSampleRate());
        } catch (UnsupportedAudioFileException | IllegalArgumentException e) {
            throw new IOException(file + " is not an uncompressed WAV, AIFF or AU sound", e);
        }
    }

    public double seconds() {
        return (double) samples.length / SAMPLE_RATE;
    }
}
