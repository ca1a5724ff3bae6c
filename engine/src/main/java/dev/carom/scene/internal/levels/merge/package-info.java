/** The three-way comparison of an edited scene, what it was when imported, and its level as it is now. */
@NullMarked
package dev.carom.scene.internal.levels.merge;

import org.jspecify.annotations.NullMarked;
