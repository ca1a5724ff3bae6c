/**
 * Crowds of spheres in a world of static and kinematic colliders: the components that describe them, the systems that
 * move them, and {@link dev.carom.physics.Physics}, which answers questions about them.
 */
@NullMarked
package dev.carom.physics;

import org.jspecify.annotations.NullMarked;
