/**
 * Adapters between the simulation and a game: signals, audio, navigation, the game's player and Jolt. Systems write requests as data,
 * and the bridges drain them at the sync point that ends each tick, on the thread that steps the world.
 */
@NullMarked
package dev.carom.bridge;

import org.jspecify.annotations.NullMarked;
