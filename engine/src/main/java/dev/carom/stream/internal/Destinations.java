package dev.carom.stream.internal;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where a sender's ticks go. With 0 seconds it keeps no history. */
public record Destinations(
        @Nullable InetSocketAddress listener,
        String token,
        @Nullable Path file,
        double historySeconds,
        @Nullable Path failureFile) {}
