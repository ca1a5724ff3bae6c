/** The timeline under the view, and the cards over it that tell of a pause or a changed past. */
@NullMarked
package dev.carom.views.internal.tabs.timeline;

import org.jspecify.annotations.NullMarked;
