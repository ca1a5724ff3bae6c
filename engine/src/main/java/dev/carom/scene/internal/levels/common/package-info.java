/**
 * What the formats share. A reader describes bodies and their shapes as its file has them, under any affine transform;
 * {@code LevelBuilder} turns those into components and reports what it had to change.
 */
@NullMarked
package dev.carom.scene.internal.levels.common;

import org.jspecify.annotations.NullMarked;
