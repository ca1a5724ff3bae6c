/** The Layers panel: their names, which are hidden, and who collides with whom. */
@NullMarked
package dev.carom.views.internal.layers;

import org.jspecify.annotations.NullMarked;
