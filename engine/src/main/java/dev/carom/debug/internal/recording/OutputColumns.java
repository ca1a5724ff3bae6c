package dev.carom.debug.internal.recording;

import dev.carom.ecs.internal.Packed;
import dev.carom.stream.internal.Drawing;
import dev.carom.stream.internal.TickOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes and reads the columns of a game's own output. */
final class OutputColumns {
    /** From, to, radius, half extents and rotation. */
    private static final int DRAWING_STRIDE = 14;
    /** From, to and rotation. */
    private static final int QUERY_STRIDE = 10;

    private OutputColumns() {}

    static void write(TickOutput output, ColumnWriter columns, ValuePoolWriter values) throws IOException {
        writeDrawings(output.drawings(), columns, values);
        writeQueries(output.queries(), columns, values);
        columns.texts("log", output.log(), values);
        columns.texts("marks", output.marks(), values);
        columns.texts("values.name", List.copyOf(output.values().keySet()), values);
        columns.doubles(
                "values.number",
                output.values().values().stream()
                        .mapToDouble(Double::doubleValue)
                        .toArray(),
                output.values().size());
    }

    private static void writeDrawings(List<Drawing> drawings, ColumnWriter columns, ValuePoolWriter values)
            throws IOException {
        double[] numbers = new double[DRAWING_STRIDE * drawings.size()];
        int at = 0;
        for (Drawing drawing : drawings) {
            Packed.putVector(numbers, at, drawing.from());
            Packed.putVector(numbers, at + 3, drawing.to());
            numbers[at + 6] = drawing.radius();
            Packed.putVector(numbers, at + 7, drawing.halfExtents());
            Packed.putRotation(numbers, at + 10, drawing.rotation());
            at += DRAWING_STRIDE;
        }
        columns.doubles("draw.numbers", numbers, numbers.length);
        columns.ints("draw.color", drawings.size(), row -> drawings.get(row).color());
        columns.texts(
                "draw.kind",
                drawings.stream().map(drawing -> drawing.kind().name()).toList(),
                values);
        columns.texts("draw.channel", drawings.stream().map(Drawing::channel).toList(), values);
        columns.texts("draw.text", drawings.stream().map(Drawing::text).toList(), values);
    }

    private static void writeQueries(
            List<TickOutput.ReportedQuery> queries, ColumnWriter columns, ValuePoolWriter values) throws IOException {
        double[] numbers = new double[QUERY_STRIDE * queries.size()];
        for (int row = 0; row < queries.size(); row++) {
            Packed.putVector(numbers, QUERY_STRIDE * row, queries.get(row).from());
            Packed.putVector(numbers, QUERY_STRIDE * row + 3, queries.get(row).to());
            Packed.putRotation(numbers, QUERY_STRIDE * row + 6, queries.get(row).rotation());
        }
        columns.doubles("queries.numbers", numbers, numbers.length);
        columns.longs(
                "queries.shape",
                queries.size(),
                row -> values.shape(queries.get(row).shape()));
        columns.ints("queries.mask", queries.size(), row -> queries.get(row).mask());
        columns.ints(
                "queries.hitCount",
                queries.size(),
                row -> queries.get(row).hits().size());
        columns.texts(
                "queries.name",
                queries.stream().map(TickOutput.ReportedQuery::name).toList(),
                values);
        columns.texts(
                "queries.hit",
                queries.stream().flatMap(query -> query.hits().stream()).toList(),
                values);
    }

    static TickOutput read(ColumnReader columns, ValuePoolReader values) {
        List<String> names = columns.texts("values.name", values);
        double[] numbers = columns.doubles("values.number");
        Map<String, Double> plotted = new LinkedHashMap<>();
        for (int row = 0; row < names.size(); row++) {
            plotted.put(names.get(row), numbers[row]);
        }
        return new TickOutput(
                readDrawings(columns, values),
                columns.texts("log", values),
                plotted,
                columns.texts("marks", values),
                readQueries(columns, values));
    }

    private static List<Drawing> readDrawings(ColumnReader columns, ValuePoolReader values) {
        double[] numbers = columns.doubles("draw.numbers");
        int[] colors = columns.ints("draw.color");
        List<String> kinds = columns.texts("draw.kind", values);
        List<String> channels = columns.texts("draw.channel", values);
        List<String> texts = columns.texts("draw.text", values);
        return IntStream.range(0, colors.length)
                .mapToObj(row -> {
                    int at = DRAWING_STRIDE * row;
                    return new Drawing(
                            Drawing.Kind.valueOf(kinds.get(row)),
                            channels.get(row),
                            colors[row],
                            Packed.vector(numbers, at),
                            Packed.vector(numbers, at + 3),
                            numbers[at + 6],
                            Packed.vector(numbers, at + 7),
                            Packed.rotation(numbers, at + 10),
                            texts.get(row));
                })
                .toList();
    }

    private static List<TickOutput.ReportedQuery> readQueries(ColumnReader columns, ValuePoolReader values) {
        double[] numbers = columns.doubles("queries.numbers");
        List<String> names = columns.texts("queries.name", values);
        List<String> hits = columns.texts("queries.hit", values);
        List<TickOutput.ReportedQuery> queries = new ArrayList<>();
        for (int row = 0, firstHit = 0; row < names.size(); row++) {
            int at = QUERY_STRIDE * row;
            int hitCount = (int) columns.longs("queries.hitCount")[row];
            queries.add(new TickOutput.ReportedQuery(
                    names.get(row),
                    Packed.vector(numbers, at),
                    Packed.vector(numbers, at + 3),
                    values.shape(columns.longs("queries.shape")[row]),
                    Packed.rotation(numbers, at + 6),
                    (int) columns.longs("queries.mask")[row],
                    hits.subList(firstHit, firstHit + hitCount)));
            firstHit += hitCount;
        }
        return queries;
    }
}
