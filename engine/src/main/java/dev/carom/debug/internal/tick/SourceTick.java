package dev.carom.debug.internal.tick;

import dev.carom.debug.internal.frame.Contacts;
import java.util.List;

/** A tick as its source hands it to a recorder. A source that implements this can be recorded, and so debugged. */
public interface SourceTick extends TickView {
    /** Returns the singletons with the static registry. One that did not change must be the same instance. */
    List<Record> singletonRecords();

    /** Returns a digest of the whole state. */
    long hash();

    /** Returns each {@link Metric}, given the number of writes that came just before the tick. */
    float[] measure(int edits);

    /** Returns what a replay from this tick needs besides its components, which may be nothing. */
    byte[] replayState();

    /** Returns the contacts with their details, for reading only. A source that does not hold them so lists them in the scratch. */
    default Contacts detailedContacts(Contacts scratch) {
        listContacts(scratch, true);
        return scratch;
    }
}
