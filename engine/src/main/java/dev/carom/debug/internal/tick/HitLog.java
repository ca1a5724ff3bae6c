package dev.carom.debug.internal.tick;

import dev.carom.bridge.EcsSignals;
import dev.carom.bridge.SignalListener;
import dev.carom.ecs.World;
import java.util.ArrayList;
import java.util.List;

/** Listens for hits on a world's player, and keeps them as text until they are taken. */
public final class HitLog implements SignalListener, AutoCloseable {
    private final EcsSignals signals;
    private final List<String> hits = new ArrayList<>();

    public HitLog(World world) {
        signals = EcsSignals.of(world);
        signals.addListener(this);
    }

    @Override
    public void playerHit(int damage, String source) {
        hits.add("The player takes " + damage + " damage" + (source.isEmpty() ? "" : " from " + source));
    }

    /** Tells whether a hit's text says that it came from something of this name. */
    public static boolean isFrom(String hit, String source) {
        return hit.endsWith(" damage from " + source);
    }

    public List<String> take() {
        List<String> taken = List.copyOf(hits);
        hits.clear();
        return taken;
    }

    @Override
    public void close() {
        signals.removeListener(this);
    }
}
