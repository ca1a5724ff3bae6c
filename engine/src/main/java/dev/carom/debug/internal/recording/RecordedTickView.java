package dev.carom.debug.internal.recording;

import dev.carom.bridge.NavView;
import dev.carom.debug.internal.frame.Cells;
import dev.carom.debug.internal.frame.ColliderKeys;
import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.frame.FrameBodies;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.Overlays;
import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.debug.internal.frame.Statistics;
import dev.carom.debug.internal.history.Write;
import dev.carom.debug.internal.tick.ComponentColumns;
import dev.carom.debug.internal.tick.PhysicsQueries;
import dev.carom.debug.internal.tick.TickEvents;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.ecs.Description;
import dev.carom.ecs.internal.Packed;
import dev.carom.geometry.TriangleMesh;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyType;
import dev.carom.physics.ColliderId;
import dev.carom.physics.StaticRegistry;
import dev.carom.stream.internal.TickOutput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A recorded tick, read from the columns that {@link TickWriter} laid out. */
public final class RecordedTickView implements TickView {
    private static final List<String> COLLIDER_COLUMNS =
            List.of(".key", ".shape", ".position", ".rotation", ".layer", ".mask", ".trigger", ".surface");

    private final ColumnReader columns;
    private final ValuePoolReader values;
    private final Supplier<PhysicsQueries> physics;
    private final TickEvents events = new TickEvents();
    private final Map<String, ComponentColumns> tables = new LinkedHashMap<>();
    private long tick;
    private @Nullable TickOutput output;
    private long[] versions = {};
    private List<PosedCollider> statics = List.of();
    private long staticsRevision;
    private Map<ColliderId, Integer> places = Map.of();
    private long placesRevision;

    RecordedTickView(ColumnReader columns, ValuePoolReader values, Supplier<PhysicsQueries> physics) {
        this.physics = physics;
        this.columns = columns;
        this.values = values;
    }

    /** Takes in the columns as they are now. */
    void refresh(long newTick) {
        tick = newTick;
        output = null;
        versions = columns.longs("versions");
        tables.clear();
        for (long reference : columns.longs("components")) {
            Description description = values.description(reference);
            tables.computeIfAbsent(
                    description.name(), unused -> new RecordedColumns(description, columns, values, versions.length));
        }
        events.clear();
        for (int at = 0; at < columns.count("events.kind"); at++) {
            events.add(
                    (int) columns.longs("events.kind")[at],
                    columns.longs("events.first")[at],
                    columns.longs("events.second")[at]);
        }
        List<String> departed = texts("departed.name");
        for (int at = 0; at < departed.size(); at++) {
            events.departed.put(columns.longs("departed.key")[at], departed.get(at));
        }
        events.hits.addAll(texts("hits"));
        for (String keys :
                List.of("bodies.key", "contacts.first", "contacts.second", "events.first", "events.second")) {
            for (long key : columns.longs(keys)) {
                Objects.checkIndex(
                        ColliderKeys.index(key),
                        ColliderKeys.isStatic(key) && !keys.equals("bodies.key") ? Integer.MAX_VALUE : versions.length);
            }
        }
    }

    private List<String> texts(String column) {
        return columns.texts(column, values);
    }

    @Override
    public long tick() {
        return tick;
    }

    @Override
    public int entityCapacity() {
        return versions.length;
    }

    @Override
    public int versionAt(int entityIndex) {
        return entityIndex >= 0 && entityIndex < versions.length ? (int) versions[entityIndex] : 0;
    }

    @Override
    public List<ComponentColumns> allColumns() {
        return List.copyOf(tables.values());
    }

    @Override
    public @Nullable ComponentColumns columns(Class<? extends Record> type) {
        return tables.get(type.getSimpleName());
    }

    private LongStream singletons(boolean registry) {
        return Arrays.stream(columns.longs("singletons"))
                .filter(reference ->
                        values.record(reference).name().equals(StaticRegistry.class.getSimpleName()) == registry);
    }

    @Override
    public List<ComponentValues> singletons() {
        return singletons(false).mapToObj(values::record).toList();
    }

