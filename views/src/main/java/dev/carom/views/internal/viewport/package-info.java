/**
 * The 3D view. {@code Viewport} is the node; {@code paint} turns a frame into an image on a background thread,
 * {@code draw} puts that image on screen, and {@code pick} says what lies under the pointer.
 */
@NullMarked
package dev.carom.views.internal.viewport;

import org.jspecify.annotations.NullMarked;
