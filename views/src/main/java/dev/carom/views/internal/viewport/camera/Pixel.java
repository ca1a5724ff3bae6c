package dev.carom.views.internal.viewport.camera;

/** A place in the view, from its top left corner. */
public record Pixel(double x, double y) {}
