package dev.carom.debug.internal.history;

import dev.carom.scene.LoadedScene;
import dev.carom.simulation.Snapshot;
import java.util.OptionalLong;

/**
 * A whole state, just after its tick and before any edit.
 *
 * @param hash by which to check the tick when it runs again; it costs as much as the snapshot, so only some have one
 */
record Keyframe(long tick, Snapshot snapshot, OptionalLong hash, LoadedScene loaded) {}
