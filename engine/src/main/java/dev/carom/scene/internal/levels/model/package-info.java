/** A model as a tree of nodes with meshes and colliders, whichever format it came from, and its import as a level. */
@NullMarked
package dev.carom.scene.internal.levels.model;

import org.jspecify.annotations.NullMarked;
