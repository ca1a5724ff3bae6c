/** Runs a game's jobs and hooks inside the tick. */
@NullMarked
package dev.carom.physics.internal.jobs;

import org.jspecify.annotations.NullMarked;
