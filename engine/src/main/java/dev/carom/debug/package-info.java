/**
 * Attaches Carom's debugger to a game's own simulation, with {@link dev.carom.debug.Debugger}, and reads recordings, with
 * {@link dev.carom.debug.RecordingReader}.
 */
@NullMarked
package dev.carom.debug;

import org.jspecify.annotations.NullMarked;
