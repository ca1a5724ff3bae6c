/** The Events tab: the log of a run, whose lines lead to their tick and their bodies. */
@NullMarked
package dev.carom.views.internal.tabs.events;

import org.jspecify.annotations.NullMarked;
