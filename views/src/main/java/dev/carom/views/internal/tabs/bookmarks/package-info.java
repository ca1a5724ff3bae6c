/** The Bookmarks tab, and the range of ticks that is saved for a bug report. */
@NullMarked
package dev.carom.views.internal.tabs.bookmarks;

import org.jspecify.annotations.NullMarked;
