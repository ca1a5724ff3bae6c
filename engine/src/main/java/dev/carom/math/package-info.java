/** Immutable vectors, rotations, poses and bounds. Right-handed, Y up, SI units, angles in radians. */
@NullMarked
package dev.carom.math;

import org.jspecify.annotations.NullMarked;
