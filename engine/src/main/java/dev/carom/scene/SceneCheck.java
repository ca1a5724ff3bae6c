package dev.carom.scene;

import dev.carom.scene.internal.check.Checks;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** Finds a scene's likely mistakes without running it. Any thread may call it. */
public final class SceneCheck {
    private SceneCheck() {}

    /** Returns the problems, grouped by code. Past 200 of one code, a last one says that there are more. */
    public static List<Problem> problems(Scene scene) {
        return problems(scene, () -> false);
    }

    /**
     * Returns the problems, and asks often whether to go on.
     *
     * @throws CancellationException once {@code cancelled} gives true
     */
    public static List<Problem> problems(Scene scene, BooleanSupplier cancelled) {
        return Checks.run(scene, cancelled);
    }
}
