/** The editor's camera as plain values, so that any thread can use it and tests need no window. */
@NullMarked
package dev.carom.views.internal.viewport.camera;

import org.jspecify.annotations.NullMarked;
