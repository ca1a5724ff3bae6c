/** Accepts games over TCP, hands on their ticks, and sends them commands. */
@NullMarked
package dev.carom.debug.internal.listen;

import org.jspecify.annotations.NullMarked;
