/** The worker threads that every stage shares. */
@NullMarked
package dev.carom.physics.internal.parallel;

import org.jspecify.annotations.NullMarked;
