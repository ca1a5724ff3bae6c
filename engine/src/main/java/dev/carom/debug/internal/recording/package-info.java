/** Recordings: their file format, and replaying and comparing them. docs/recordings.md lays the format out. */
@NullMarked
package dev.carom.debug.internal.recording;

import org.jspecify.annotations.NullMarked;
