/** What {@code run} and {@code replay} print for each tick, as text or JSON. */
@NullMarked
package dev.carom.app.report;

import org.jspecify.annotations.NullMarked;
