package dev.carom.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.bridge.AudioBridge;
import dev.carom.bridge.EcsSignals;
import dev.carom.bridge.NavBridge;
import dev.carom.bridge.NullAudioSink;
import dev.carom.bridge.SignalListener;
import dev.carom.debug.Debugger;
import dev.carom.debug.internal.recording.Recording;
import dev.carom.debug.internal.recording.Replay;
import dev.carom.ecs.Entity;
import dev.carom.ecs.World;
import dev.carom.math.Vec3;
import dev.carom.scene.LoadedScene;
import dev.carom.scene.Samples;
import dev.carom.scene.Scene;
import dev.carom.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArenaTest {
    private final Scene arena = Samples.open("arena");
    private final Simulation simulation = Simulation.create(1);
    private final World world = simulation.world();
    private final LoadedScene loaded = LoadedScene.load(arena, world);

    @AfterEach
    void close() {
        simulation.close();
    }

    @Test
    void withinTwentySecondsAgentsReachThePlayerAndDieAndTheRecordingReplays(@TempDir Path folder) throws IOException {
        List<String> attackers = new ArrayList<>();
        List<String> dead = new ArrayList<>();
        EcsSignals.of(world).addListener(new SignalListener() {
            @Override
            public void playerHit(int damage, String source) {
                attackers.add(source);
            }

            @Override
            public void entityDied(Entity entity, String name) {
                dead.add(name);
            }
        });
        // The replay is muted, so this also shows that sound changes no result.
        NullAudioSink speakers = new NullAudioSink();
        AudioBridge.of(world).setSink(speakers);
        AudioBridge.of(world).setMuted(false);
        Path file = folder.resolve("arena.carom-rec");
        try (Debugger debugger = Debugger.attach(simulation)) {
            debugger.record(file);
            while (simulation.tick() < 20 * 60) {
                debugger.pump();
                if (simulation.tick() == 100) {
                    loaded.apply(withWestWallMoved(), world);
                }
            }
        }

        assertThat(attackers).contains("runner", "bruiser", "west gate#1", "east gate#1");
        assertThat(dead).contains("scout", "runner", "brute", "bruiser");
        assertThat(speakers.played()).isGreaterThan(attackers.size());
        try (Replay replay = Replay.open(file, Recording.LAST_RUN)) {
            while (replay.next()) {
                assertThat(replay.mismatch()).isEmpty();
            }
            assertThat(replay.recorded().hash(20 * 60)).isEqualTo(simulation.hash());
        }
    }

    @Test
    void aWallMovedInTheEditorChangesThePaths() {
        assertThat(scoutsPath()).anyMatch(corner -> corner.x() < -7 && corner.z() > 4);

        loaded.apply(withWestWallMoved(), world);
        assertThat(scoutsPath()).allMatch(corner -> corner.z() < 0);
    }

    private Scene withWestWallMoved() {
        return arena.update(arena.named("west wall").orElseThrow().id(), wall -> wall.movedBy(new Vec3(0, 0, 6)));
    }

    private List<Vec3> scoutsPath() {
        Vec3 scout = arena.named("scout").orElseThrow().pose().position();
        return NavBridge.of(world).view().paths().stream()
                .filter(path -> path.get(0).distanceTo(scout) < 1)
                .findFirst()
                .orElseThrow();
    }
}
