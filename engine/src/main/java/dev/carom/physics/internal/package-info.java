/** The stages of a physics pass and the flat arrays that they share. Not API. */
@NullMarked
package dev.carom.physics.internal;

import org.jspecify.annotations.NullMarked;
