package dev.carom.views.internal.tools.space;

import dev.carom.geometry.Separation;

/** How deep something is in a neighbour, and where. */
public record Overlap(Neighbour neighbour, Separation separation) {
    public double depth() {
        return -separation.gap();
    }
}
