package dev.carom.views.internal.edit;

import dev.carom.debug.internal.ErrorText;
import dev.carom.scene.OpenedScene;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneFiles;
import dev.carom.scene.SceneTypes;
import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.session.Assemblies;
import dev.carom.views.internal.session.Session;
import java.util.List;
import javafx.scene.input.Clipboard;

/** Copies and pastes entries as the JSON of a scene file, so they also travel to other windows and text editors. */
final class SceneClipboard {
    private final Session session;
    private final EntryEdits edits;

    SceneClipboard(Session session, EntryEdits edits) {
        this.session = session;
        this.edits = edits;
    }

    void copy() {
        Scene scene = session.document().scene();
        List<Integer> ids = Assemblies.withAttached(scene, session.selection().entries()).stream()
                .map(SceneEntry::id)
                .toList();
        session.work().start("Copying", job -> SceneFiles.toText(scene.only(ids)), Nodes::copyToClipboard);
    }

    void cut() {
        copy();
        edits.delete("Cut");
    }

    void paste() {
        String text = Clipboard.getSystemClipboard().getString();
        if (text == null || text.isBlank()) {
            session.notices().info("The clipboard holds no text to paste.");
            return;
        }
        SceneTypes types = session.document().scene().types();
        session.work()
                .start(
                        "Pasting",
                        job -> SceneFiles.fromText(text, types),
                        this::add,
                        failure ->
                                session.notices().warn("The clipboard holds no scene: " + ErrorText.describe(failure)));
    }

    private void add(OpenedScene pasted) {
        if (session.playback().mode().hasDocument()) {
            edits.append("Paste", pasted.scene().entries());
            pasted.warnings().stream().findFirst().ifPresent(session.notices()::warn);
        }
    }
}
