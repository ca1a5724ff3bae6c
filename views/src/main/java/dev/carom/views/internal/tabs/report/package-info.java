/** The panel that says how an imported scene differs from its source. */
@NullMarked
package dev.carom.views.internal.tabs.report;

import org.jspecify.annotations.NullMarked;
