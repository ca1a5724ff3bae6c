/** Questions about a run, and their answers: breakpoints, explanations, contact rows, plots and predictions. */
@NullMarked
package dev.carom.debug.internal.analysis;

import org.jspecify.annotations.NullMarked;
