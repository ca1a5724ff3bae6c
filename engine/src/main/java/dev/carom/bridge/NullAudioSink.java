package dev.carom.bridge;

/** Counts sounds and plays none. */
public final class NullAudioSink implements AudioSink {
    private long played;

    /** Makes a sink that has played nothing. */
    public NullAudioSink() {}

    @Override
    public void play(AudioEvent event, Sound sound) {
        played++;
    }

    public long played() {
        return played;
    }
}
