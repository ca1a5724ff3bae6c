/**
 * Scenes as documents. A {@link dev.carom.scene.Scene} is an immutable list of entries; it is read from a file, edited
 * into new scenes, checked for mistakes and loaded into a world.
 */
@NullMarked
package dev.carom.scene;

import org.jspecify.annotations.NullMarked;
