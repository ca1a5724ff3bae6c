package dev.carom.views.internal.tools.snap;

import dev.carom.geometry.Separation;

/** How deep something is in a neighbour, and where. */
public record NeighbourOverlap(Neighbour neighbour, Separation separation) {
    public double depth() {
        return -separation.gap();
    }
}
