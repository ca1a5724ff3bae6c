/** Reduces contacts and trigger overlaps to one for each pair, and reports them and their beginnings and ends. */
@NullMarked
package dev.carom.physics.internal.events;

import org.jspecify.annotations.NullMarked;
