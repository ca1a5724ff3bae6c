/** The scene file's reader, writer, schema and limits, and the rules that a scene must keep. */
@NullMarked
package dev.carom.scene.internal;

import org.jspecify.annotations.NullMarked;
