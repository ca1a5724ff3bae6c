package dev.carom.benchmarks.view;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.math.Vec3;
import dev.carom.scene.Scene;
import dev.carom.views.internal.files.LoadedContent;
import dev.carom.views.internal.files.SceneOrigin;
import dev.carom.views.internal.session.FileChoosers;
import dev.carom.views.internal.session.Gesture;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.UserSettings;
import dev.carom.views.internal.shell.MainWindow;
import dev.carom.views.internal.viewport.Shot;
import dev.carom.views.internal.viewport.Viewport;
import dev.carom.views.internal.viewport.pick.Pick;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.stage.Stage;

/**
 * Opens the editor at 1280×720 with its usual overlays, and orbits each scene. The arguments choose the scenes, such as
 * {@code gas:10000 pile:100000 boxes:20000}, or {@code level:FILE} for copies of a level with its art. It needs a display.
 */
public final class ViewBenchmark {
    private static final List<String> USUAL = List.of(
            "gas:10000",
            "pile:10000",
            "crates:10000",
            "boxes:20000",
            "terrain:1000000",
            "gas:100000",
            "pile:100000",
            "gas:1000000");
    private static final double WARM_UP_SECONDS = 2;
    private static final double SECONDS = 3;
    private static final int STEPS_BACK = 9;

    private final MainWindow window;
    private final Viewport view;
    private final Session session;
    private final StallWatch stalls = new StallWatch();
    private double emptyRate;

    private ViewBenchmark(MainWindow window) {
        this.window = window;
        view = window.workbench().viewport();
        session = window.workbench().session();
    }

    public static void main(String[] arguments) throws IOException {
        Shot.requireDisplay();
        Path folder = Files.createTempDirectory("carom-view-benchmark");
        try {
            ViewBenchmark benchmark = new ViewBenchmark(onFx(() -> openWindow(folder)));
            benchmark.warmUp();
            (arguments.length == 0 ? USUAL : List.of(arguments)).forEach(benchmark::measure);
        } finally {
            Platform.exit();
        }
    }

    private static MainWindow openWindow(Path folder) {
        UserSettings settings = new UserSettings(folder);
        settings.put("window.width", 1280);
        settings.put("window.height", 720);
        Stage stage = new Stage();
        MainWindow window = MainWindow.editor(stage, settings, new NoChoosers());
        window.show();
        return window;
    }

    /** The first scene that is ever shown loads classes and compiles shaders, which is no cost of its size. */
    private void warmUp() {
        open(ViewScenes.pile(300));
        send(Command.Transport.PLAY);
        rate(2 * WARM_UP_SECONDS, this::orbit);
        System.out.printf("%-13s %-18s %9s %7s %14s%n", "scene", "while", "frames/s", "ratio", "longest stall");
    }

    /** The empty scene is measured afresh before each other one, as the machine's load may drift. */
    private void measure(String name) {
        Scene scene = sceneOf(name);
        open(Scene.EMPTY);
        rate(WARM_UP_SECONDS / 2, this::orbit);
        stalls.take();
        emptyRate = rate(SECONDS, this::orbit);
        print("empty", "orbiting", emptyRate);
        open(scene);
        rate(WARM_UP_SECONDS, this::orbit);
        printStall(name, "loading");
        if (name.startsWith("boxes")) {
            print(name, "orbiting", rate(SECONDS, this::orbit));
            print(name, "dragging one", rate(SECONDS, drag(scene)));
            return;
        }
        if (name.startsWith("terrain") || name.startsWith("level")) {
            print(name, "orbiting", rate(SECONDS, this::orbit));
            onFx(() -> {
                Vec3 ground = view.pick(view.getWidth() / 2, view.getHeight() / 2)
                        .map(Pick::point)
                        .orElse(view.camera().target());
                view.setCamera(view.camera().withTarget(ground, view.camera().distance() / 5));
                return true;
            });
            print(name, "orbiting, close", rate(SECONDS, this::orbit));
            return;
        }
        send(Command.Transport.PLAY);
        print(name, "orbiting, playing", rate(SECONDS, this::orbit));
        send(Command.Transport.PAUSE);
        await(session.playback()::isCaughtUp);
        print(name, "orbiting", rate(SECONDS, this::orbit));
        double[] steps = DoubleStream.generate(() -> millisToSeek(tick() - 1))
                .limit(STEPS_BACK)
                .toArray();
        System.out.printf(
                Locale.ROOT,
                "%-13s a step back shows after %.0f ms at first, and %.0f ms at the median%n",
                name,
                steps[0],
                DoubleStream.of(steps).sorted().toArray()[STEPS_BACK / 2]);
        millisToSeek(tick() / 2);
        printStall(name, "seeking");
    }

