/** The soft-step solver, island sleeping and the integrator. */
@NullMarked
package dev.carom.physics.internal.solver;

import org.jspecify.annotations.NullMarked;
