/** What one tick looks like, as plain data that any thread may read and that needs none of a game's classes. */
@NullMarked
package dev.carom.debug.internal.frame;

import org.jspecify.annotations.NullMarked;
