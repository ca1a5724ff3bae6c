/**
 * Measures Carom beside PhysX and Jolt, on the same scenes and in the same run, and holds each figure against its
 * target. Start it with {@code tests/benchmark}.
 */
@NullMarked
package dev.carom.benchmarks;

import org.jspecify.annotations.NullMarked;
