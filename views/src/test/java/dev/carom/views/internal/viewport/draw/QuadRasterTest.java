package dev.carom.views.internal.viewport.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class QuadRasterTest {
    private static final int SIDE = 96;
    private static final int CELL = 16;

    @Test
    void quadsThatShareEdgesCoverEachPixelOnce() {
        Random random = new Random(1);
        for (int round = 0; round < 40; round++) {
            // Every other grid has its corners on the centres of pixels, where the rules of rounding decide.
            boolean isSnapped = round % 2 == 0;
            double[][] offsets = new double[81][];
            Arrays.setAll(
                    offsets,
                    corner -> random.doubles(2, -3, 3)
                            .map(offset -> isSnapped ? Math.rint(offset) + 0.5 : offset)
                            .toArray());
            int[] covers = new int[SIDE * SIDE];
            for (int cell = 0; cell < 64; cell++) {
                int first = cell + cell / 8;
                int[] pixels = round % 4 < 2
                        ? draw(offsets, first, first + 1, first + 10, first + 9)
                        : draw(offsets, first, first + 9, first + 10, first + 1);
                Arrays.setAll(covers, at -> covers[at] + (pixels[at] == 0 ? 0 : 1));
            }
            assertThat(covers).containsOnly(1);
        }
    }

    /** Draws one quad of a grid of nine corners each way, which reaches past the image. */
    private static int[] draw(double[][] offsets, int... corners) {
        PrimitiveList quads = new PrimitiveList(PrimitiveList.QUAD);
        int start = quads.add(Paint.flat(0xffffffff, 1));
        for (int at = 0; at < 4; at++) {
            int corner = corners[at];
            quads.corner(
                    start,
                    at,
                    CELL * (corner % 9 - 1) + offsets[corner][0],
                    CELL * (Math.floorDiv(corner, 9) - 1) + offsets[corner][1],
                    0.5,
                    1);
        }
        FrameBuffer buffer = new FrameBuffer();
        buffer.resize(SIDE, SIDE);
        buffer.clear(buffer, 0, SIDE, 0);
        new QuadRaster(buffer).draw(quads, 0);
        return buffer.pixels;
    }
}
