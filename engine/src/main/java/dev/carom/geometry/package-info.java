/**
 * Immutable shapes, and pure functions that measure between them and cast against them. Results are the same bits on
 * every JDK, and degenerate shapes are allowed.
 */
@NullMarked
package dev.carom.geometry;

import org.jspecify.annotations.NullMarked;
