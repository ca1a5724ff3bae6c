package dev.carom.views.internal.viewport.paint;

/**
 * How finely shapes are drawn. While the picture moves, meshes are simplified and short edges left out until they fit a
 * budget. At rest nothing that shows is left out.
 */
final class Detail {
    /** In pixels: how far simplifying may move a vertex, and the length at which an edge starts to fade in. */
    private static final double FINE_ERROR = 1;

    private static final double FINE_EDGE = 7;
    private static final double MAX_ERROR = 8;
    private static final double MAX_EDGE = 60;

    private static final int MESH_FACE_BUDGET = 60_000;
    private static final int EDGE_BUDGET = 4_000;

    /** What the picture under way has drawn. */
    int meshFaces;

    int edges;

    private double draftError = FINE_ERROR;
    private double draftEdge = FINE_EDGE;
    private boolean isDraft;

    void begin(boolean isMoving) {
        isDraft = isMoving;
        meshFaces = 0;
        edges = 0;
    }

    double error() {
        return isDraft ? draftError : FINE_ERROR;
    }

    double shortestEdge() {
        return isDraft ? draftEdge : FINE_EDGE;
    }

    /** Sets the next draft by this picture's counts, and tells whether this one left anything out. */
    boolean end() {
        boolean isCoarse = error() > FINE_ERROR || shortestEdge() > FINE_EDGE;
        draftError = adapted(error(), (double) meshFaces / MESH_FACE_BUDGET, FINE_ERROR, MAX_ERROR);
        draftEdge = adapted(shortestEdge(), (double) edges / EDGE_BUDGET, FINE_EDGE, MAX_EDGE);
        return isCoarse;
    }

    /** Counts fall with about the square of the size. The size comes back slowly and only from well under the budget, so it does not flicker. */
    private static double adapted(double size, double load, double least, double most) {
        return Math.max(
                least, Math.min(most, size * (load > 1 ? Math.sqrt(Math.min(load, 9)) : load < 0.5 ? 0.97 : 1)));
    }
}
