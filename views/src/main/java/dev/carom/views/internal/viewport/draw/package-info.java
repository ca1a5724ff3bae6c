/**
 * Puts a {@code Picture}, which is flat primitives with a depth, on screen. A light image becomes a few JavaFX meshes.
 * JavaFX spends about a microsecond on each triangle that changed, so a dense one is rasterized off the FX thread
 * instead.
 */
@NullMarked
package dev.carom.views.internal.viewport.draw;

import org.jspecify.annotations.NullMarked;
