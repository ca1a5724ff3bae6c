package dev.carom.views.internal.edit;

import dev.carom.scene.Scene;
import dev.carom.scene.SceneDiff;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.Counts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Says in a sentence how one scene differs from another. */
public final class EditSummary {
    private static final int MAX_NAMES = 3;

    private EditSummary() {}

    /** Returns a sentence such as "You added wall, and changed the settings." */
    public static String between(Scene before, Scene after) {
        SceneDiff changes = after.changesSince(before);
        List<String> clauses = new ArrayList<>();
        describe("added", changes.added(), clauses);
        describe("changed", changes.changed(), clauses);
        describe("deleted", changes.removed(), clauses);
        if (changes.settingsChanged()) {
            clauses.add("changed the settings");
        }
        return "You " + (clauses.isEmpty() ? "changed nothing" : String.join("; ", clauses)) + ".";
    }

    private static void describe(String verb, List<SceneEntry> entries, List<String> clauses) {
        if (!entries.isEmpty()) {
            String names = entries.stream()
                    .limit(MAX_NAMES)
                    .map(entry -> "“" + entry.name() + "”")
                    .collect(Collectors.joining(", "));
            int more = entries.size() - MAX_NAMES;
            clauses.add(verb + " " + names + (more > 0 ? " and " + Counts.text(more) + " more" : ""));
        }
    }
}
