package dev.carom.views.internal.session;

import dev.carom.scene.Scene;
import java.util.Map;
import java.util.concurrent.Executor;

/** The models of one window, joined to each other. It only hands them out: take the ones you need. */
public record Session(
        Document document,
        Selection selection,
        Visibility visibility,
        Playback playback,
        FrameFeed feed,
        Notices notices,
        Questions questions,
        JobRunner work,
        UserSettings settings,
        FileChoosers choosers) {

    /** Returns the layers' names: the document's, or else those that a game or a recording gives. */
    public Map<Integer, String> layerNames() {
        return playback.mode().hasDocument()
                ? document.scene().layerNames()
                : feed.frame().layerNames();
    }

    /** Makes a session with nothing open, whose background results arrive through {@code windowThread}. */
    public static Session create(Executor windowThread, UserSettings settings, FileChoosers choosers) {
        Notices notices = new Notices();
        Document document = new Document(notices::warn);
        FrameFeed feed = new FrameFeed();
        Selection selection = new Selection(document, feed);
        return new Session(
                document,
                selection,
                new Visibility(),
                new Playback(document, feed, selection),
                feed,
                notices,
                new Questions(),
                new JobRunner(windowThread, notices),
                settings,
                choosers);
    }

    /** Returns what follows the bodies that an edit of a scene moves. In a run, nothing does. */
    public Followers followers(Scene start) {
        return new Followers(playback.mode() == Mode.EDITING ? start : Scene.EMPTY);
    }
}
