package dev.carom.views.internal.tabs.plots;

import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.analysis.BodyNumber;
import dev.carom.debug.internal.analysis.Csv;
import dev.carom.debug.internal.analysis.JointRow;
import dev.carom.debug.internal.analysis.Plot;
import dev.carom.debug.internal.analysis.TickNumber;
import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.WatchedEntity;
import dev.carom.debug.internal.tick.Metric;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.ObservableSet;

/** Which numbers are plotted, and their values over the history. */
final class PlotsModel {
    /** As many as the debugger keeps up without going through the history again. */
    private static final int MAX_OF_BODIES = 8;

    private static final int FIRST_GAME_VALUES = 3;
    private static final int MAX_GAME_VALUES = 256;
    private static final String SETTING = "plots.measures";

    private final Session session;
    private final ObservableList<Series> series = FXCollections.observableArrayList();
    private final Map<Series, Plot> plots = new HashMap<>();
    private final Set<Series> brokenOff = new HashSet<>();
    private final ObservableSet<String> gameValues = FXCollections.observableSet(new TreeSet<>());
    private Runnable onChange = () -> {};
    private boolean isAsking;
    private boolean asksAgain;
    private int run;

    PlotsModel(Session session) {
        this.session = session;
        String remembered = session.settings().get(SETTING, "TOTAL_ENERGY CONTACTS DEEPEST_OVERLAP");
        Stream.of(remembered.split(" "))
                .distinct()
                .flatMap(name -> Stream.of(Metric.values())
                        .filter(metric -> metric.name().equals(name)))
                .forEach(metric -> series.add(new Series.OfWorld(metric)));
        session.feed().frameProperty().subscribe(this::noteGameValues);
        session.playback().targetProperty().addListener((source, old, target) -> {
            series.removeIf(each -> !(each instanceof Series.OfWorld));
            gameValues.clear();
            plots.clear();
        });
    }

    /** The first few that a game sends are plotted at once, since it sent them for that. */
    private void noteGameValues(Frame frame) {
        for (String name : frame.overlays().output().values().keySet()) {
            if (gameValues.size() < MAX_GAME_VALUES
                    && gameValues.add(name)
                    && gameValues.size() <= FIRST_GAME_VALUES
                    && scannedCount() < MAX_OF_BODIES) {
                series.add(0, new Series.OfGame(name));
            }
        }
    }

    /** Returns the names of the game's own values that were seen so far. */
    ObservableSet<String> gameValues() {
        return gameValues;
    }

    private long scannedCount() {
        return series.stream().filter(each -> !(each instanceof Series.OfWorld)).count();
    }

    ObservableList<Series> series() {
        return series;
    }

    void setOnChange(Runnable listener) {
        onChange = listener;
    }

    Optional<Plot> plot(Series which) {
        return Optional.ofNullable(plots.get(which));
    }

    /** Returns whether reading a body's history was cancelled. It is not tried again until {@link #resume}. */
    boolean isBrokenOff(Series which) {
        return brokenOff.contains(which);
    }

    void resume(Series which) {
        brokenOff.remove(which);
        refresh();
    }

    /** Returns the numbers of the first selected body, as far as it is alive in the tick in view. */
    List<Series.OfBody> ofSelection() {
        return session.feed().frame().watched().stream()
                .limit(1)
                .flatMap(body -> BodyNumber.allOf(body).stream()
                        .filter(number -> !number.component().equals("Name"))
                        .map(number ->
                                new Series.OfBody(body.name(), session.feed().entryOf(body.id()), number)))
                .toList();
    }

    /** Adds the plots of a joint's force and error, unless they are there. */
    void addJoint(JointRow joint) {
        BodyNumber.allOf(new WatchedEntity(joint.id(), joint.name(), List.of(ComponentValues.of(joint.state()))))
                .stream()
                .filter(number -> number.field().matches("force|error"))
                .map(number -> new Series.OfBody(joint.name(), session.feed().entryOf(joint.id()), number))
                .filter(each -> !series.contains(each))
                .toList()
                .forEach(this::toggle);
    }

