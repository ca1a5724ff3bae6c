/** Selecting in the view, and dragging what is selected by its gizmo. */
@NullMarked
package dev.carom.views.internal.tools.select;

import org.jspecify.annotations.NullMarked;
