package dev.carom.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AudioMixerTest {
    private static final Sound HALF = Sound.of(new float[] {0.5f, 0.5f, 0.5f}, Sound.SAMPLE_RATE);
    private static final Vec3 AHEAD = new Vec3(0, 0, -1);

    private final AudioMixer mixer = new AudioMixer();

    @Test
    void aSoundAheadIsSharedAtEqualPower() {
        mixer.play(new AudioEvent(0, AHEAD, 1), HALF);
        float each = (float) (0.5 / Math.sqrt(2));

        assertThat(render(2)).containsExactly(new float[] {each, each, each, each}, within(1e-6f));
        assertThat(render(2)).containsExactly(new float[] {each, each, 0, 0}, within(1e-6f));
        assertThat(mixer.voiceCount()).isZero();
    }

    @Test
    void soundsPanAddUpAndFadeWithDistance() {
        mixer.play(new AudioEvent(0, new Vec3(-5, 0, 0), 0.5), HALF);
        mixer.play(new AudioEvent(0, new Vec3(20, 0, 0), 1), HALF);
        mixer.play(new AudioEvent(0, new Vec3(40, 0, 0), 1), HALF);
        assertThat(render(1)).containsExactly(new float[] {0.25f, 0.375f}, within(1e-6f));

        mixer.setListener(new Pose(Vec3.ZERO, Quat.about(Vec3.Y, Math.PI)));
        assertThat(render(1)).containsExactly(new float[] {0.375f, 0.25f}, within(1e-6f));
    }

    @Test
    void aFullMixerKeepsTheLoudest() {
        for (int i = 0; i < 32; i++) {
            mixer.play(new AudioEvent(0, Vec3.X, 0.01), HALF);
        }
        mixer.play(new AudioEvent(0, Vec3.X.negated(), 0.001), HALF);
        mixer.play(new AudioEvent(0, Vec3.X.negated(), 1), HALF);

        assertThat(mixer.voiceCount()).isEqualTo(32);
        assertThat(render(1)).containsExactly(new float[] {0.5f, 31 * 0.005f}, within(1e-6f));
    }

    @Test
    void aLoudMixStaysBelowFullScale() {
        for (int i = 0; i < 32; i++) {
            mixer.play(new AudioEvent(0, AHEAD, 1), HALF);
        }

        assertThat(render(1)[0]).isStrictlyBetween(0.95f, 1f);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void aBuiltInSoundStrikesAndDiesAway(int bank) {
        float[] samples = ModalSynthesis.bank(bank).orElseThrow().samples;

        assertThat(samples[0]).isZero();
        assertThat(IntStream.range(0, 500)
                        .mapToDouble(i -> Math.abs(samples[i]))
                        .max()
                        .orElseThrow())
                .isBetween(0.3, 1.0);
        assertThat(samples[samples.length - 1]).isCloseTo(0, within(0.001f));
    }

    @Test
    void aStereoFileIsReadAsMonoAtTheMixersRate(@TempDir Path folder) throws IOException {
        ByteBuffer frames = ByteBuffer.allocate(4 * 2205).order(ByteOrder.LITTLE_ENDIAN);
        while (frames.hasRemaining()) {
            frames.putShort((short) 16_384).putShort((short) 0);
        }
        AudioFormat format = new AudioFormat(22_050, 16, 2, true, false);
        Path file = folder.resolve("tone.wav");
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(frames.array()), format, 2205),
                AudioFileFormat.Type.WAVE,
                file.toFile());

        assertThat(Sound.read(file).seconds()).isEqualTo(0.1);
        assertThat(Sound.read(file).samples).containsOnly(0.25f);
        Path text = Files.writeString(folder.resolve("notes.wav"), "no sound here");
        assertThatThrownBy(() -> Sound.read(text)).hasMessageContaining("notes.wav is not");
    }

    @Test
    void withoutADeviceTheSinkSaysSoOnceAndGoesOn() throws Exception {
        AtomicInteger attempts = new AtomicInteger();
        CompletableFuture<String> notice = new CompletableFuture<>();
        try (DeviceAudioSink sink = new DeviceAudioSink(notice::complete, format -> {
            attempts.incrementAndGet();
            throw new LineUnavailableException();
        })) {
            sink.play(AudioEvent.DEFAULT, HALF);
            assertThat(notice.get(10, TimeUnit.SECONDS)).contains("No sound device");
            sink.play(AudioEvent.DEFAULT, HALF);
        }
        assertThat(attempts).hasValue(1);
    }

    @Test
    void aDeviceGetsTheMixAs16BitStereo() throws Exception {
        CompletableFuture<byte[]> written = new CompletableFuture<>();
        SourceDataLine line = (SourceDataLine) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {SourceDataLine.class}, (proxy, method, arguments) -> {
                    if (!method.getName().equals("write")) {
                        return null;
                    }
                    written.complete(((byte[]) arguments[0]).clone());
                    return arguments[2];
                });
        try (DeviceAudioSink sink = new DeviceAudioSink(notice -> {}, format -> line)) {
            sink.play(new AudioEvent(0, Vec3.X, 1), HALF);

            assertThat(written.get(10, TimeUnit.SECONDS)).startsWith(0, 0, 0xFF, 0x3F);
        }
    }

    private float[] render(int frames) {
        float[] stereo = new float[2 * frames];
        mixer.render(stereo);
        return stereo;
    }
}
