package dev.carom.app.command;

import dev.carom.debug.internal.frame.NameTable;
import dev.carom.scene.internal.Spelling;

/** Words the failure to find something by name. */
final class NameSearch {
    private NameSearch() {}

    static String notFound(String name, NameTable names) {
        return "nothing in the scene is named \"" + name + "\""
                + Spelling.suggestion(name, names.ids().map(names::of).toList());
    }
}
