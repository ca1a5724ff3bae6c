/** Wavefront OBJ: faces only, with a piece for each object or group. */
@NullMarked
package dev.carom.scene.internal.levels.obj;

import org.jspecify.annotations.NullMarked;
