package dev.carom.script.internal;

import dev.carom.debug.internal.Target;
import java.util.function.Supplier;

/** Makes the console of a window. */
public final class Consoles {
    private Consoles() {}

    /** Returns a console on whatever the window shows. The supplier is called on a script's thread. */
    public static ScriptConsole on(Supplier<Target> target) {
        return new ScriptConsole(new LoggedScriptApi(WorldAccess.through(target)));
    }
}
