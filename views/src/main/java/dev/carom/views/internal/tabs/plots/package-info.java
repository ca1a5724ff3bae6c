/** The Plots tab: numbers of the run and of single bodies over time, tied to the timeline. */
@NullMarked
package dev.carom.views.internal.tabs.plots;

import org.jspecify.annotations.NullMarked;
