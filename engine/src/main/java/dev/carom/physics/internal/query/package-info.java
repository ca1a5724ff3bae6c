/** Casts, overlap tests and explanations, between passes. */
@NullMarked
package dev.carom.physics.internal.query;

import org.jspecify.annotations.NullMarked;
