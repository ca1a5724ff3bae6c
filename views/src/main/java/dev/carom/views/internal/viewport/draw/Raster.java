package dev.carom.views.internal.viewport.draw;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;

/** Draws an image into an array of pixels, band after band of rows. Where there are cores to spare, they share the bands. */
public final class Raster {
    /** Added to a primitive's nearness, this puts it before everything. */
    private static final float ON_TOP = 2;

    private static final int MAX_THREADS = 8;

    private final FrameBuffer whole = new FrameBuffer();
    private final List<Worker> workers;
    private final List<Pass> passes = List.of(
            new Pass(list -> list.faces, (worker, marks, mark) -> worker.triangles.draw(marks, mark, true)),
            new Pass(list -> list.quads, (worker, marks, mark) -> worker.quads.draw(marks, mark)),
            new Pass(list -> list.discs, (worker, marks, mark) -> worker.discs.draw(marks, mark, 0)),
            new Pass(list -> list.lines, (worker, marks, mark) -> worker.lines.draw(marks, mark, 0)),
            new Pass(list -> list.gridLines, (worker, marks, mark) -> worker.lines.draw(marks, mark, 0)),
            new Pass(list -> list.translucent, (worker, marks, mark) -> worker.triangles.draw(marks, mark, false)),
            new Pass(list -> list.faint, (worker, marks, mark) -> worker.triangles.draw(marks, mark, false)),
            new Pass(list -> list.topLines, (worker, marks, mark) -> worker.lines.draw(marks, mark, ON_TOP)),
            new Pass(list -> list.topDiscs, (worker, marks, mark) -> worker.discs.draw(marks, mark, ON_TOP)));

    /** What one thread keeps from image to image. */
    private static final class Worker {
        final FrameBuffer buffer = new FrameBuffer();
        final TriangleRaster triangles = new TriangleRaster(buffer);
        final QuadRaster quads = new QuadRaster(buffer);
        final DiscRaster discs = new DiscRaster(buffer);
        final LineRaster lines = new LineRaster(buffer);
    }

    private interface Drawer {
        void draw(Worker worker, PrimitiveList marks, int mark);
    }

    /** One of an image's lists, and how each of its primitives is drawn. */
    private record Pass(Function<DrawList, PrimitiveList> list, Drawer drawer, RowBins bins) {
        Pass(Function<DrawList, PrimitiveList> list, Drawer drawer) {
            this(list, drawer, new RowBins());
        }
    }

    public Raster() {
        this(Math.max(1, Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors() / 2)));
    }

    public Raster(int threads) {
        workers = Stream.generate(Worker::new).limit(threads).toList();
    }

    /** Returns opaque ARGB, row by row. The array is reused by the next {@link #draw}. */
    public int[] pixels() {
        return whole.pixels;
    }

    public int width() {
        return whole.width;
    }

    int height() {
        return whole.height;
    }

    public void draw(DrawList drawList) {
        whole.resize(drawList.width, drawList.height);
        int bands = (drawList.height + RowBins.ROWS - 1) / RowBins.ROWS;
        passes.forEach(pass -> pass.bins.fill(pass.list.apply(drawList), bands));
        AtomicInteger next = new AtomicInteger();
        workers.parallelStream().forEach(worker -> {
            for (int band = next.getAndIncrement(); band < bands; band = next.getAndIncrement()) {
                draw(drawList, band, worker);
            }
        });
    }

    private void draw(DrawList drawList, int band, Worker worker) {
        worker.buffer.clear(
                whole, band * RowBins.ROWS, Math.min(whole.height, (band + 1) * RowBins.ROWS), drawList.background);
        for (Pass pass : passes) {
            PrimitiveList marks = pass.list.apply(drawList);
            for (int at = 0; at < pass.bins.size(band); at++) {
                pass.drawer.draw(worker, marks, pass.bins.get(band, at));
            }
        }
    }
}
