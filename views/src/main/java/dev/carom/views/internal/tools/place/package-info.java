/** Adding things where the pointer meets the scene, by a click or by drawing their footprint and height. */
@NullMarked
package dev.carom.views.internal.tools.place;

import org.jspecify.annotations.NullMarked;
