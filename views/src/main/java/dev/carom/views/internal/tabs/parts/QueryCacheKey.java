package dev.carom.views.internal.tabs.parts;

import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.views.internal.session.Session;
import java.util.List;

/**
 * Tells whether a question is worth asking again. A question that walks the history itself causes frames, so asking
 * after every frame would never end.
 */
public final class QueryCacheKey {
    private final Session session;
    private List<Object> seen = List.of();

    /** A question that waited behind a command was answered for a world that no frame may ever show. */
    private boolean askedAhead;

    public QueryCacheKey(Session session) {
        this.session = session;
    }

    /** Tells whether the world in view, or one of the question's own terms, differs from the last call's. */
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
