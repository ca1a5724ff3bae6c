/** Sends a running game's physics to Carom in another process, and lets the game draw, log and plot in the debugger. */
@NullMarked
package dev.carom.stream;

import org.jspecify.annotations.NullMarked;
