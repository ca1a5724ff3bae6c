package dev.carom.bridge;

import dev.carom.math.Vec3;
import java.util.Optional;

/** The game's own player. The simulation follows it with a kinematic body, and never moves it. */
public interface PlayerBody {
    /** No game: the player's entity stays where the scene or its path puts it. */
    PlayerBody NONE = new PlayerBody() {
        @Override
        public Optional<Vec3> position() {
            return Optional.empty();
        }

        @Override
        public void push(Vec3 impulse) {}
    };

    /** Returns where the player is, or nothing to leave its entity alone. It is asked once, before each tick. */
    Optional<Vec3> position();

    /** Takes the sum of a tick's normal impulses on the player, in N·s, at the sync point. It is never zero. */
    void push(Vec3 impulse);
}
