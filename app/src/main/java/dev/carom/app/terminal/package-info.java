/** Standard output and error: encodings, tables, progress and error messages. */
@NullMarked
package dev.carom.app.terminal;

import org.jspecify.annotations.NullMarked;
