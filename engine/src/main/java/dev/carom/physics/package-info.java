/**
 * Rigid bodies, joints, characters and static colliders: the components that describe them, the systems that
 * move them, and {@link dev.carom.physics.Physics}, which answers questions about them.
 */
@NullMarked
package dev.carom.physics;

import org.jspecify.annotations.NullMarked;
