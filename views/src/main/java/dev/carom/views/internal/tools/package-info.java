/** Everything that the pointer does in the 3D view, other than moving the camera. {@code Tools} plugs it in. */
@NullMarked
package dev.carom.views.internal.tools;

import org.jspecify.annotations.NullMarked;
