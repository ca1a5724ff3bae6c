/** The Inspector, for what is selected, and the Physics panel, for the scene as a whole. */
@NullMarked
package dev.carom.views.internal.inspector;

import org.jspecify.annotations.NullMarked;
