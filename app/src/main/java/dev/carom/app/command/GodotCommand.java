package dev.carom.app.command;

import dev.carom.stream.internal.GodotAddon;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "godot",
        description = "Adds the add-on that streams a running game to a Godot 4 project, or removes it.")
final class GodotCommand extends Subcommand {
    enum AddonAction {
        INSTALL,
        REMOVE
    }

    @Parameters(index = "0", paramLabel = "install|remove", description = "Installing again updates the add-on.")
    private AddonAction action = AddonAction.INSTALL;

    @Parameters(index = "1", paramLabel = "PROJECT", description = "The folder with project.godot.")
    private Path project = Path.of("");

    @Override
    public Integer call() throws IOException {
        GodotAddon addon = GodotAddon.in(project);
        if (action == AddonAction.INSTALL) {
            addon.install();
            terminal().line(addon.installedMessage());
            terminal().line("To watch the game, run it beside `carom listen`.");
        } else {
            terminal().line(addon.removedMessage(addon.remove()));
            addon.callerWarnings().forEach(this::warn);
        }
        return ExitStatus.DONE;
    }
}
