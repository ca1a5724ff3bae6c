/**
 * The {@code carom} command line. Nothing here or in the subpackages is API.
 *
 * <p>Results go to standard output and everything else to standard error. Only {@code open} and {@code shot} load
 * JavaFX.
 */
@NullMarked
package dev.carom.app;

import org.jspecify.annotations.NullMarked;
