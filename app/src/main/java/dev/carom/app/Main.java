package dev.carom.app;

import dev.carom.app.command.CaromCommand;
import dev.carom.app.terminal.AsciiLocale;
import dev.carom.app.terminal.Terminal;

/** Starts the {@code carom} command. It names no JavaFX class, so that 3D can be switched on before JavaFX starts. */
public final class Main {
    private Main() {}

    /** Runs the command and ends the process with its status. */
    public static void main(String[] arguments) {
        AsciiLocale.restartInUtf8(arguments).ifPresent(System::exit);
        // Without this JavaFX refuses 3D on drivers that it does not know, software ones among them.
        System.getProperties().putIfAbsent("prism.forceGPU", "true");
        Terminal terminal = Terminal.system();
        // Standard output is for results, so a library's prints go to standard error.
        System.setOut(System.err);
        System.exit(CaromCommand.execute(terminal, arguments));
    }
}
