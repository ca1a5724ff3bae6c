package dev.carom.views.internal.session;

/** What the window is doing. */
public enum Mode {
    /** The world follows the document, and only detection runs. */
    EDITING,
    /** A run of the document is going on. Edits act on the run. */
    PLAYING,
    /** A run of the document stands at some tick. Edits act on the run. */
    PAUSED,
    /** A recording is open, playing or not. Nothing can be edited. */
    RECORDING,
    /** The window shows a game's own simulation, running or not. There is no document. */
    ATTACHED,
    /** The window shows a game in another process that takes changes to its entities' fields. One that takes none is a recording. */
    REMOTE;

    /** Tells whether there is a scene document to edit and save. */
    public boolean hasDocument() {
        return this == EDITING || isRun();
    }

    /** Tells whether entities can be added, removed and simulated ahead. */
    public boolean hasSimulation() {
        return this != RECORDING && this != REMOTE;
    }

    /** Tells whether this is a run that Stop would end. */
    public boolean isRun() {
        return this == PLAYING || this == PAUSED;
    }
}
