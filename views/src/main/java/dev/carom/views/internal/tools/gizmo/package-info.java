/**
 * Gizmos as plain values: handles that know their figure on screen, and drags that turn the pointer into changed
 * entries. Nothing here needs a window.
 */
@NullMarked
package dev.carom.views.internal.tools.gizmo;

import org.jspecify.annotations.NullMarked;
