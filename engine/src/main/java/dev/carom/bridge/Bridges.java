package dev.carom.bridge;

import dev.carom.ecs.World;

/** What a world's bridges share: whether its ticks are being lived for the first time, and who owns the player. */
public final class Bridges {
    private boolean replaying;
    private PlayerBody player = PlayerBody.NONE;

    private Bridges() {}

    public static Bridges of(World world) {
        return world.resource(Bridges.class, unused -> new Bridges());
    }

    /**
     * Says that the coming ticks have happened before, as in a seek. Then no sound plays, no signal goes out, and the
     * player is neither read nor pushed. Navigation goes on, because it decides results.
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
