/**
 * What one window knows, as small models that need no pixels: the document, the selection, the run and its frames,
 * messages and background work. All of them belong to the JavaFX thread. Panels share these and know no other panel.
 */
@NullMarked
package dev.carom.views.internal.session;

import org.jspecify.annotations.NullMarked;
