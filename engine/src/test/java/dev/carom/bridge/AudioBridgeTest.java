package dev.carom.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.ecs.DynamicBuffer;
import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.math.Vec3;
import dev.carom.physics.CollisionEvent;
import dev.carom.physics.LocalTransform;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AudioBridgeTest {
    private final World world = new World();
    private final AudioBridge audio = AudioBridge.of(world);
    private final List<AudioEvent> played = new ArrayList<>();

    @BeforeEach
    void listen() {
        audio.setSink((event, sound) -> played.add(event));
        audio.setMuted(false);
    }

    @Test
    void theLoudest32PlayAndTheRestAreDropped() {
        Entity speaker = world.spawn();
        for (int i = 1; i <= 50; i++) {
            audio.push(new AudioEvent(0, Vec3.ZERO, (2 * i - 1) / 100.0));
            world.buffer(speaker, AudioEvent.class).add(new AudioEvent(1, Vec3.ZERO, (102 - 2 * i) / 100.0));
        }

        assertThat(audio.flush()).isEqualTo(32);
        assertThat(played)
                .extracting(AudioEvent::volume)
                .isEqualTo(
                        IntStream.range(0, 32).mapToObj(i -> (100 - i) / 100.0).toList());
        assertThat(audio.flush()).isZero();
    }

    @Test
    void volumeIsClamped() {
        for (double volume : new double[] {7, 0.5, 0, -1, Double.NaN}) {
            audio.push(new AudioEvent(0, Vec3.ZERO, volume));
        }
        audio.flush();

        assertThat(played).extracting(AudioEvent::volume).containsExactly(1.0, 0.5, 0.0001, 0.0001, 0.0001);
    }

    @Test
    void aNewBridgeIsMuted() {
        AudioBridge fresh = AudioBridge.of(new World());
        NullAudioSink sink = new NullAudioSink();
        fresh.setSink(sink);
        fresh.push(AudioEvent.DEFAULT);
        fresh.flush();
        assertThat(sink.played()).isZero();

        fresh.setMuted(false);
        fresh.push(AudioEvent.DEFAULT);
        fresh.flush();
        assertThat(sink.played()).isEqualTo(1);
    }

    @Test
    void aSeekIsSilentAndLeavesNoBacklog() {
        Bridges.of(world).setReplaying(true);
        world.buffer(world.spawn(), AudioEvent.class).add(AudioEvent.DEFAULT);
        audio.flush();
        Bridges.of(world).setReplaying(false);
        audio.flush();

        assertThat(played).isEmpty();
    }

    @Test
    void aBankPlaysOnceItIsRegistered() {
        audio.push(new AudioEvent(9, Vec3.ZERO, 1));
        assertThat(audio.flush()).isZero();

        audio.registerBank(9, Sound.of(new float[] {1}, Sound.SAMPLE_RATE));
        audio.push(new AudioEvent(9, Vec3.ZERO, 1));
        assertThat(audio.flush()).isEqualTo(1);
    }

    @Test
    void onlyANewSolidImpactSoundsAndItsImpulseSetsTheVolume() {
        Entity ball = world.spawn(LocalTransform.at(1, 2, 3), new ImpactSound(2, 1, 8));
        DynamicBuffer<CollisionEvent> contacts = world.buffer(ball, CollisionEvent.class);
        contacts.add(new CollisionEvent(Entity.NULL, 1, Vec3.Y, 0, 2, true, false));
        contacts.add(new CollisionEvent(Entity.NULL, 2, Vec3.Y, 0, 0.9, true, false));
        contacts.add(new CollisionEvent(Entity.NULL, 3, Vec3.Y, 0, 5, false, false));
        new ImpactSoundSystem().onUpdate(world);
        audio.flush();

        assertThat(played).containsExactly(new AudioEvent(2, new Vec3(1, 2, 3), 0.25));
    }
}
