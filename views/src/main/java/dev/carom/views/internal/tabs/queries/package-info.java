/** The Queries tab: a tick's rays, sweeps and overlap tests, and why each did or did not hit. */
@NullMarked
package dev.carom.views.internal.tabs.queries;

import org.jspecify.annotations.NullMarked;
