/** What time travel needs: keyframes under a byte budget, and the changes that were made between ticks. */
@NullMarked
package dev.carom.debug.internal.history;

import org.jspecify.annotations.NullMarked;
