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
import dev.carom.debug.internal.tick.ComponentColumns;
import dev.carom.debug.internal.tick.SourceTick;
import dev.carom.debug.internal.tick.TickEvents;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.ecs.Description;
import dev.carom.ecs.FieldDescription;
import dev.carom.ecs.internal.Packed;
import dev.carom.ecs.internal.ValueCodec;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.scene.LoadedScene;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Writes one tick as columns. {@link RecordedTickView} reads them, and their names are part of the file format. */
final class TickWriter {
    private static final FrameRequest BODY_STATE = new FrameRequest(
            Set.of(FrameRequest.Part.BODY_STATE, FrameRequest.Part.MASS_CENTERS, FrameRequest.Part.ISLANDS), List.of());

    /** Drops the three lowest bytes, which do not compress. What is left is good to 4 µm at a kilometre. */
    private static final long POINT_BITS = ~0xFFFFFFL;

    private final ColumnWriter columns;
    private final ValuePoolWriter values;
    private final FrameBodies bodies = new FrameBodies();
    private final Contacts scratch = new Contacts();
    private final Cells cells = new Cells();
    private final LightDetail light = new LightDetail();
    private boolean rounds;
    private LoadedScene ordered = LoadedScene.NOTHING;
    private long[] fileOrder = {};
    private Map<ComponentColumns, Long> revisions = Map.of();
    private List<PosedCollider> shaped = List.of();
    private long[] staticShapes = {};

    TickWriter(ColumnWriter columns, ValuePoolWriter values) {
        this.columns = columns;
        this.values = values;
    }

    void write(SourceTick view, LoadedScene loaded, List<Write> writes, boolean isLight) throws IOException {
        if (isLight != rounds) {
            revisions = Map.of();
            rounds = isLight;
        }
        columns.ints("rounded", rounds ? 1 : 0, unused -> 1);
        view.listBodies(bodies, BODY_STATE);
        if (rounds) {
            light.setBodies(bodies);
        }
        writeWorld(view);
        writeDocument(view, loaded);
        writeBodies(view);
        writeContacts(view);
        writeColliders(view);
        writeEvents(view.events());
        writeTexts("hits", view.events().hits);
        writeStatistics(view.statistics());
        writeOverlays(view);
        OutputColumns.write(view.output(), columns, values);
        columns.longs(
                "writes",
                writes.isEmpty() ? 0 : 1,
                unused -> values.once(out -> WriteCodec.write(out, writes, values)));
    }

    private void writeWorld(SourceTick view) throws IOException {

        columns.ints("versions", view.entityCapacity(), view::versionAt);
        List<ComponentColumns> tables = view.allColumns();
        columns.longs(
                "components",
                tables.size(),
                at -> values.description(tables.get(at).description()));
        Map<ComponentColumns, Long> before = revisions;
        revisions = new HashMap<>();
        for (ComponentColumns table : tables) {

            revisions.put(table, table.revision());
            boolean isUnchanged = table.revision() >= 0 && before.getOrDefault(table, -1L) == table.revision();
            String rows = RecordedColumns.rowsColumn(table.description());
            if (!isUnchanged || !columns.keepColumn(rows)) {
                columns.ints(rows, table.size(), table::entityIndexAt);
            }
            if (!isUnchanged || !columns.keep(RecordedColumns.fieldColumn(table.description(), ""))) {
                writeFields(table);
            }
        }
        List<Record> singletons = view.singletonRecords();
        columns.longs("singletons", singletons.size(), at -> values.largeRecord(singletons.get(at)));
    }

    private void writeNumbers(String name, ComponentColumns table, FieldDescription field) throws IOException {
        double[] numbers = table.doubles(field.name());
        int width = RecordedColumns.width(field.kind());
        Optional<Integer> places = LightDetail.placesOf(name).filter(unused -> rounds);
        if (places.isPresent()) {
            columns.rounded(
                    name,
                    table.size() * width,
                    places.get(),
                    at -> numbers[at],
                    at -> light.isRounded(table.entityIndexAt(at / width)));
        } else {
            columns.doubles(name, numbers, table.size() * width);
        }
    }

