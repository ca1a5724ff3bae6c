/** Encodes ticks as a stream's lines, and delivers them. docs/stream-format.md has the format. */
@NullMarked
package dev.carom.stream.internal;

import org.jspecify.annotations.NullMarked;
