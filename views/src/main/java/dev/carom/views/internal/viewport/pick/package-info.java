/** What a frame shows and where: which things are hidden or translucent, what lies under the pointer, what to frame. */
@NullMarked
package dev.carom.views.internal.viewport.pick;

import org.jspecify.annotations.NullMarked;
