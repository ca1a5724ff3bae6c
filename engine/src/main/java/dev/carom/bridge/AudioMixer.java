package dev.carom.bridge;

import dev.carom.math.Pose;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Mixes sounds to stereo, by distance and direction. When all {@value AudioBridge#MAX_VOICES} voices are busy, the
 * quietest is stolen for a louder sound. One thread may play while another renders.
 */
public final class AudioMixer implements AudioSink {
    /** Within this many metres a sound has its full volume. Beyond, it falls with 1 / distance. */
    public static final double FULL_VOLUME_DISTANCE = 10;

    /** The soft clipper compresses the mix toward 1 above this level, because hard clipping crackles. */
    private static final float KNEE = 0.8f;

    private final List<Voice> voices = new ArrayList<>();
    private Pose listener = Pose.IDENTITY;

    private static final class Voice {
        final AudioEvent event;
        final float[] samples;
        int played;

        Voice(AudioEvent event, float[] samples) {
            this.event = event;
            this.samples = samples;
        }
    }

    /** Makes a silent mixer, with its listener at the origin. */
    public AudioMixer() {}

    @Override
    public synchronized void play(AudioEvent event, Sound sound) {
        if (!event.position().isFinite() || sound.samples.length == 0) {
            return;
        }
        voices.add(new Voice(event, sound.samples));
        if (voices.size() > AudioBridge.MAX_VOICES) {
            voices.remove(Collections.min(voices, Comparator.comparingDouble(this::loudnessLeft)));
        }
    }

    @Override
    public synchronized void setListener(Pose listener) {
        this.listener = listener;
    }

    /** Returns the number of sounds that have not ended. */
    public synchronized int voiceCount() {
        return voices.size();
    }

    /** Fills an array with the next samples, left and right in turn, at {@link Sound#SAMPLE_RATE}. */
    public synchronized void render(float[] stereo) {
        Arrays.fill(stereo, 0);
        for (Voice voice : voices) {
            mix(voice, stereo);
        }
        voices.removeIf(voice -> voice.played == voice.samples.length);
        for (int i = 0; i < stereo.length; i++) {
            float over = Math.abs(stereo[i]) - KNEE;
            if (over > 0) {
                stereo[i] = Math.copySign(KNEE + (1 - KNEE) * over / (over + 1 - KNEE), stereo[i]);
            }
        }
    }

    private void mix(Voice voice, float[] stereo) {
        // Equal-power panning: left² + right² is constant.
        double pan = Math.max(
                -1,
                Math.min(
                        1, listener.toLocal(voice.event.position()).normalized().x()));
        float left = (float) (gain(voice) * Math.sqrt((1 - pan) / 2));
        float right = (float) (gain(voice) * Math.sqrt((1 + pan) / 2));
        int frames = Math.min(stereo.length / 2, voice.samples.length - voice.played);
        for (int frame = 0; frame < frames; frame++) {
            float sample = voice.samples[voice.played++];
            stereo[2 * frame] += left * sample;
            stereo[2 * frame + 1] += right * sample;
        }
    }

    private double gain(Voice voice) {
        double distance = listener.position().distanceTo(voice.event.position());
        return voice.event.volume() * FULL_VOLUME_DISTANCE / Math.max(FULL_VOLUME_DISTANCE, distance);
    }

    /** The priority for voice stealing. It falls as a sound plays, so that a loud sound's tail yields to new ones. */
    private double loudnessLeft(Voice voice) {
        return gain(voice) * (1 - (double) voice.played / voice.samples.length);
    }
}
