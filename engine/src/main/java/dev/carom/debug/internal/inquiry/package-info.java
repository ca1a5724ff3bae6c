/** Questions about a run, and their answers: breakpoints, explanations, contact rows, plots and predictions. */
@NullMarked
package dev.carom.debug.internal.inquiry;

import org.jspecify.annotations.NullMarked;
