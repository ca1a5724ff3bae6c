package dev.carom.geometry;

/** Three indices into a list of vertices. */
public record Triangle(int a, int b, int c) {}
