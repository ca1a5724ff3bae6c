/** The character controller: collide and slide for a kinematic capsule. */
@NullMarked
package dev.carom.physics.internal.character;

import org.jspecify.annotations.NullMarked;
