package dev.carom.bridge;

import dev.carom.ecs.DynamicBuffer;
import dev.carom.ecs.World;
import dev.carom.ecs.internal.BufferTable;
import dev.carom.ecs.internal.Storage;
import dev.carom.math.Pose;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Sends a tick's loudest {@link AudioEvent}s to an {@link AudioSink}. It starts muted, with a {@link NullAudioSink}.
 * Banks 0 to 3 hold a knock, a thud, a click and a ring until they are replaced. Use it on the world's thread.
 */
public final class AudioBridge {
    /** The most sounds that one flush starts, and that an {@link AudioMixer} plays at once. */
    public static final int MAX_VOICES = 32;

    /** The quietest volume that is played, which is −80 dB. */
    public static final double MIN_VOLUME = 0.0001;

    private final World world;
    private final Map<Integer, Sound> banks = new HashMap<>();
    private final Set<Integer> missingBanks = new HashSet<>();

    /** Loudest first, and earliest first among equals. */
    private final List<AudioEvent> waiting = new ArrayList<>();

    private AudioSink sink = new NullAudioSink();
    private Pose listener = Pose.IDENTITY;
    private boolean muted = true;

    private AudioBridge(World world) {
        this.world = world;
    }

    public static AudioBridge of(World world) {
        return world.resource(AudioBridge.class, AudioBridge::new);
    }

    public void registerBank(int bankId, Sound sound) {
        banks.put(bankId, sound);
    }

    /** Replaces the sink. The caller remains responsible for closing both. */
    public void setSink(AudioSink sink) {
        this.sink = sink;
        sink.setListener(listener);
    }

    /** Places the listener. Like a camera, it faces local −Z, with +X to the right. */
    public void setListener(Pose listener) {
        this.listener = listener;
        sink.setListener(listener);
    }

    public void setMuted(boolean muted) {
        this.muted = muted;
    }

    /** Tells whether sounds are being dropped: while muted, and during a replay. */
    public boolean isSilent() {
        return muted || Bridges.of(world).isReplaying();
    }

    /** Asks for a sound at the next flush. One from an empty bank is dropped, which the system's log says once. */
    public void push(AudioEvent event) {
        if (isSilent() || !hasSound(event.bankId())) {
            return;
        }
        double volume = event.volume() > MIN_VOLUME ? Math.min(1, event.volume()) : MIN_VOLUME;
        int place = waiting.size();
        while (place > 0 && waiting.get(place - 1).volume() < volume) {
            place--;
        }
        waiting.add(place, new AudioEvent(event.bankId(), event.position(), volume));
        if (waiting.size() > MAX_VOICES) {
            waiting.remove(MAX_VOICES);
        }
    }

    /**
     * Empties every entity's {@link AudioEvent} buffer, and plays the loudest of those and of what was pushed. The rest
     * are dropped.
     *
     * @return the number of sounds started
     */
    public int flush() {
        drainBuffers();
        if (waiting.isEmpty()) {
            return 0;
        }
        List<AudioEvent> loudest = isSilent() ? List.of() : List.copyOf(waiting);
        waiting.clear();
        for (AudioEvent event : loudest) {
            sink.play(event, Objects.requireNonNull(banks.get(event.bankId())));
        }
        return loudest.size();
    }

    private void drainBuffers() {
        Storage storage = Storage.of(world);
        // The table is null until some entity uses this buffer, which skips the loop.
        BufferTable<?> table = storage.buffersInUse(AudioEvent.class);
        for (int index = 0; table != null && index < storage.entityCapacity(); index++) {
            if (table.size(index) > 0) {
                DynamicBuffer<AudioEvent> events = world.buffer(world.entityAt(index), AudioEvent.class);
                events.forEach(this::push);
                events.clear();
            }
        }
    }

    private boolean hasSound(int bankId) {
        if (!banks.containsKey(bankId)) {
            ModalSynthesis.bank(bankId).ifPresent(sound -> banks.put(bankId, sound));
        }
        if (!banks.containsKey(bankId) && missingBanks.add(bankId)) {
            System.getLogger(AudioBridge.class.getName())
                    .log(System.Logger.Level.WARNING, "No sound is registered in bank " + bankId);
        }
        return banks.containsKey(bankId);
    }
}
