/** The Profile tab: where the time of a tick goes, and how full the grid is. */
@NullMarked
package dev.carom.views.internal.tabs.profile;

import org.jspecify.annotations.NullMarked;
