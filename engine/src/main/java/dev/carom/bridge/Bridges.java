package dev.carom.bridge;

import dev.carom.ecs.World;

/** The state that a world's bridges share: whether ticks are being re-simulated, and the game's player. */
public final class Bridges {
    private boolean replaying;
    private PlayerBody player = PlayerBody.NONE;

    private Bridges() {}

    public static Bridges of(World world) {
        return world.resource(Bridges.class, unused -> new Bridges());
    }

    /**
     * Marks the coming ticks as a re-simulation, as in a seek. Then no sound plays, no signal is sent, and the
     * player is neither read nor pushed. Navigation still runs, because it affects the simulation.
     */
    public void setReplaying(boolean replaying) {
        this.replaying = replaying;
    }

    public boolean isReplaying() {
        return replaying;
    }

    /** Ties the game's player to the entity that the first {@code PlayerBodyRef} names. */
    public void setPlayer(PlayerBody player) {
        this.player = player;
    }

    public PlayerBody player() {
        return player;
    }
}
