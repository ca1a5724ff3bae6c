package dev.carom.debug.internal.recording;

import dev.carom.bridge.NavView;
import dev.carom.debug.internal.frame.Cells;
import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.Overlays;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.frame.Statistics;
import dev.carom.debug.internal.history.Write;
import dev.carom.debug.internal.tick.LiveTickView;
import dev.carom.debug.internal.tick.TickEvents;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.ecs.Description;
import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.internal.Packed;
import dev.carom.ecs.internal.Storage;
import dev.carom.ecs.internal.Table;
import dev.carom.ecs.internal.ValueCodec;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.scene.LoadedScene;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** Lays one tick out as columns. {@link RecordedTickView} reads them, and the two must name them alike for ever. */
final class TickWriter {
    private static final FrameRequest BODY_STATE = new FrameRequest(Set.of(FrameRequest.Part.BODY_STATE), List.of());

    private final ColumnWriter columns;
    private final ValuePoolWriter values;
    private final FrameBodies bodies = new FrameBodies();
    private final Contacts contacts = new Contacts();
    private final Cells cells = new Cells();
    private LoadedScene ordered = LoadedScene.NOTHING;
    private long[] fileOrder = {};
    private List<PosedCollider> shaped = List.of();
    private long[] staticShapes = {};

    TickWriter(ColumnWriter columns, ValuePoolWriter values) {
        this.columns = columns;
        this.values = values;
    }

    void write(LiveTickView moment, LoadedScene loaded, List<Write> writes, List<String> hits) throws IOException {
        writeWorld(moment);
        writeDocument(moment, loaded);
        writeBodies(moment);
        writeContacts(moment);
        writeSolids(moment);
        writeHappenings(moment.events());
        writeTexts("hits", hits);
        writeStatistics(moment.statistics());
        writeOverlays(moment);
        columns.longs(
                "writes",
                writes.isEmpty() ? 0 : 1,
                unused -> values.once(out -> WriteCodec.write(out, writes, values)));
    }

    private void writeWorld(LiveTickView moment) throws IOException {
        Storage storage = Storage.of(moment.simulation().world());
        columns.ints("versions", moment.entityCapacity(), moment::versionAt);
        List<Table<?>> tables =
                storage.tables().stream().filter(table -> table.size() > 0).toList();
        columns.longs(
                "components",
                tables.size(),
                at -> values.description(tables.get(at).type().description()));
        for (Table<?> table : tables) {
            writeTable(table);
        }
        List<Record> singletons = storage.singletons();
        columns.longs("singletons", singletons.size(), at -> values.largeRecord(singletons.get(at)));
    }

    private <T extends Record> void writeTable(Table<T> table) throws IOException {
        Description description = table.type().description();
        columns.ints(RecordedColumns.rowsColumn(description), table.size(), table::entityIndexAt);
        for (int index = 0; index < description.fields().size(); index++) {
            FieldDescription field = description.fields().get(index);
            String name = RecordedColumns.fieldColumn(description, field.name());
            int count = table.size() * RecordedColumns.width(field.kind());
            int place = index;
            switch (field.kind()) {
                case NUMBER, VECTOR, ROTATION ->
                    columns.doubles(name, table.columns().doubles(index), count);
                case TEXT ->
                    columns.longs(
                            name,
                            count,
                            row -> values.text((String) table.columns().references(place)[row]));
                case RECORD, LIST ->
                    columns.longs(
                            name,
                            count,
                            row -> values.shared(
                                    table.columns().references(place)[row],
                                    out -> ValueCodec.write(
                                            out,
                                            field,
                                            table.type().values(table.get(row)).get(place))));
                default -> columns.ints(name, table.columns().ints(index), count);
            }
        }
    }

    private void writeDocument(TickView view, LoadedScene loaded) throws IOException {
        if (loaded != ordered) {
            ordered = loaded;
            fileOrder = loaded.scene().entries().stream()
                    .flatMap(entry -> loaded.colliderOf(entry.id()).stream())
                    .mapToLong(ColliderKeys::of)
                    .toArray();
        }
        columns.longs("entries", fileOrder.length, at -> fileOrder[at]);
        columns.longs(
                "layerNames", Integer.SIZE, at -> values.text(view.layerNames().getOrDefault(at + 1, "")));
    }

    private void writeBodies(TickView view) throws IOException {
        view.listBodies(bodies, BODY_STATE);
        columns.longs("bodies.key", bodies.count, at -> bodies.keys[at]);
        columns.ints("bodies.flags", bodies.flags, bodies.count);
        columns.ints("bodies.contacts", bodies.contactCounts, bodies.count);
        columns.ints("bodies.tier", bodies.lodTiers, bodies.count);
        view.listCells(cells);
        columns.doubles(
                "cells.grid", new double[] {cells.size, cells.origin.x(), cells.origin.y(), cells.origin.z()}, 4);
        columns.ints("cells.place", cells.coordinates, 3 * cells.count);
        columns.doubles("cells.size", cells.otherSizes, cells.count);
        columns.ints("cells.load", cells.loads, cells.count);
    }

