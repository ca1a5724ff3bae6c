package dev.carom.app.command;

import dev.carom.app.terminal.CliNumbers;
import dev.carom.app.terminal.CommandException;
import dev.carom.debug.internal.OutputKind;
import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.recording.Recording;
import dev.carom.scene.Scene;
import dev.carom.scene.internal.AtomicFile;
import dev.carom.views.internal.viewport.Shot;
import dev.carom.views.internal.viewport.camera.Side;
import dev.carom.views.internal.viewport.look.ColliderStyle;
import dev.carom.views.internal.viewport.look.ColorBy;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.Palette;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options are strings, not enums: picocli reflects on every command's fields, and that must not load JavaFX. */
@Command(name = "shot", description = "Saves a picture of the 3D view.")
final class ShotCommand extends WindowCommand {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})");

    @Parameters(index = "0", paramLabel = "SCENE", description = SCENE_HELP + " Or a recording.")
    private String source = "";

    @Parameters(index = "1", paramLabel = "OUT.png", description = "Where to save it.")
    private Path output = Path.of("");

    @Option(
            names = "--ticks",
            paramLabel = "N",
            converter = CliNumbers.ZeroOrMore.class,
            description = "Show this tick instead of tick 0.")
    private int ticks;

    @Mixin
    private RunOption run = new RunOption();

    @Option(
            names = "--show",
            paramLabel = "PART",
            split = ",",
            description =
                    "What to draw besides the bodies: cells, colliders, normals, contacts, triggers, surfaces,"
                            + " spawners, art, joints, conveyors, velocities, centers, bounds, gravity, map, lod, paths, casts, navigation.")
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
        if (!endsIn(output.toString(), ".png")) {
            throw new CommandException(output + ": a picture's name must end in .png");
        }
        force.requireReplaceable(output, OutputKind.PICTURE);
        Shot.Settings settings = CommandException.ofBadArgument(this::settings);
        boolean isRecording = isRecording(source);
        if (!isRecording && run.number() != Recording.LAST_RUN) {
            throw new CommandException("--run is for a recording, which " + source + " is not");
        }
        Scene scene = isRecording ? Scene.EMPTY : openScene(source);
        Shot.requireDisplay();
        Frame frame = isRecording
                ? Targets.frameAt(Path.of(source), run.number(), ticks, settings.interest())
                : Targets.frameAt(scene, ticks, settings.interest());
        if (ticks > 0 && frame.tick() != ticks) {
            warn(source + " holds no tick " + ticks + ", so the picture shows tick " + frame.tick());
        }
        byte[] picture = Shot.png(frame, scene, settings);
        AtomicFile.write(output, out -> out.write(picture));
    }

    private Shot.Settings settings() {
        Shot.Settings settings = sized(Shot.Settings.DEFAULT);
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

    private Shot.Settings sized(Shot.Settings settings) {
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
        List<String> words = Stream.of(choices)
                .map(choice -> choice.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
        int chosen = words.indexOf(typed.strip().toLowerCase(Locale.ROOT));
        if (chosen < 0) {
            throw new CommandException(
                    option + " does not take '" + typed + "'. Choose from " + String.join(", ", words));
        }
        return choices[chosen];
    }
}
