package dev.carom.stream.internal;

import com.github.stephengold.joltjni.Body;
import org.jspecify.annotations.Nullable;

/** What the sender knows of one Jolt body. The wrapper stays valid for as long as the id is listed. */
final class JoltBody {
    /** The low bits of a body's id, which are its index. */
    static final int INDEX_MASK = 0x7FFFFF;

    final int id;
    final Body body;
    final String defaultName;
    final boolean isStatic;
    final ForeignBodies.SentBody sent = new ForeignBodies.SentBody(this);

    /** Its pairs with statics and with bodies of higher ids, which are few enough to search. */
    JoltContacts.@Nullable BodyPair firstPair;

    /** Its shapes, if it has several. */
    @Nullable
    JoltParts compound;

    boolean isActive;

    /** The last tick in which it was in the world. */
    long seenIn;

    /** The last tick in which Jolt listed its id. After a gap, that may be another body's. */
    long listedIn;

    JoltBody(int id, Body body) {
        this.id = id;
        this.body = body;
        defaultName = "body " + (id & INDEX_MASK);
        isStatic = body.isStatic();
    }

    /** Returns the stream's id for one of its shapes. */
    int idOf(int subShapeId) {
        return sent.id(compound == null ? 0 : compound.indexOf(subShapeId));
    }
}
