package dev.carom.physics;

/** A cell of the hash grid, counted from the origin on each axis. */
public record Cell(long x, long y, long z) {}
