/** Colours the constraint graph, and packs bodies and constraints for the solver. */
@NullMarked
package dev.carom.physics.internal.constraint;

import org.jspecify.annotations.NullMarked;
