package dev.carom.debug.internal.history;

import dev.carom.physics.StaticRegistry;
import dev.carom.scene.LoadedScene;
import java.util.List;

/**
 * What was written between one tick and the next.
 *
 * @param loaded the document that the world followed afterwards
 */
record Changes(List<Write> writes, LoadedScene loaded) {
    /** About what a write and its record take. */
    private static final int BYTES_PER_WRITE = 128;

    /** Returns about how much memory the changes hold on their own. */
    long byteSize() {
        // An entry that comes or goes makes the document's index of entities anew.
        boolean isReshaped =
                writes.stream().anyMatch(write -> write instanceof Write.Create || write instanceof Write.Destroy);
        long bytes = BYTES_PER_WRITE
                + (isReshaped ? (long) Long.BYTES * loaded.scene().entries().size() : 0);
        for (Write write : writes) {
            bytes += BYTES_PER_WRITE;
            if (write instanceof Write.Fill fill) {
                bytes += (long) BYTES_PER_WRITE * fill.elements().size();
            } else if (write instanceof Write.Restore restore) {
                bytes += restore.snapshot().byteSize();
            } else if (write instanceof Write.PutSingleton put && put.singleton() instanceof StaticRegistry registry) {
                bytes += (long) Integer.BYTES * registry.colliders().size();
            }
        }
        return bytes;
    }
}