    private void writeFields(ComponentColumns table) throws IOException {
        Description description = table.description();

        for (FieldDescription field : description.fields()) {
            String name = RecordedColumns.fieldColumn(description, field.name());
            int count = table.size() * RecordedColumns.width(field.kind());
            switch (field.kind()) {
                case NUMBER, VECTOR, ROTATION -> writeNumbers(name, table, field);
                case TEXT, RECORD, LIST -> {
                    Object[] objects = table.objects(field.name());
                    columns.longs(
                            name,
                            count,
                            row -> objects[row] instanceof String text
                                    ? values.text(text)
                                    : values.shared(
                                            objects[row],
                                            out -> ValueCodec.write(
                                                    out, field, table.get(row).value(field.name()))));
                }
                default -> columns.ints(name, table.ints(field.name()), count);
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
        columns.longs("entries", fileOrder, fileOrder.length);
        columns.longs(
                "layerNames", Integer.SIZE, at -> values.text(view.layerNames().getOrDefault(at + 1, "")));
    }

    private void writeBodies(TickView view) throws IOException {
        columns.longs("bodies.key", bodies.keys, bodies.count);
        columns.ints("bodies.flags", bodies.flags, bodies.count);
        columns.ints("bodies.contacts", bodies.contactCounts, bodies.count);
        columns.ints("bodies.tier", bodies.lodTiers, bodies.count);
        columns.floats("bodies.center", bodies.massOffsets, 3 * bodies.count);
        columns.ints("bodies.island", bodies.islands, bodies.count);
        view.listCells(cells);
        columns.doubles(
                "cells.grid", new double[] {cells.size, cells.origin.x(), cells.origin.y(), cells.origin.z()}, 4);
        columns.ints("cells.place", cells.coordinates, 3 * cells.count);
        columns.doubles("cells.size", cells.otherSizes, cells.count);
        columns.ints("cells.load", cells.loads, cells.count);
    }

    private void writeContacts(SourceTick view) throws IOException {
        Contacts listed = view.detailedContacts(scratch);
        Contacts contacts = rounds ? light.arrange(listed) : listed;
        int count = contacts.count;
        columns.ints("contacts.unknown", view.knowsContacts() ? 0 : 1, unused -> 1);
        columns.longs("contacts.first", contacts.first, count);
        columns.longs("contacts.second", contacts.second, count);
        if (rounds) {
            columns.rounded(
                    "contacts.point", 3 * count, LightDetail.POINT_PLACES, at -> contacts.points[at], at -> true);
            columns.rounded(
                    "contacts.normal", 3 * count, LightDetail.NORMAL_PLACES, at -> contacts.normals[at], at -> true);
            columns.rounded("contacts.depth", count, LightDetail.DEPTH_PLACES, at -> contacts.depths[at], at -> true);
        } else {
            columns.doubles("contacts.point", contacts.points, 3 * count, POINT_BITS);
            columns.floats("contacts.normal", contacts.normals, 3 * count);
            columns.floats("contacts.depth", contacts.depths, count);
        }
        columns.floats("contacts.impulse", contacts.impulses, count);
        columns.floats("contacts.friction", contacts.frictions, 3 * count);
        columns.ints("contacts.birth", contacts.births, count);
        columns.ints("contacts.flags", contacts.flags, count);

        int manifoldPoints = contacts.manifoldStart(count);
        columns.ints("contacts.pointCount", manifoldPoints == 0 ? 0 : count, contacts::pointCount);
        columns.floats("contacts.manifold", contacts.manifolds, 3 * manifoldPoints);
    }

    @SuppressWarnings("ReferenceEquality") // The list stays the same while no static changes.
    private void writeColliders(TickView view) throws IOException {
        boolean isChanged = view.statics() != shaped;
        if (isChanged) {
            shaped = view.statics();
            staticShapes = shapes(shaped);
        }
        if (isChanged || !columns.keep("statics.")) {
            writeColliders("statics", shaped, staticShapes);
        }
        List<PosedCollider> kinematics = view.kinematics();
        writeColliders("kinematics", kinematics, shapes(kinematics));
    }

    private long[] shapes(List<PosedCollider> posedColliders) throws IOException {
        long[] shapes = new long[posedColliders.size()];
        for (int at = 0; at < shapes.length; at++) {
            shapes[at] = values.shape(posedColliders.get(at).shape());
        }
        return shapes;
    }

    private void writeColliders(String group, List<PosedCollider> posedColliders, long[] shapes) throws IOException {
        int count = posedColliders.size();
        double[] positions = new double[3 * count];
        double[] rotations = new double[4 * count];
        for (int at = 0; at < count; at++) {
            Packed.putVector(positions, 3 * at, posedColliders.get(at).pose().position());
            Packed.putRotation(rotations, 4 * at, posedColliders.get(at).pose().rotation());
        }
        columns.longs(
                group + ".key",
                count,
                at -> ColliderKeys.of(posedColliders.get(at).id()));
        columns.longs(group + ".shape", count, at -> shapes[at]);
        columns.doubles(group + ".position", positions, positions.length);
        columns.doubles(group + ".rotation", rotations, rotations.length);
        columns.ints(group + ".layer", count, at -> posedColliders.get(at).layer());
        columns.ints(group + ".mask", count, at -> posedColliders.get(at).mask());
        columns.ints(group + ".trigger", count, at -> posedColliders.get(at).trigger() ? 1 : 0);
        columns.ints(group + ".surface", count, at -> posedColliders.get(at).type() == BodyType.SURFACE ? 1 : 0);
    }

    private void writeEvents(TickEvents events) throws IOException {
        columns.ints("events.kind", events.kinds, events.count);
        columns.longs("events.first", events.first, events.count);
        columns.longs("events.second", events.second, events.count);
        List<Long> departed = List.copyOf(events.departed.keySet());
        columns.longs("departed.key", departed.size(), departed::get);
        writeTexts("departed.name", List.copyOf(events.departed.values()));
    }

    private void writeTexts(String name, List<String> texts) throws IOException {
        columns.texts(name, texts, values);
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
