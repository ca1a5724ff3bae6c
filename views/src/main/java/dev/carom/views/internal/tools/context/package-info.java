/** What all tools share: their options, the marks and hints over the view, and the scene around the pointer. */
@NullMarked
package dev.carom.views.internal.tools.context;

import org.jspecify.annotations.NullMarked;
