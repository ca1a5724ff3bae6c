/** Attaches Carom's debugger to a game's own simulation: see {@link dev.carom.debug.Debugger}. */
@NullMarked
package dev.carom.debug;

import org.jspecify.annotations.NullMarked;
