/**
 * glTF 2.0 and GLB, with the KHR and OMI physics extensions. Only nodes, positions and physics are read, and a buffer
 * only when a collider needs it: a level opens without its textures, and often without its {@code .bin} file.
 */
@NullMarked
package dev.carom.scene.internal.levels.gltf;

import org.jspecify.annotations.NullMarked;