    @Override
    public StaticRegistry registry() {
        return singletons(true).mapToObj(values::registry).findFirst().orElse(StaticRegistry.DEFAULT);
    }

    boolean hasRegistry() {
        return singletons(true).findAny().isPresent();
    }

    @Override
    public Map<Integer, String> layerNames() {
        List<String> names = texts("layerNames");
        Map<Integer, String> named = new TreeMap<>();
        IntStream.range(0, Math.min(names.size(), Integer.SIZE))
                .filter(at -> !names.get(at).isEmpty())
                .forEach(at -> named.put(at + 1, names.get(at)));
        return Collections.unmodifiableMap(named);
    }

    /** Returns something's place in the scene file, from 0. What was made later, or by a game, has none. */
    public OptionalInt placeInFile(ColliderId id) {
        long revision = columns.revision(List.of("entries"));
        if (revision != placesRevision) {
            placesRevision = revision;
            places = new HashMap<>();
            Arrays.stream(columns.longs("entries")).forEach(key -> places.put(ColliderKeys.id(key), places.size()));
        }
        Integer place = places.get(id);
        return place == null ? OptionalInt.empty() : OptionalInt.of(place);
    }

    @Override
    public void listBodies(FrameBodies into, FrameRequest frameRequest) {
        into.reset(columns.count("bodies.key"), frameRequest);
        System.arraycopy(columns.longs("bodies.key"), 0, into.keys, 0, into.count);
        columns.ints("bodies.flags", into.flags, into.count);
        if (frameRequest.wants(FrameRequest.Part.BODY_STATE)) {
            columns.ints("bodies.contacts", into.contactCounts, into.count);
            columns.ints("bodies.tier", into.lodTiers, into.count);
        }
        // Older recordings, which hold only balls, lack these columns.
        if (frameRequest.wants(FrameRequest.Part.MASS_CENTERS)) {
            Arrays.fill(into.massOffsets, 0);
            columns.floats("bodies.center", into.massOffsets, Math.min(3 * into.count, columns.count("bodies.center")));
        }
        if (frameRequest.wants(FrameRequest.Part.ISLANDS)) {

            columns.ints("bodies.island", into.islands, Math.min(into.count, columns.count("bodies.island")));
        }
    }

    @Override
    public void listContacts(Contacts into, boolean detailed) {
        int count = columns.count("contacts.first");
        into.reset(count);
        System.arraycopy(columns.longs("contacts.first"), 0, into.first, 0, count);
        System.arraycopy(columns.longs("contacts.second"), 0, into.second, 0, count);
        System.arraycopy(columns.doubles("contacts.point"), 0, into.points, 0, 3 * count);
        if (columns.isRounded("contacts.normal")) {
            ColumnReader.narrow(columns.units("contacts.normal", 3), into.normals, 3 * count);
        } else {
            columns.floats("contacts.normal", into.normals, 3 * count);
        }
        columns.floats("contacts.depth", into.depths, count);
        columns.floats("contacts.impulse", into.impulses, count);
        columns.ints("contacts.flags", into.flags, count);

        long[] pointCounts = columns.longs("contacts.pointCount");
        int numbers = columns.count("contacts.manifold");
        for (int at = 0; pointCounts.length > 0 && at < count; at++) {
            into.addManifold(at, Objects.checkIndex((int) pointCounts[at], numbers - 3 * into.manifoldStart(at) + 2));
        }
        columns.floats("contacts.manifold", into.manifolds, 3 * into.manifoldStart(count));
        if (detailed) {
            into.addDetails();
            columns.floats("contacts.friction", into.frictions, 3 * count);
            columns.ints("contacts.birth", into.births, count);
        }
    }

    @Override
    public boolean knowsContacts() {
        return columns.count("contacts.unknown") == 0;
    }

    @Override
    public boolean isRounded() {
        return columns.count("rounded") > 0;
    }

    @Override
    public void listCells(Cells into) {
        double[] grid = columns.doubles("cells.grid");
        into.size = grid[0];
        into.origin = Packed.vector(grid, 1);
        into.resize(columns.count("cells.load"));
        columns.ints("cells.place", into.coordinates, 3 * into.count);
        System.arraycopy(columns.doubles("cells.size"), 0, into.otherSizes, 0, into.count);
        columns.ints("cells.load", into.loads, into.count);
    }

