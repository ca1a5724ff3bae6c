/** The debugger's window, for a game to open on its own simulation. */
@NullMarked
package dev.carom.views;

import org.jspecify.annotations.NullMarked;
