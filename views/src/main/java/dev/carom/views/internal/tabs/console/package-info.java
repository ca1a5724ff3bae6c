/** The Console tab: Java, run through JShell against the world on show. */
@NullMarked
package dev.carom.views.internal.tabs.console;

import org.jspecify.annotations.NullMarked;
