/** Runs a world tick by tick, hashes it, and takes it back to a snapshot. */
@NullMarked
package dev.carom.simulation;

import org.jspecify.annotations.NullMarked;
