/**
 * Finds the usual physics bugs in a run from its shapes, poses and contacts alone, so that it works for every source.
 * A false finding costs more than a missed one, so each detector asks for several signs at once.
 */
@NullMarked
package dev.carom.debug.internal.diagnosis;

import org.jspecify.annotations.NullMarked;
