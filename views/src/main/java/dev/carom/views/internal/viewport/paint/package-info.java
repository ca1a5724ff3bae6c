/**
 * Turns a frame into an image, off the FX thread. Everything is measured from the eye in doubles and only what can be
 * seen is kept, so neither the size of a scene nor its distance from the origin shows.
 */
@NullMarked
package dev.carom.views.internal.viewport.paint;

import org.jspecify.annotations.NullMarked;
