/**
 * Turns candidate pairs into contacts, removes those on internal edges, and matches them with the last pass for warm
 * starting.
 */
@NullMarked
package dev.carom.physics.internal.narrowphase;

import org.jspecify.annotations.NullMarked;