    @Override
    public List<PosedCollider> statics() {
        long revision = columns.revision(
                COLLIDER_COLUMNS.stream().map("statics"::concat).toList());
        if (revision != staticsRevision) {
            statics = posedColliders("statics", BodyType.STATIC);
            staticsRevision = revision;
        }
        return statics;
    }

    @Override
    public List<PosedCollider> kinematics() {
        return posedColliders("kinematics", BodyType.KINEMATIC);
    }

    private List<PosedCollider> posedColliders(String group, BodyType type) {
        long[] keys = columns.longs(group + ".key");
        long[] shapes = columns.longs(group + ".shape");
        double[] positions = columns.doubles(group + ".position");
        double[] rotations = columns.doubles(group + ".rotation");
        int[] layers = columns.ints(group + ".layer");
        int[] masks = columns.ints(group + ".mask");
        int[] triggers = columns.ints(group + ".trigger");
        int[] surfaces = columns.ints(group + ".surface");
        return IntStream.range(0, keys.length)
                .mapToObj(at -> new PosedCollider(
                        ColliderKeys.id(keys[at]),
                        surfaces[at] != 0 ? BodyType.SURFACE : type,
                        values.shape(shapes[at]),
                        new Pose(Packed.vector(positions, 3 * at), Packed.rotation(rotations, 4 * at)),
                        layers[at],
                        masks[at],
                        triggers[at] != 0))
                .toList();
    }

    @Override
    public PhysicsQueries physics() {
        return physics.get();
    }

    @Override
    public TickEvents events() {
        return events;
    }

    @Override
    public Statistics statistics() {
        double[] totals = columns.doubles("totals");
        return new Statistics(
                (int) totals[0],
                (int) totals[1],
                (int) totals[2],
                (int) totals[3],
                (int) totals[4],
                knowsContacts(),
                totals[5],
                figures("stages"),
                figures("drops"));
    }

    private List<Statistics.Figure> figures(String group) {
        List<String> labels = texts(group + ".label");
        int[] bits = columns.ints(group + ".value");
        return IntStream.range(0, bits.length)
                .mapToObj(at -> new Statistics.Figure(labels.get(at), Float.intBitsToFloat(bits[at])))
                .toList();
    }

    @Override
    public List<Overlays.Cast> casts() {
        List<Vec3> from = points("casts.from");
        List<Vec3> to = points("casts.to");
        List<Vec3> hits = points("casts.hit");
        double[] radii = columns.doubles("casts.radius");
        return IntStream.range(0, radii.length)
                .mapToObj(at -> new Overlays.Cast(
                        from.get(at),
                        to.get(at),
                        radii[at],
                        Optional.of(hits.get(at)).filter(Vec3::isFinite)))
                .toList();
    }

    @Override
    public TickOutput output() {
        if (output == null) {
            output = OutputColumns.read(columns, values);
        }
        return output;
    }

    @Override
    public NavView navigation() {
        List<Vec3> points = points("nav.points");
        List<List<Vec3>> paths = new ArrayList<>();
        int start = 0;
        for (int corners : columns.ints("nav.corners")) {
            paths.add(points.subList(start, start + corners));
            start += corners;
        }
        long[] mesh = columns.longs("nav.mesh");
        return new NavView(mesh.length == 0 ? NavView.NONE.mesh() : (TriangleMesh) values.shape(mesh[0]), paths, "");
    }

    private List<Vec3> points(String column) {
        double[] numbers = columns.doubles(column);
        return IntStream.range(0, numbers.length / 3)
                .mapToObj(at -> Packed.vector(numbers, 3 * at))
                .toList();
    }

    /** Returns what was changed between the tick before and this one. */
    List<Write> writesBefore(KnownTypes types) {
        long[] writes = columns.longs("writes");
        return writes.length == 0 ? List.of() : WriteCodec.read(values.bytes(writes[0]), values, types);
    }
}
