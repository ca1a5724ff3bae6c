/**
 * Levels in other programs' formats: Godot scenes, glTF and Wavefront OBJ. {@code Levels} is the way in and out. Each
 * format has a package of its own, and {@code common} holds what they share.
 */
@NullMarked
package dev.carom.scene.internal.levels;

import org.jspecify.annotations.NullMarked;
