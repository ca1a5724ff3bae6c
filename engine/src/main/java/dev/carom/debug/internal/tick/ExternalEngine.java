package dev.carom.debug.internal.tick;

import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.ecs.Role;
import java.util.List;
import java.util.Optional;

/** The singleton that marks a tick as another engine's, with what that engine tells. */
@Component(help = "The engine that made this tick.", role = Role.RUNTIME)
public record ExternalEngine(
        @Field(help = "As the game names it.") String name,

        @Field(help = "Whose mask must match for two colliders to pair.")
        Filter filter,

        @Field(help = "Whether the game left this tick out, so that it repeats the one before.")
        boolean skipped,

        @Field(help = "How many ticks the game has dropped because the listener was too slow.")
        int droppedTicks,

        @Field(help = "What is estimated and not measured, such as impulse or velocity.")
        List<String> estimated) {
    /** Whose mask must include the other's layer. */
    public enum Filter {
        BOTH,
        EITHER,
        MOVER,
        UNKNOWN;

        /** Tells whether two colliders pair under this rule. An unknown rule may pair any. */
        public boolean pairs(PosedCollider a, PosedCollider b) {
            return switch (this) {
                case BOTH -> a.accepts(b) && b.accepts(a);
                case EITHER -> a.accepts(b) || b.accepts(a);
                case MOVER -> (a.moves() && a.accepts(b)) || (b.moves() && b.accepts(a));
                case UNKNOWN -> true;
            };
        }
    }

    /** Returns the engine of a tick, unless that is Carom's own. */
    public static Optional<ExternalEngine> of(TickView view) {
        return ComponentValues.find(view.singletons(), ExternalEngine.class);
    }

    /** Tells whether a tick only stands in for one that the game left out. */
    public static boolean isSkipped(TickView view) {
        return of(view).map(ExternalEngine::skipped).orElse(false);
    }
}
