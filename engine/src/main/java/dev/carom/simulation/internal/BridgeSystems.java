package dev.carom.simulation.internal;

import dev.carom.bridge.AudioBridge;
import dev.carom.bridge.EcsSignals;
import dev.carom.bridge.ImpactSoundSystem;
import dev.carom.bridge.NavAgentSystem;
import dev.carom.bridge.NavBridge;
import dev.carom.ecs.EcsSystem;
import dev.carom.ecs.World;
import dev.carom.gameplay.Death;
import java.util.List;

/** What the bridges do in every simulation's tick, in the order of these methods. */
public final class BridgeSystems {
    private BridgeSystems() {}

    /** Takes in the game's player. That is input from outside, so it comes before the tick, where it can be logged. */
    public static void readPlayer(World world) {
        PlayerSystem.follow(world);
    }

    /** Returns the systems that steer bodies. */
    public static List<EcsSystem> beforePhysics() {
        return List.of(new NavAgentSystem());
    }

    /** Returns the systems that read contacts, which they must do while those who die of them are still there. */
    public static List<EcsSystem> afterPhysics() {
        return List.of(new ImpactSoundSystem(), new PlayerSystem());
    }

    /** Drains the tick's requests. Listeners come last, so that they see the tick complete. */
    public static void syncPoint(World world, List<Death> deaths) {
        NavBridge.of(world).process();
        PlayerSystem.push(world);
        AudioBridge.of(world).flush();
        EcsSignals signals = EcsSignals.of(world);
        for (int at = 0; at < deaths.size(); at++) {
            signals.enqueueDeath(deaths.get(at).entity(), deaths.get(at).name());
        }
        signals.emitPending();
    }
}
