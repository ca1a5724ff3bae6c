/** Reads the JSON lines in which a game on another engine describes its ticks. docs/streams.md has the format. */
@NullMarked
package dev.carom.debug.internal.stream;

import org.jspecify.annotations.NullMarked;
