package dev.carom.views.internal.viewport.draw;

import java.util.Arrays;

/** One list of primitives as textured triangles, ready for a JavaFX mesh. It is filled off the FX thread. */
final class MeshData {
    /** How much nearer the last translucent face is pulled than the first, so that flush ones do not flicker. */
    private static final float TRANSLUCENT_SPREAD = 4e-4f;

    /** Perspective would skew a line's texture, so a line is cut wherever the logarithm of its depth has changed by this much. */
    private static final double PIECE_DEPTH = 0.3;

    private static final int MAX_PIECES = 12;

    private static final int[] QUAD_CORNERS = {0, 1, 2, 0, 2, 3};

    private final Atlas atlas;
    float[] points = {};
    float[] texCoords = {};
    int corners;

    private final DepthOrder order = new DepthOrder();
    private final ScreenSpace space;
    private long paint;
    private int tileX;
    private int tileY;

    MeshData(Atlas atlas, ScreenSpace space) {
        this.space = space;
        this.atlas = atlas;
    }

    void fillWithFaces(PrimitiveList triangles, PrimitiveList quads) {
        start();
        for (int mark = 0; mark < triangles.count; mark++) {
            triangle(triangles, mark, 1);
        }
        for (int mark = 0; mark < quads.count; mark++) {
            use(quads.paints[mark]);
            for (int corner : QUAD_CORNERS) {
                faceCorner(quads.data, mark * PrimitiveList.QUAD + corner * PrimitiveList.CORNER, 1);
            }
        }
    }

    /** JavaFX lets translucent faces hide what is drawn after them, so they go from far to near. */
    void fillTranslucent(PrimitiveList marks) {
        start();
        sortFarToNear(marks, PrimitiveList.TRIANGLE, 3);
        for (int rank = 0; rank < marks.count; rank++) {
            triangle(marks, order.item(rank), 1 + TRANSLUCENT_SPREAD * (rank + 1) / marks.count);
        }
    }

    void fillWithLines(PrimitiveList marks, boolean sorted) {
        start();
        if (sorted) {
            sortFarToNear(marks, PrimitiveList.LINE, 2);
        }
        for (int rank = 0; rank < marks.count; rank++) {
            line(marks, sorted ? order.item(rank) : rank);
        }
    }

    void fillWithDiscs(PrimitiveList marks) {
        start();
        float[] data = marks.data;
        for (int mark = 0; mark < marks.count; mark++) {
            use(marks.paints[mark]);
            int at = mark * PrimitiveList.DISC;
            float radius = (float) Math.sqrt(Math.abs(data[at + 3] * data[at + 6] - data[at + 4] * data[at + 5]));
            float margin = Math.min(1.4f, 1 + 1 / radius);
            for (int corner = 0; corner < 6; corner++) {
                float u = isAtEnd(corner) ? margin : -margin;
                float v = isAtLeft(corner) ? margin : -margin;
                corner(
                        data[at] + u * data[at + 3] + v * data[at + 5],
                        data[at + 1] + u * data[at + 4] + v * data[at + 6],
                        data[at + 2],
                        Atlas.DISC_TILE / 2f + u * Atlas.DISC_RADIUS,
                        Atlas.DISC_TILE / 2f + v * Atlas.DISC_RADIUS);
            }
        }
    }

    private void start() {
        corners = 0;
        paint = 0;
    }

    private void sortFarToNear(PrimitiveList marks, int stride, int cornerCount) {
        order.clear();
        for (int mark = 0; mark < marks.count; mark++) {
            float sum = 0;
            for (int corner = 0; corner < cornerCount; corner++) {
                sum += marks.data[mark * stride + corner * PrimitiveList.CORNER + 2];
            }
            order.add(mark, sum);
        }
        order.sort();
    }

    private void triangle(PrimitiveList marks, int mark, float pull) {
        use(marks.paints[mark]);
        float[] data = marks.data;
        for (int at = mark * PrimitiveList.TRIANGLE;
                at < (mark + 1) * PrimitiveList.TRIANGLE;
                at += PrimitiveList.CORNER) {
            faceCorner(data, at, pull);
        }
    }

    private void faceCorner(float[] data, int at, float pull) {
        corner(data[at], data[at + 1], data[at + 2] * pull, Atlas.STRIP_FILL, 0.5f + data[at + 3]);
    }

    /** A line is a quad one pixel wider than itself, across which the texture fades in and out. */
    private void line(PrimitiveList marks, int mark) {
        use(marks.paints[mark]);
        float[] data = marks.data;
        int from = mark * PrimitiveList.LINE;
        int to = from + PrimitiveList.CORNER;
        float thickness = data[to + PrimitiveList.CORNER];
        float dx = data[to] - data[from];
        float dy = data[to + 1] - data[from + 1];
        float scale = (thickness + 1) / 2 / Math.max(1e-6f, (float) Math.sqrt(dx * dx + dy * dy));
        int section = Math.max(0, Math.min(2, (int) (thickness - 0.6f)));
        double ratio = space.isPerspective() ? data[to + 2] / data[from + 2] : 1;
        int pieces = ratio == 1 ? 1 : (int) Math.min(MAX_PIECES, Math.ceil(Math.abs(Math.log(ratio)) / PIECE_DEPTH));
        float start = 0;
        for (int piece = 1; piece <= pieces; piece++) {
            float end = piece == pieces ? 1 : (float) ((Math.pow(ratio, (double) piece / pieces) - 1) / (ratio - 1));
            for (int corner = 0; corner < 6; corner++) {
                float share = isAtEnd(corner) ? end : start;
                float side = isAtLeft(corner) ? scale : -scale;
                float u = Atlas.SECTION_STARTS[section] + 0.5f + (isAtLeft(corner) ? section + 2 : 0);
                corner(
                        data[from] + share * dx - dy * side,
                        data[from + 1] + share * dy + dx * side,
                        data[from + 2] + share * (data[to + 2] - data[from + 2]),
                        u,
                        0.5f + data[from + 3] + share * (data[to + 3] - data[from + 3]));
            }
            start = end;
        }
    }

    /** With {@link #isAtLeft}, places the six corners of a quad's two triangles. */
    private static boolean isAtEnd(int corner) {
        return (0b010110 >> corner & 1) != 0;
    }

    private static boolean isAtLeft(int corner) {
        return (0b110100 >> corner & 1) != 0;
    }

    private void use(long next) {
        if (next != paint) {
            paint = next;
            int tile = atlas.tileOf(next);
            tileX = tile % atlas.width;
            tileY = tile / atlas.width;
        }
    }

    private void corner(float x, float y, float nearness, float u, float v) {
        if (3 * corners + 3 > points.length) {
            points = Arrays.copyOf(points, 6 * (corners + 64));
            texCoords = Arrays.copyOf(texCoords, 4 * (corners + 64));
        }
        space.put(points, 3 * corners, x, y, nearness);
        texCoords[2 * corners] = (tileX + u) / atlas.width;
        texCoords[2 * corners + 1] = (tileY + v) / atlas.height;
        corners++;
    }
}
