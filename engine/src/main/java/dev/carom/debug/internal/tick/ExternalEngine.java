package dev.carom.debug.internal.tick;

import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.ecs.Role;
import dev.carom.geometry.Geometry;
import dev.carom.geometry.Hit;
import dev.carom.math.Vec3;
import java.util.List;
import java.util.Optional;

/** The singleton that marks a tick as another engine's, with what that engine tells. */
@Component(help = "The engine that made this tick.", role = Role.RUNTIME)
public record ExternalEngine(
        @Field(help = "As the game names it.") String name,

        @Field(help = "Whose mask must match for two colliders to pair.")
        Filter filter,

        @Field(help = "Whether the game sent this tick's contacts.")
        boolean reportsContacts,

        @Field(help = "The rays and sphere casts of this tick.")
        List<CastQuery> queries) {

    /** Whose mask must include the other's layer. */
    public enum Filter {
        BOTH,
        EITHER,
        MOVER,
        UNKNOWN
    }

    /**
     * A ray, or a swept sphere.
     *
     * @param hit the name of what it hit, or empty
     */
    public record CastQuery(
            String name,
            Vec3 from,
            Vec3 to,
            double radius,
            @Field(bits = true) int mask,
            String hit) {
        /** Finds where it first meets a collider, whatever the mask. */
        public Optional<Hit> against(PosedCollider collider) {
            Vec3 path = to.minus(from);
            return Geometry.sphereCast(
                    collider.shape(),
                    collider.pose(),
                    from,
                    path.length() > 0 ? path.normalized() : Vec3.Y,
                    path.length(),
                    radius);
        }
    }

    /** Tells whether a tick lists its contacts. Where it does not, they are unknown. */
    public static boolean knowsContacts(TickView view) {
        return of(view).map(ExternalEngine::reportsContacts).orElse(true);
    }

    /** Returns the engine of a tick, unless that is Carom's own. */
    public static Optional<ExternalEngine> of(TickView view) {
        return ComponentValues.find(view.singletons(), ExternalEngine.class);
    }
}
