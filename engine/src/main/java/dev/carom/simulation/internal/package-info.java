/** What ties the bridges to a tick. It is here because the bridges themselves may not know the gameplay package. */
@NullMarked
package dev.carom.simulation.internal;

import org.jspecify.annotations.NullMarked;
