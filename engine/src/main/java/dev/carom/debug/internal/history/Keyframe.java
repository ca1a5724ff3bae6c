package dev.carom.debug.internal.history;

import dev.carom.scene.LoadedScene;
import dev.carom.simulation.Snapshot;

/** A whole state, just after its tick and before any edit. */
public record Keyframe(long tick, Snapshot snapshot, long hash, LoadedScene loaded) {}
