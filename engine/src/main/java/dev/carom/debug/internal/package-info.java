/** The window's side of the debugger: a {@link dev.carom.debug.internal.Target} takes commands and gives frames and events. */
@NullMarked
package dev.carom.debug.internal;

import org.jspecify.annotations.NullMarked;
