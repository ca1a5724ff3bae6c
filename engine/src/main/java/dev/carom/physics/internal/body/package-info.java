/**
 * Storage: the bodies, colliders and contact lists that all stages share, and their import from and export to
 * components.
 */
@NullMarked
package dev.carom.physics.internal.body;

import org.jspecify.annotations.NullMarked;
