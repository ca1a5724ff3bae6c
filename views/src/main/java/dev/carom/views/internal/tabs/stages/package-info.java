/** The Stages tab: one body's way through one tick, told in words and drawn in the view. */
@NullMarked
package dev.carom.views.internal.tabs.stages;

import org.jspecify.annotations.NullMarked;
