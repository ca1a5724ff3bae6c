/** Measures the real window: its frame rate against an empty scene's, and how long its thread is ever held up. */
@NullMarked
package dev.carom.benchmarks.view;

import org.jspecify.annotations.NullMarked;
