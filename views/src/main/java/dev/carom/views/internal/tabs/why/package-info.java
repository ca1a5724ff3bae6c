/** The Why? tab: the engine's verdict on two things, the edit that would change it, and their closest approach. */
@NullMarked
package dev.carom.views.internal.tabs.why;

import org.jspecify.annotations.NullMarked;
