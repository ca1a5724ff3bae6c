package dev.carom.app.command;

import dev.carom.app.terminal.CliNumbers;
import dev.carom.app.terminal.CommandException;
import dev.carom.app.terminal.ProgressBar;
import dev.carom.debug.internal.OutputKind;
import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameSink;
import dev.carom.debug.internal.recording.RecordedTimeline;
import dev.carom.debug.internal.recording.Recording;
import dev.carom.debug.internal.recording.WorkspaceChunk;
import dev.carom.scene.Scene;
import dev.carom.scene.internal.AtomicFile;
import dev.carom.scene.internal.Bookmark;
import dev.carom.scene.internal.Workspace;
import dev.carom.views.internal.viewport.BookmarkViews;
import dev.carom.views.internal.viewport.GifAnimation;
import dev.carom.views.internal.viewport.Shot;
import dev.carom.views.internal.viewport.ShotSettings;
import dev.carom.views.internal.viewport.camera.Side;
import dev.carom.views.internal.viewport.look.ColliderStyle;
import dev.carom.views.internal.viewport.look.ColorBy;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.Palette;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options are strings, not enums: picocli reflects on every command's fields, and that must not load JavaFX. */
@Command(name = "shot", description = "Saves a picture of the 3D view, or an animated one.")
final class ShotCommand extends WindowCommand {
    private static final int GIF_WIDTH = 960;
    private static final int GIF_HEIGHT = 540;
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})");

    @Parameters(index = "0", paramLabel = "SCENE", description = SCENE_HELP + " Or a recording.")
    private String source = "";

    @Parameters(
            index = "1",
            paramLabel = "OUT",
            description = "Where to save it: a .png, or a .gif of a range of ticks.")
    private Path output = Path.of("");

    @Option(
            names = "--ticks",
            paramLabel = "N",
            converter = CliNumbers.ZeroOrMore.class,
            description = "Show this tick instead of tick 0. A GIF ends with it.")
    private @Nullable Integer ticks;

    @Option(
            names = "--from",
            paramLabel = "A",
            converter = CliNumbers.ZeroOrMore.class,
            description = "Start a GIF at this tick instead of the first.")
    private @Nullable Integer from;

    @Option(
            names = "--bookmark",
            paramLabel = "NAME",
            description =
                    "Take the tick, the camera, the selection and the overlays from this bookmark. Other options override it.")
    private @Nullable String bookmark;

    @Mixin
    private RunOption run = new RunOption();

    @Option(
            names = "--show",
            paramLabel = "PART",
            split = ",",
            description =
                    "What to draw besides the bodies: cells, colliders, normals, contacts, triggers, surfaces,"
                            + " spawners, art, joints, conveyors, velocities, centers, bounds, gravity, map, lod, paths, casts, navigation, drawings.")
    private @Nullable List<String> parts;

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels, such as 1920x1080.")
    private @Nullable String size;

    @Option(names = "--view", paramLabel = "SIDE", description = "An orthographic view: front, side or top.")
    private @Nullable String view;

    @Option(
            names = "--color-by",
            paramLabel = "WHAT",
            description = "kind, layer, speed, contacts, health, lod, sleep or island.")
    private @Nullable String colorBy;

    @Option(
            names = "--style",
            paramLabel = "STYLE",
            description = "Of colliders: cutaway, solid, see-through or outlined.")
    private @Nullable String style;

    @Option(names = "--theme", paramLabel = "THEME", description = "dark or light.")
    private @Nullable String theme;

    @Mixin
    private ForceOption force = new ForceOption();

    @Override
    void show() throws IOException {
        boolean isAnimated = endsIn(output.toString(), ".gif");
        if (!isAnimated && !endsIn(output.toString(), ".png")) {
            throw new CommandException(output + ": a picture's name must end in .png or .gif");
        }
        if (!isAnimated && from != null) {
            throw new CommandException("--from is for an animated picture, whose name ends in .gif");
        }
        force.requireReplaceable(output, OutputKind.PICTURE);
        boolean isRecording = isRecording(source);
        if (!isRecording && run.number() != Recording.LAST_RUN) {
            throw new CommandException("--run is for a recording, which " + source + " is not");
        }
        Scene scene = isRecording ? Scene.EMPTY : openScene(source);
        Optional<Bookmark> saved = Optional.ofNullable(bookmark)
                .map(name -> (isRecording ? WorkspaceChunk.read(Path.of(source)) : Workspace.of(scene))
                        .bookmark(name, source));
        ShotSettings base = isAnimated ? ShotSettings.DEFAULT.withSize(GIF_WIDTH, GIF_HEIGHT) : ShotSettings.DEFAULT;
        ShotSettings settings = CommandException.ofBadArgument(
                () -> settings(saved.map(Bookmark::view).map(base::at).orElse(base)));
        int runNumber = run.number() != Recording.LAST_RUN
                ? run.number()
                : saved.map(Bookmark::run).orElse(Recording.LAST_RUN);
        Optional<Long> tick = Optional.ofNullable(ticks).map(Integer::longValue).or(() -> saved.map(Bookmark::tick));
        byte[] picture = isAnimated
                ? animate(scene, runNumber, tick, settings)
                : still(scene, runNumber, tick.orElse(0L), settings);
        AtomicFile.write(output, out -> out.write(picture));
    }

    private byte[] still(Scene scene, int runNumber, long tick, ShotSettings settings) throws IOException {
        Shot.requireDisplay();
        Frame frame = isRecording(source)
                ? Targets.frameAt(Path.of(source), runNumber, tick, settings.interest())
                : Targets.frameAt(scene, tick, settings.interest());
        if (tick > 0 && frame.tick() != tick) {
            warn(source + " holds no tick " + tick + ", so the picture shows tick " + frame.tick());
        }
        return Shot.png(frame, scene, settings);
    }

    private byte[] animate(Scene scene, int runNumber, Optional<Long> end, ShotSettings settings) throws IOException {
        try (RecordedTimeline recording =
                isRecording(source) ? RecordedTimeline.open(Path.of(source), runNumber) : null) {
            long first = from != null ? from : recording == null ? 0 : recording.first();
            long last = recording != null
                    ? end.orElse(recording.last())
                    : end.orElseThrow(
                            () -> new CommandException("a scene has no last tick, so a GIF of one needs --ticks"));
            if (recording != null) {
                recording.requireTicks(first, last);
            } else if (first > last) {
                throw new CommandException("--from " + first + " comes after the last tick, " + last);
            }
            try (GifAnimation animation = new GifAnimation(scene, settings, first, last);
                    ProgressBar bar = progress("Drawing")) {
                FrameSink sink = (tick, frame) -> {
                    animation.offer(tick, frame);
                    bar.show((tick - first) / (last + 1.0 - first));
                };
                if (recording == null) {
                    Targets.frames(scene, first, last, settings.interest(), sink);
                } else {
                    Targets.frames(recording, first, last, settings.interest(), sink);
                }
                return animation.finish();
            }
        }
    }

    private ShotSettings settings(ShotSettings base) {
        ShotSettings settings = sized(base);
        if (parts != null) {
            settings = settings.showing(parts.stream()
                    .filter(part -> !part.isBlank())
                    .map(part -> choose("--show", part, Overlay.values()))
                    .toList());
        }
        settings = view == null ? settings : settings.from(choose("--view", view, Side.values()));
        settings = colorBy == null ? settings : settings.withColorBy(choose("--color-by", colorBy, ColorBy.values()));
        settings = style == null ? settings : settings.withStyle(choose("--style", style, ColliderStyle.values()));
        return theme == null ? settings : settings.withPalette(choose("--theme", theme, Palette.values()));
    }

    private ShotSettings sized(ShotSettings settings) {
        if (size == null) {
            return settings;
        }
        Matcher sides = SIZE.matcher(size);
        if (!sides.matches()) {
            throw new CommandException("--size must be a width and a height, such as 1920x1080, not '" + size + "'");
        }
        return settings.withSize(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
    }

    private static <T extends Enum<T>> T choose(String option, String typed, T[] choices) {
        return BookmarkViews.choice(typed, choices)
                .orElseThrow(() -> new CommandException(option + " does not take '" + typed + "'. Choose from "
                        + String.join(
                                ", ",
                                Stream.of(choices).map(BookmarkViews::word).toList())));
    }
}
