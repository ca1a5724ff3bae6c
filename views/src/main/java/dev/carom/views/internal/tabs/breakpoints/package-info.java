/** The Breakpoints tab: the conditions on which a run pauses, and the search for them in its history. */
@NullMarked
package dev.carom.views.internal.tabs.breakpoints;

import org.jspecify.annotations.NullMarked;
