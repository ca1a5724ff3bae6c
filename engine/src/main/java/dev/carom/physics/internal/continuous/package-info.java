/** Continuous collision for the moves that speculative contacts did not cover. */
@NullMarked
package dev.carom.physics.internal.continuous;

import org.jspecify.annotations.NullMarked;
