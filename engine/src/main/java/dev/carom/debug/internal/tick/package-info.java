/** One tick of a world, read in the same way whether it is live or comes from a recording. */
@NullMarked
package dev.carom.debug.internal.tick;

import org.jspecify.annotations.NullMarked;
