/** Values that say how a frame looks: the palette, the overlays, the cutting plane and sketches drawn in the world. */
@NullMarked
package dev.carom.views.internal.viewport.look;

import org.jspecify.annotations.NullMarked;
