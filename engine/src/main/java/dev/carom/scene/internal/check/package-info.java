/** The searches behind {@link dev.carom.scene.SceneCheck} and {@link dev.carom.scene.LeakTest}. */
@NullMarked
package dev.carom.scene.internal.check;

import org.jspecify.annotations.NullMarked;
