package dev.carom.app.command;

import dev.carom.app.terminal.CliNumbers;
import dev.carom.views.internal.files.LoadedContent;
import dev.carom.views.internal.shell.Launcher;
import java.io.IOException;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "open", description = "Opens the window on a scene or a recording.")
final class OpenCommand extends WindowCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "SCENE",
            description = SCENE_HELP + " Or a recording. Default: what was open last.")
    private String scene = "";

    @Option(
            names = "--ticks",
            paramLabel = "N",
            converter = CliNumbers.ZeroOrMore.class,
            description = "Open paused at this tick. A scene is played that far.")
    private @Nullable Integer ticks;

    @Option(
            names = "--bookmark",
            paramLabel = "NAME",
            description = "Open at this bookmark. A recording opens at its first.")
    private @Nullable String bookmark;

    @Override
    void show() throws IOException {
        UnaryOperator<LoadedContent> opening = content -> content.openingAt(
                Optional.ofNullable(bookmark), ticks == null ? OptionalLong.empty() : OptionalLong.of(ticks));
        if (scene.isEmpty()) {
            Launcher.resume(opening, this::warn);
        } else {
            Launcher.run(scene, opening, this::warn);
        }
    }
}