    /** Adds a plot, or takes it away if it is there. */
    void toggle(Series which) {
        if (series.remove(which)) {
            plots.remove(which);
            brokenOff.remove(which);
        } else if (which instanceof Series.OfWorld || scannedCount() < MAX_OF_BODIES) {
            series.add(which);
        } else {
            session.notices()
                    .warn("At most " + MAX_OF_BODIES
                            + " numbers of bodies and of the game can be plotted. Remove one first.");
        }
        session.settings().put(SETTING, measures().map(Metric::name).collect(Collectors.joining(" ")));
        refresh();
    }

    /** Asks for the values. One question is under way at a time. */
    void refresh() {
        Optional<Target> target = session.playback().target();
        Frame frame = session.feed().frame();
        if (frame.status().historyVersion() != run
                || target.isEmpty()
                || session.playback().mode() == Mode.EDITING) {
            run = frame.status().historyVersion();
            plots.clear();
            brokenOff.clear();
        }
        asksAgain = isAsking;
        if (!isAsking && target.isPresent() && session.playback().mode() != Mode.EDITING) {
            ask(target.get(), frame);
        }
        onChange.run();
    }

    /** Returns what makes a table with a row for each tick. Any thread may call it. */
    Callable<String> csv() {
        List<Series> known = series.stream().filter(plots::containsKey).toList();
        List<Plot> columns = known.stream().map(plots::get).toList();
        List<String> header = Stream.concat(
                        Stream.of("Tick"),
                        known.stream()
                                .map(each -> each.title() + (each.unit().isEmpty() ? "" : " (" + each.unit() + ")")))
                .toList();
        long first = columns.stream().mapToLong(Plot::firstTick).min().orElse(0);
        long last = columns.stream().mapToLong(Plot::lastTick).max().orElse(-1);
        return () -> Csv.of(
                header,
                LongStream.rangeClosed(first, last)
                        .mapToObj(tick -> Stream.<Number>concat(
                                        Stream.of(tick), columns.stream().map(plot -> plot.at(tick)))
                                .toList())
                        .toList());
    }

    private void ask(Target target, Frame frame) {
        Map<Series, CompletableFuture<Plot>> answers = new HashMap<>();
        CompletableFuture<Map<Metric, Plot>> measured =
                target.ask().metrics(measures().collect(Collectors.toSet()));
        measures()
                .forEach(metric -> answers.put(
                        new Series.OfWorld(metric),
                        measured.thenApply(all -> Objects.requireNonNull(all.get(metric)))));
        ofBodies()
                .filter(body -> !brokenOff.contains(body))
                .forEach(body -> body.in(frame)
                        .ifPresent(number -> answers.put(body, target.ask().plot(number))));
        series.stream()
                .filter(each -> each instanceof Series.OfGame && !brokenOff.contains(each))
                .forEach(each -> answers.put(each, target.ask().plot(new TickNumber.GameValue(each.title()))));
        isAsking = true;
        int askedRun = run;
        CompletableFuture<?> unused = CompletableFuture.allOf(answers.values().toArray(CompletableFuture<?>[]::new))
                .whenComplete((nothing, failure) -> session.work().onWindowThread(() -> {
                    isAsking = false;
                    if (askedRun == run
                            && session.playback().target().equals(Optional.of(target))
                            && session.playback().mode() != Mode.EDITING) {
                        answers.forEach(this::take);
                    }
                    if (asksAgain) {
                        refresh();
                    } else {
                        onChange.run();
                    }
                }));
    }

    private void take(Series which, CompletableFuture<Plot> answer) {
        if (!series.contains(which)) {
            return;
        }
        if (!answer.isCompletedExceptionally()) {
            plots.put(which, answer.join());
        } else if (!(which instanceof Series.OfWorld)) {
            brokenOff.add(which);
        }
    }

    private Stream<Metric> measures() {
        return series.stream().filter(Series.OfWorld.class::isInstance).map(each -> ((Series.OfWorld) each).measure());
    }

    private Stream<Series.OfBody> ofBodies() {
        return series.stream().filter(Series.OfBody.class::isInstance).map(Series.OfBody.class::cast);
    }
}
