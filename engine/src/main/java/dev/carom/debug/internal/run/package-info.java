/** The thread that owns the world: it takes commands, runs and seeks, and hands frames and events to the window. */
@NullMarked
package dev.carom.debug.internal.run;

import org.jspecify.annotations.NullMarked;