    private long tick() {
        return onFx(() -> session.feed().frame().tick());
    }

    private double millisToSeek(long tick) {
        long start = System.nanoTime();
        send(new Command.Seek(Math.max(0, tick)));
        await(() -> session.playback().isCaughtUp()
                && session.feed().frame().status().mode() != RunStatus.Mode.SEEKING
                && view.isSettled());
        return (System.nanoTime() - start) / 1e6;
    }

    private static Scene sceneOf(String name) {
        if (name.startsWith("level:")) {
            return ViewScenes.level(Path.of(name.substring("level:".length())));
        }
        int count = Integer.parseInt(name.substring(name.indexOf(':') + 1));
        return switch (name.substring(0, Math.max(0, name.indexOf(':')))) {
            case "gas" -> ViewScenes.gas(count);
            case "pile" -> ViewScenes.pile(count);
            case "crates" -> ViewScenes.crates(count);
            case "boxes" -> ViewScenes.boxes(count);
            case "terrain" -> ViewScenes.terrain(count);
            default ->
                throw new IllegalArgumentException(
                        "Expected gas:N, pile:N, crates:N, boxes:N, terrain:N or level:FILE, but got " + name);
        };
    }

    private void open(Scene scene) {
        CompletableFuture.runAsync(
                        () -> window.files().opener().show(LoadedContent.of(SceneOrigin.named("benchmark"), scene)),
                        Platform::runLater)
                .join();
        await(() -> view.isSettled()
                && (scene.entries().isEmpty()
                        || !session.feed().frame().statics().isEmpty()));
    }

    private void send(Command command) {
        onFx(() -> session.playback().send(command));
    }

    private void orbit() {
        view.setCamera(view.camera().orbit(2, 0));
    }

    /** Returns a step that moves the middle entry a little, as a gizmo does. */
    private Runnable drag(Scene scene) {
        int id = scene.entries().get(scene.entries().size() / 2).id();
        Gesture gesture = onFx(() -> session.document().begin("Move"));
        return () ->
                gesture.preview(session.document().scene().update(id, entry -> entry.movedBy(new Vec3(0.05, 0, 0))));
    }

    /** Runs a step in every pulse, and returns in how many pulses a second the view had a new picture. */
    private double rate(double seconds, Runnable step) {
        long start = System.nanoTime();
        Set<Long> pictures = new HashSet<>();
        await(() -> {
            pictures.add(view.pictureCount());
            step.run();
            return System.nanoTime() - start > seconds * 1e9;
        });
        return (pictures.size() - 1) * 1e9 / (System.nanoTime() - start);
    }

    private void print(String scene, String activity, double rate) {
        System.out.printf(
                Locale.ROOT,
                "%-13s %-18s %9.1f %6.2f× %11d ms%n",
                scene,
                activity,
                rate,
                rate / emptyRate,
                stalls.take());
    }

    private void printStall(String scene, String activity) {
        System.out.printf(Locale.ROOT, "%-13s %-18s %29d ms%n", scene, activity, stalls.take());
    }

    /** Waits for a condition, which is asked on the FX thread in every pulse. */
    private static void await(BooleanSupplier condition) {
        CompletableFuture<Boolean> met = new CompletableFuture<>();
        Platform.runLater(() -> new AnimationTimer() {
            @Override
            public void handle(long now) {
                if (condition.getAsBoolean()) {
                    stop();
                    met.complete(true);
                }
            }
        }.start());
        met.orTimeout(2, TimeUnit.MINUTES).join();
    }

    private static <T> T onFx(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, Platform::runLater).join();
    }

    /** The benchmark opens no file dialog. */
    private static final class NoChoosers implements FileChoosers {
        @Override
        public Optional<Path> open(String title, List<Kind> kinds) {
            return Optional.empty();
        }

        @Override
        public Optional<Path> save(String title, String suggestedName, Kind kind) {
            return Optional.empty();
        }
    }
}
