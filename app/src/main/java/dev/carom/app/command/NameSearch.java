package dev.carom.app.command;

import dev.carom.debug.internal.frame.NameTable;
import dev.carom.scene.internal.Spelling;

/** Builds the error message for an unknown name, with a spelling suggestion. */
final class NameSearch {
    private NameSearch() {}

    static String notFound(String name, NameTable names) {
        return "nothing in the scene is named \"" + name + "\""
                + Spelling.suggestion(name, names.ids().map(names::of).toList());
    }
}
