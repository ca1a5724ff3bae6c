package dev.carom.app.command;

import dev.carom.debug.internal.listen.GameListener;
import dev.carom.views.internal.shell.Launcher;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "listen",
        description = {
            "Opens the window and waits for games that send a stream.",
            "It prints the port at once. A second game shows as ghosts."
        })
final class ListenCommand extends WindowCommand {
    @Mixin
    private ListenOptions options = new ListenOptions();

    @Override
    void show() throws IOException {
        try (GameListener listener = listen()) {
            options.announce(listener.address(), terminal());
            Launcher.listen(listener, this::warn);
        }
    }

    private GameListener listen() {
        try {
            return new GameListener(options.address());
        } catch (IOException e) {
            throw ListenOptions.refusal(e);
        }
    }
}
