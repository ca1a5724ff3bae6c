/**
 * Godot's text scenes. {@code GodotParser} reads the syntax, {@code GodotProject} finds files, {@code SceneExpander}
 * resolves instances into one tree, and {@code GodotImporter} walks it. {@code GodotExporter} writes scenes. Scripts are
 * never looked at.
 */
@NullMarked
package dev.carom.scene.internal.levels.godot;

import org.jspecify.annotations.NullMarked;
