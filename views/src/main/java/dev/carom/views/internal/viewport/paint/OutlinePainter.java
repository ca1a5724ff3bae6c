package dev.carom.views.internal.viewport.paint;

/** Draws the creases, seams and silhouette of a posed mesh. Short edges fade out, or small things would be a mass of lines. */
final class OutlinePainter {
    /** An edge is at its full opacity at this many times the shortest length. */
    private static final double FULL_LENGTH = 3.1;

    private static final double SEAM_OPACITY = 0.3;
    private static final double MIN_OPACITY = 0.04;

    /** The main edges of a translucent mesh are all that shows of it, and are drawn down to this share of the shortest length. */
    private static final double BARE_SHARE = 0.2;

    private final Clipper clipper;
    private final PosedMesh posed;
    private final Detail detail;

    OutlinePainter(Clipper clipper, PosedMesh posed, Detail detail) {
        this.clipper = clipper;
        this.posed = posed;
        this.detail = detail;
    }

    /**
     * Outlines a convex shape whose vertices are in the clipper's pool.
     *
     * @param diameter of a round shape, in pixels. Its edges fade by that, as each is short however large the shape.
     */
    void convex(ShapeStyle style, double diameter) {
        int[] edges = posed.mesh.edges().data;
        for (int at = 0; at < edges.length; at += MeshEdges.STRIDE) {
            double opacity = opacityOf(edges, at, style);
            if (opacity > 0) {
                line(edges[at], edges[at + 1], opacity, diameter, style);
            }
        }
    }

    /** Outlines a part of a triangle mesh, and looks at no edge that is too short to show. */
    void sheet(MeshPart part, ShapeStyle style, double pixelsPerMetre) {
        double shortest =
                detail.shortestEdge() / pixelsPerMetre * (style.fill() == ShapeStyle.Fill.TRANSLUCENT ? BARE_SHARE : 1);
        if (part.longestSide < shortest) {
            return;
        }
        posed.mesh = part.full;
        MeshEdges edges = part.full.edges();
        for (int edge = 0; edge < edges.lengths.length && edges.lengths[edge] >= shortest; edge++) {
            int at = edge * MeshEdges.STRIDE;
            double opacity = opacityOf(edges.data, at, style);
            if (opacity > 0) {
                clipper.forget();
                line(posed.place(edges.data[at]), posed.place(edges.data[at + 1]), opacity, 0, style);
            }
        }
    }

    private double opacityOf(int[] edges, int at, ShapeStyle style) {
        boolean first = posed.eyeSide(edges[at + 2]) * posed.outward > 0;
        boolean isSilhouette = first != ((posed.eyeSide(edges[at + 3]) * posed.outward > 0) ^ (edges[at + 5] == 1));
        boolean hasSeams = style.fill() == ShapeStyle.Fill.TRANSLUCENT || posed.mesh.kind != RenderMesh.Kind.ROUND;
        int kind = edges[at + 4];
        double opacity =
                isSilhouette || kind == MeshEdges.CREASE ? 1 : kind == MeshEdges.SEAM && hasSeams ? SEAM_OPACITY : 0;
        return opacity * (isSilhouette || first || posed.mesh.kind == RenderMesh.Kind.SHEET ? 1 : style.backEdges());
    }

    private void line(int from, int to, double full, double diameter, ShapeStyle style) {
        double length = Math.max(diameter, clipper.pixelsBetween(from, to));
        boolean fades = !(style.fill() == ShapeStyle.Fill.TRANSLUCENT && full == 1);
        double opacity = full * (fades ? Math.min(1, (length / detail.shortestEdge() - 1) / (FULL_LENGTH - 1)) : 1);
        if (opacity > MIN_OPACITY) {
            int before = clipper.drawList.lines.count();
            clipper.line(from, to, opacity * style.edgeOpacity(), opacity * style.edgeOpacity());
            detail.edges += clipper.drawList.lines.count() - before;
        }
    }
}
