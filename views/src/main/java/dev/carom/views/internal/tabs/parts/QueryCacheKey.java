package dev.carom.views.internal.tabs.parts;

import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.views.internal.session.Session;
import java.util.List;

/**
 * Detects when the inputs of a query have changed. A query that replays history publishes frames itself, so repeating
 * it on every frame would loop.
 */
public final class QueryCacheKey {
    private final Session session;
    private List<Object> seen = List.of();

    /** A query that was queued behind a command may have seen a state that no frame shows. */
    private boolean askedAhead;

    public QueryCacheKey(Session session) {
        this.session = session;
    }

    /** Returns whether the world in view, or one of the question's own terms, differs from the last call's. */
    public boolean isNew(Object... terms) {
        RunStatus status = session.feed().frame().status();
        List<Object> now = List.of(
                session.playback().target().map(System::identityHashCode),
                session.feed().frame().names().equals(NameTable.NONE),
                status.tick(),
                status.revision(),
                List.of(terms));
        boolean isCaughtUp = session.playback().isCaughtUp();
        boolean isNew = !now.equals(seen) || (askedAhead && isCaughtUp);
        askedAhead = isNew ? !isCaughtUp : askedAhead;
        seen = now;
        return isNew;
    }
}
