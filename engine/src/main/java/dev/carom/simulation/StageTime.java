package dev.carom.simulation;

/** How long one stage or system took in the last tick. */
public record StageTime(String name, long nanoseconds) {}
