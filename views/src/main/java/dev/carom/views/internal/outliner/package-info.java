/** The list of everything in the scene, in folders. */
@NullMarked
package dev.carom.views.internal.outliner;

import org.jspecify.annotations.NullMarked;
