/**
 * The {@code carom} command: one class for each subcommand, and what they share. Nothing here is API.
 *
 * <p>Results go to standard output and everything else to standard error. Only {@code open} and {@code shot} load
 * JavaFX.
 */
@NullMarked
package dev.carom.app;

import org.jspecify.annotations.NullMarked;
