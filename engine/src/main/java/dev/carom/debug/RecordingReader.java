package dev.carom.debug;

import dev.carom.debug.internal.analysis.Condition;
import dev.carom.debug.internal.analysis.ConditionMatcher;
import dev.carom.debug.internal.analysis.ContactRows;
import dev.carom.debug.internal.analysis.RowFilter;
import dev.carom.debug.internal.diagnosis.Diagnoser;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.debug.internal.recording.RecordingException;
import dev.carom.debug.internal.recording.Replay;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Reads a recording or a stream's file, tick by tick, for tests and tools. It needs no window, no scene and none of the game's classes.
 *
 * <pre>{@code
 * try (RecordingReader run = RecordingReader.open(Path.of("bug.carom-rec"))) {
 *     assertEquals(List.of(), run.diagnose());
 *     run.seek(run.lastTick());
 *     assertTrue(run.component("player", LocalTransform.class).orElseThrow().position().y() > 0);
 * }
 * }</pre>
 *
 * <p>It is for one thread. A method throws {@link UncheckedIOException} if a tick turns out to be damaged.
 */
public final class RecordingReader implements AutoCloseable {
    private final Path file;
    private final RecordedTimeline timeline;
    private final NameCache nameCache = new NameCache();
    private NameTable names = NameTable.NONE;
    private Map<String, ColliderId> ids = Map.of();

    /** A touching pair. The normal points from b toward a, and what the engine did not tell is NaN. */
    public record Contact(String a, String b, Vec3 point, Vec3 normal, double depth, double impulse, boolean trigger) {}

    /** Something that happened in a tick, in words. */
    public record Occurrence(long tick, String text) {}

    private RecordingReader(Path file, RecordedTimeline timeline) {
        this.file = file;
        this.timeline = timeline;
    }

    /**
     * Opens the last run at its first tick.
     *
     * @throws IOException if the file is no recording, is of a newer format or holds no whole tick
     */
    public static RecordingReader open(Path file) throws IOException {
        try {
            return new RecordingReader(file, RecordedTimeline.open(file));
        } catch (RecordingException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** Says why the file ends early, if it was cut off or has a bad line. The ticks before are all there. */
    public Optional<String> damage() {
        return timeline.truncationNotice();
    }

    /** Returns how many runs it holds. A game starts a new one whenever it restarts. */
    public int runs() {
        return timeline.runs().last();
    }

    /** Goes to the first tick of a run, from 1 to {@link #runs}. */
    public void selectRun(int run) {
        if (!timeline.runs().has(run)) {
            throw new IllegalArgumentException("The run must be from 1 to " + runs() + ", but is " + run);
        }
        timeline.showRun(run);
    }

    public long firstTick() {
        return timeline.first();
    }

    public long lastTick() {
        return timeline.last();
    }

    public long tick() {
        return timeline.tick();
    }

    /** Goes to a tick from {@link #firstTick} to {@link #lastTick}. */
    public void seek(long tick) {
        if (tick < firstTick() || tick > lastTick()) {
            throw new IllegalArgumentException(
                    "The tick must be from " + firstTick() + " to " + lastTick() + ", but is " + tick);
        }
        timeline.goTo(tick);
    }

    /** Goes on by one tick, or returns false at the last. */
    public boolean next() {
        return timeline.advance();
    }

    /** Returns the names of the entities and statics that are alive in this tick. */
    public List<String> names() {
        return read(view -> List.copyOf(ids(view).keySet()));
    }

    /** Returns a component, if something of that name is alive and has it. Fields are matched by name, so any record that is named like it will do. */
    public <T extends Record> Optional<T> component(String name, Class<T> type) {
        return read(view -> Optional.ofNullable(ids(view).get(name)).flatMap(id -> view.find(id, type)));
    }

    /** Returns this tick's contacts, unless the game did not send them. */
    public Optional<List<Contact>> contacts() {
        return read(view -> Optional.of(view)
                .filter(TickView::knowsContacts)
                .map(known -> new ContactRows(known)
                        .list(new RowFilter(Set.of(), "", Integer.MAX_VALUE)).rows().stream()
                                .map(row -> new Contact(
                                        row.nameA(),
                                        row.nameB(),
                                        row.point(),
                                        row.normal(),
                                        row.depth(),
                                        row.normalImpulse(),
                                        row.trigger()))
                                .toList()));
    }

    /** Returns the lines that the game logged in this tick. */
    public List<String> log() {
        return read(view -> List.copyOf(view.output().log()));
    }

    /** Returns the marks that the game put in this tick. */
    public List<String> marks() {
        return read(view -> List.copyOf(view.output().marks()));
    }

    /** Returns the numbers that the game plotted in this tick. */
    public Map<String, Double> values() {
        return read(view -> Map.copyOf(view.output().values()));
    }

    /**
     * Returns every tick of the run in which a breakpoint would have paused.
     *
     * @param condition such as {@code begin player lava} or {@code Heat.degrees > 90}
     * @throws IllegalArgumentException if the condition cannot be read, or names a layer or a field that does not exist
     */
    public List<Occurrence> search(String condition) {
        ConditionMatcher matcher = new ConditionMatcher(List.of(Condition.parse(condition)));
        List<Occurrence> found = new ArrayList<>();
        scan(view ->
                matcher.match(view).ifPresent(finding -> found.add(new Occurrence(finding.tick(), finding.text()))));
        return found;
    }

    /** Looks through the run for the usual physics bugs, as {@code carom diagnose} does. */
    public List<Diagnosis> diagnose() {
        Diagnoser diagnoser = new Diagnoser();
        scan(diagnoser::observe);
        return diagnoser.findings();
    }

    /**
     * Runs the run again with a game's own systems and the writes that were logged, and compares each tick's hash.
     *
     * @return the first tick that comes out differently, with what differs
     * @throws IllegalStateException if the run is another engine's
     */
    public Optional<Occurrence> replay(GameSystems game) {
        try (Replay replay = Replay.open(file, timeline.runs().shown(), Optional.of(game))) {
            if (replay.isExternal()) {
                throw new IllegalStateException(file + " is a run of another engine, which Carom cannot run again");
            }
            boolean hasMore = true;
            while (hasMore && replay.mismatch().isEmpty()) {
                hasMore = replay.next();
            }
            return replay.mismatch().map(first -> new Occurrence(first.tick(), first.message()));
        } catch (RecordingException e) {
            throw unchecked(e);
        }
    }

    private void scan(Consumer<TickView> visitor) {
        RecordedTimeline all = timeline.fork();
        try {
            do {
                visitor.accept(all.view());
            } while (all.advance());
        } catch (RecordingException e) {
            throw unchecked(e);
        }
    }

    private <T> T read(Function<TickView, T> reader) {
        try {
            return timeline.guarded(() -> reader.apply(timeline.view()));
        } catch (RecordingException e) {
            throw unchecked(e);
        }
    }

    private static UncheckedIOException unchecked(RecordingException damage) {
        return new UncheckedIOException(damage.getMessage(), new IOException(damage));
    }

    private Map<String, ColliderId> ids(TickView view) {
        NameTable now = nameCache.names(view);
        if (!now.equals(names)) {
            names = now;
            ids = new LinkedHashMap<>();
            now.ids().forEach(id -> ids.putIfAbsent(now.of(id), id));
        }
        return ids;
    }

    @Override
    public void close() {
        timeline.close();
    }
}
