/** The Problems tab: the scene check after each edit, and the leak test. */
@NullMarked
package dev.carom.views.internal.tabs.problems;

import org.jspecify.annotations.NullMarked;
