/** Ways to try a level without changing it: a ruler, a test ball and a player-sized capsule. */
@NullMarked
package dev.carom.views.internal.tools.probe;

import org.jspecify.annotations.NullMarked;
