package dev.carom.app.command;

import dev.carom.app.terminal.CliNumbers;
import dev.carom.debug.internal.recording.Recording;
import picocli.CommandLine.Option;

/** Chooses one of a recording's runs. */
final class RunOption {
    @Option(
            names = "--run",
            paramLabel = "R",
            converter = CliNumbers.OneOrMore.class,
            description = "In a recording of a game that restarted: this run, from 1, instead of the last.")
    private int number = Recording.LAST_RUN;

    int number() {
        return number;
    }
}
