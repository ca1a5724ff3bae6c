/** The window's frame: bars, panes, themes, notices and questions, and the one place where all features are put together. */
@NullMarked
package dev.carom.views.internal.shell;

import org.jspecify.annotations.NullMarked;
