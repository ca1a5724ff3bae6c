package dev.carom.bridge;

import dev.carom.math.Pose;

/** Where sounds go. It is called on the world's thread, so it must not wait for a sound to end. */
public interface AudioSink {
    /** Starts a sound. The event's volume is within [{@value AudioBridge#MIN_VOLUME}, 1]. */
    void play(AudioEvent event, Sound sound);

    /** Places the listener. Like a camera, it faces local −Z, with +X to the right. */
    default void setListener(Pose listener) {}
}
