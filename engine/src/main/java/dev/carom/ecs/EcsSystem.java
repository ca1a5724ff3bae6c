package dev.carom.ecs;

/**
 * Logic that runs over a world once a tick. To test one, make a world and call {@link #onUpdate}.
 *
 * <p>Keep state in components and singletons, not in the system: only those go back in time with the world.
 */
@FunctionalInterface
public interface EcsSystem {
    /** Called once, when the system joins a simulation. */
    default void onCreate(World world) {}

    void onUpdate(World world);

    /** Called once, when the simulation closes. */
    default void onDestroy(World world) {}

    /** Returns what profiles and error messages call the system. */
    default String name() {
        Class<?> type = getClass();
        return type.isSynthetic() || type.isAnonymousClass()
                ? "a system in " + type.getNestHost().getSimpleName()
                : type.getSimpleName();
    }
}
