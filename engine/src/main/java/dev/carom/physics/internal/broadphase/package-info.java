/**
 * Finds the pairs whose swept bounds meet: a multi-level hash grid for dynamic bodies, and an index of the other
 * colliders.
 */
@NullMarked
package dev.carom.physics.internal.broadphase;

import org.jspecify.annotations.NullMarked;