    private void writeContacts(TickView view) throws IOException {
        view.listContacts(contacts, true);
        int count = contacts.count;
        columns.longs("contacts.first", count, at -> contacts.first[at]);
        columns.longs("contacts.second", count, at -> contacts.second[at]);
        columns.longs("contacts.point", 3 * count, at -> shortened(contacts.points[at]));
        columns.floats("contacts.normal", contacts.normals, 3 * count);
        columns.floats("contacts.depth", contacts.depths, count);
        columns.floats("contacts.impulse", contacts.impulses, count);
        columns.floats("contacts.friction", contacts.frictions, 3 * count);
        columns.ints("contacts.birth", contacts.births, count);
        columns.ints("contacts.flags", contacts.flags, count);
    }

    /** Drops the three lowest bytes, which do not compress. What is left is good to 4 µm at a kilometre. */
    private static long shortened(double coordinate) {
        return Double.doubleToRawLongBits(coordinate) & ~0xFFFFFFL;
    }

    @SuppressWarnings("ReferenceEquality") // The list stays the same while no static changes.
    private void writeSolids(TickView view) throws IOException {
        if (view.statics() != shaped) {
            shaped = view.statics();
            staticShapes = shapes(shaped);
        }
        writeSolids("statics", shaped, staticShapes);
        writeSolids("kinematics", view.kinematics(), shapes(view.kinematics()));
    }

    private long[] shapes(List<PosedCollider> solids) throws IOException {
        long[] shapes = new long[solids.size()];
        for (int at = 0; at < shapes.length; at++) {
            shapes[at] = values.shape(solids.get(at).shape());
        }
        return shapes;
    }

    private void writeSolids(String group, List<PosedCollider> solids, long[] shapes) throws IOException {
        int count = solids.size();
        double[] positions = new double[3 * count];
        double[] rotations = new double[4 * count];
        for (int at = 0; at < count; at++) {
            Packed.putVector(positions, 3 * at, solids.get(at).pose().position());
            Packed.putRotation(rotations, 4 * at, solids.get(at).pose().rotation());
        }
        columns.longs(
                group + ".key", count, at -> ColliderKeys.of(solids.get(at).id()));
        columns.longs(group + ".shape", count, at -> shapes[at]);
        columns.doubles(group + ".position", positions, positions.length);
        columns.doubles(group + ".rotation", rotations, rotations.length);
        columns.ints(group + ".layer", count, at -> solids.get(at).layer());
        columns.ints(group + ".mask", count, at -> solids.get(at).mask());
        columns.ints(group + ".trigger", count, at -> solids.get(at).trigger() ? 1 : 0);
        columns.ints(group + ".surface", count, at -> solids.get(at).type() == BodyType.SURFACE ? 1 : 0);
    }

    private void writeHappenings(TickEvents events) throws IOException {
        columns.ints("events.kind", events.kinds, events.count);
        columns.longs("events.first", events.count, at -> events.first[at]);
        columns.longs("events.second", events.count, at -> events.second[at]);
        List<Long> departed = List.copyOf(events.departed.keySet());
        columns.longs("departed.key", departed.size(), departed::get);
        writeTexts("departed.name", List.copyOf(events.departed.values()));
    }

    private void writeTexts(String name, List<String> texts) throws IOException {
        columns.longs(name, texts.size(), at -> values.text(texts.get(at)));
    }

    private void writeStatistics(Statistics statistics) throws IOException {
        double[] totals = {
            statistics.entities(),
            statistics.bodies(),
            statistics.sleeping(),
            statistics.candidates(),
            statistics.contacts(),
            statistics.tickMillis()
        };
        columns.doubles("totals", totals, totals.length);
        writeFigures("stages", statistics.stages());
        writeFigures("drops", statistics.drops());
    }

    private void writeFigures(String group, List<Statistics.Figure> figures) throws IOException {
        writeTexts(
                group + ".label", figures.stream().map(Statistics.Figure::label).toList());
        columns.ints(
                group + ".value",
                figures.size(),
                at -> Float.floatToRawIntBits((float) figures.get(at).value()));
    }

    private void writeOverlays(TickView view) throws IOException {
        List<Overlays.Cast> casts = view.casts();
        writePoints("casts.from", casts.stream().map(Overlays.Cast::from).toList());
        writePoints("casts.to", casts.stream().map(Overlays.Cast::to).toList());
        writePoints(
                "casts.hit",
                casts.stream()
                        .map(cast -> cast.hit().orElse(Vec3.all(Double.NaN)))
                        .toList());
        columns.doubles(
                "casts.radius",
                casts.stream().mapToDouble(Overlays.Cast::radius).toArray(),
                casts.size());
        NavView navigation = view.navigation();
        columns.longs(
                "nav.mesh", navigation.mesh().triangles().isEmpty() ? 0 : 1, unused -> values.shape(navigation.mesh()));
        columns.ints(
                "nav.corners",
                navigation.paths().size(),
                at -> navigation.paths().get(at).size());
        writePoints(
                "nav.points", navigation.paths().stream().flatMap(List::stream).toList());
    }

    private void writePoints(String name, List<Vec3> points) throws IOException {
        columns.longs(
                name,
                3 * points.size(),
                at -> Double.doubleToRawLongBits(points.get(at / 3).get(at % 3)));
    }
}
